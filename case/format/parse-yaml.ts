import { type Document, isScalar, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import type { Code, Diagnostic, Position } from "./diagnostics.ts";

export const MAX_BYTES = 2 * 1024 * 1024;

export interface SourceFile {
  file: string;
  text: string;
}

export interface ParsedFile {
  document: Document;
  data: Record<string, unknown>;
  positionAt(offset: number): Position;
}

type Fault = [code: Code, message: string, fix: string];

const PROSE_KEYS = new Set([
  "say",
  "note",
  "too_soon",
  "too_late",
  "because",
  "nudge",
  "pointer",
  "blurb",
  "title",
  "label",
]);
const MOST_ALIASES = 200;
const QUOTE_IT = "Put the whole text in double quotes, or on the lines below a >- sign.";

function explain(error: YAMLError, line: string): Fault {
  if (error.code === "TAB_AS_INDENT" || /^ *\t/.test(line)) {
    return ["tab-indent", "This line is indented with a tab, whose width YAML cannot know.", "Indent with spaces."];
  }
  if (line.startsWith("```"))
    return ["bad-yaml", "This is a Markdown fence, pasted along with the text.", "Delete it, and its twin."];
  if (/:[\u00a0\u3000]/.test(line))
    return ["bad-yaml", "The space after this colon is a no-break or wide one.", "Retype it."];
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" && /: .*: /.test(`${line} `)) {
    return ["bad-yaml", "A colon inside this text reads as the start of another key.", QUOTE_IT];
  }
  if (error.code === "MULTIPLE_DOCS") {
    return ["bad-yaml", "A line of --- starts a second document here.", "Remove it, or move the rest to a new file."];
  }
  const fix = `Line it up with its neighbours. If it is prose with a colon or quotation marks: ${QUOTE_IT}`;
  return ["bad-yaml", `This is not valid YAML: ${error.message}.`, fix];
}

/** The library counts aliases, but a few copies of a long text are as bad as many of a short one. */
function expand(document: Document): unknown {
  const data: unknown = document.toJS({ maxAliasCount: 100 }) ?? {};
  if (JSON.stringify(data).length > 2 * MAX_BYTES) throw new RangeError("aliases expand too far");
  return data;
}

function parse({ file, text }: SourceFile, diagnostics: Diagnostic[]): ParsedFile | undefined {
  const lineCounter = new LineCounter();
  // Keys are checked below, since the library's own check takes quadratic time.
  const document = parseDocument(text, {
    schema: "failsafe",
    logLevel: "error",
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const positionAt = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const report = (offset: number, [code, message, fix]: Fault): undefined => {
    diagnostics.push({ code, ...positionAt(offset), message, fix });
  };

  // Later syntax errors are mostly echoes of the first.
  const [error] = document.errors;
  if (error) {
    const lines = text.split("\n");
    const line = lines[positionAt(error.pos[0]).line - 1] ?? "";
    const oddSpace = lines.findIndex((each) => /^ *[\u00a0\u3000]/.test(each));
    if (oddSpace < 0) return report(error.pos[0], explain(error, line));
    const message = "This line is indented with a no-break or wide space, as word processors make.";
    return report(lineCounter.lineStarts[oddSpace] ?? 0, ["bad-yaml", message, "Retype the indent with spaces."]);
  }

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
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || value.type !== "PLAIN" || !PROSE_KEYS.has(String(key.value))) return;
      const end = value.range?.[1] ?? 0;
      if (!/^[ \t]+#/.test(text.slice(end, end + 200))) return;
      const message = "Everything from the # on is a comment, and players will not hear it.";
      report(end, ["comment-after-prose", message, `${QUOTE_IT} Put a real comment on a line of its own.`]);
    },
    Alias(_, alias) {
      if (++aliases > MOST_ALIASES) return visit.BREAK;
      if (text.includes(`&${alias.source}`)) return;
      report(alias.range?.[0] ?? 0, ["bad-yaml", "Text that starts with * reads as a reference.", QUOTE_IT]);
      return visit.BREAK;
    },
  });
  if (diagnostics.some((each) => each.file === file && each.code === "bad-yaml")) return undefined;

  let data: unknown;
  try {
    if (aliases > MOST_ALIASES) throw new RangeError("too many aliases");
    data = expand(document);
  } catch {
    const message = "This file's references (& and *) do not expand to a reasonable size.";
    return report(0, ["alias-bomb", message, "Write the text out, or share it between variants with versions."]);
  }
  if (typeof data !== "object" || Array.isArray(data)) {
    if (data === "") return undefined;
    return report(0, ["bad-yaml", "This file is not a set of sections.", 'Start each with its name, as in "clues:".']);
  }
  return { document, data: data as Record<string, unknown>, positionAt };
}

export function parseYaml(source: SourceFile, diagnostics: Diagnostic[]): ParsedFile | undefined {
  try {
    return parse(source, diagnostics);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const fault = { message: "This file is nested too deeply to read.", fix: "Check that it is a case file." };
    diagnostics.push({ code: "bad-yaml", file: source.file, line: 1, column: 1, ...fault });
    return undefined;
  }
}
