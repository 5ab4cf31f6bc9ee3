import { compile } from "../format/compile.ts";
import { type Diagnostic, hasErrors, type Report } from "../format/diagnostics.ts";
import { joinFiles } from "../format/join-files.ts";
import type { SourceFile } from "../format/parse-yaml.ts";
import { parseYaml } from "../format/parse-yaml.ts";
import type { Case } from "../format/types.ts";
import { validate } from "../format/validate.ts";
import { type Proof, prove } from "./prove.ts";
import { lintSpokenNames } from "./spoken-names.ts";
import { lintSpokenText } from "./spoken-text.ts";

/** A night's script is stored as one row, and a Durable Object's row holds 2 MB. */
const MAX_COMPILED_BYTES = 1_500_000;

export interface Checked {
  folder: string;
  diagnostics: Diagnostic[];
  /** Present once every reference resolves, even if the case is not fair. */
  story?: Case;
  proof?: Proof;
}

/** Compiles, proves and lints a case. `folder` is only a name for messages about the case as a whole. */
export function checkSources(
  folder: string,
  sources: readonly SourceFile[],
  earlier: readonly Diagnostic[] = [],
): Checked {
  const diagnostics = [...earlier];
  const failed = (): boolean => hasErrors(diagnostics);
  const files = sources.flatMap((file) => parseYaml(file, diagnostics) ?? []);
  if (failed()) return { folder, diagnostics };

  const { data, locate } = joinFiles(folder, files, diagnostics);
  const report: Report = (code, path, message, fix) => diagnostics.push({ code, ...locate(path), message, fix });
  const draft = validate(data, report);
  const compiled = draft && compile(draft, report);
  if (compiled && new TextEncoder().encode(JSON.stringify(compiled)).length > MAX_COMPILED_BYTES) {
    report("too-large", [], "Compiled, this case is over 1.5 MB, more than a saved game can hold.", "Split it in two.");
  }
  if (!compiled || failed()) return { folder, diagnostics };

  const proof = prove(compiled, report, failed);
  lintSpokenText(compiled, report);
  lintSpokenNames(compiled.frame, report);
  const story = proof ? { ...compiled, frame: { ...compiled.frame, par: proof.par } } : compiled;
  return { folder, diagnostics, story, proof };
}
