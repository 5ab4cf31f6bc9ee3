import { type Document, isScalar, visit } from "yaml";
import type { Code, Finding, Position } from "./diagnostics.ts";
import { mendSyntax } from "./mend-syntax.ts";
import { lintProse } from "./prose-lints.ts";

export const MAX_BYTES = 2 * 1024 * 1024;

export interface SourceFile {
  file: string;
  text: string;
}

export interface ParsedFile {
  file: string;
  document: Document;
  data: Record<string, unknown>;
  positionAt(offset: number): Position;
}

type Fault = [code: Code, message: string, fix: string];

const MOST_ALIASES = 200;

/** The library counts aliases, but a few copies of a long text are as bad as many of a short one. */
function expand(document: Document): unknown {
  const data: unknown = document.toJS({ maxAliasCount: 100 }) ?? {};
  if (JSON.stringify(data).length > 2 * MAX_BYTES) throw new RangeError("aliases expand too far");
  return data;
}

function parse({ file, text: written }: SourceFile, diagnostics: Finding[]): ParsedFile | undefined {
  const mended = mendSyntax(file, written, diagnostics);
  if (!mended) return undefined;
  const { document, lineCounter, text } = mended;
  const positionAt = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const report = (offset: number, [code, message, fix]: Fault): undefined => {
    diagnostics.push({ code, ...positionAt(offset), message, fix });
  };

  let aliases = 0;
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key)) continue;
        const message = `"${key.value}" is written twice, and one would be lost.`;
        if (seen.has(key.value)) report(key.range?.[0] ?? 0, ["duplicate-key", message, "Rename or remove one."]);
        seen.add(key.value);
      }
    },
    Alias: () => (++aliases > MOST_ALIASES ? visit.BREAK : undefined),
  });
  lintProse(document, text, (code, offset, path, message, fix) =>
    diagnostics.push({ code, ...positionAt(offset), message, fix, path }),
  );

  let data: unknown;
  try {
    if (aliases > MOST_ALIASES) throw new RangeError("too many aliases");
    data = expand(document);
  } catch {
    const message = "This file's references (& and *) do not expand to a reasonable size.";
    return report(0, ["alias-bomb", message, "Write the text out, or share it between variants with versions."]);
  }
  if (data === "") data = {};
  if (typeof data !== "object" || Array.isArray(data)) {
    return report(0, ["bad-yaml", "This file is not a set of sections.", 'Start each with its name, as in "clues:".']);
  }
  return { file, document, data: data as Record<string, unknown>, positionAt };
}

/** Undefined if the file cannot be read, even with its slips mended. */
export function parseYaml(source: SourceFile, diagnostics: Finding[]): ParsedFile | undefined {
  try {
    return parse(source, diagnostics);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const fault = { message: "This file is nested too deeply to read.", fix: "Check that it is a case file." };
    diagnostics.push({ code: "bad-yaml", file: source.file, line: 1, column: 1, ...fault });
    return undefined;
  }
}
