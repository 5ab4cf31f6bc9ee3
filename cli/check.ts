import { basename, resolve } from "node:path";
import type { Checked } from "../case/check/check-case.ts";
import { type Diagnostic, hasErrors, SEVERITY } from "../case/format/diagnostics.ts";
import { languageOf } from "../case/format/language-tags.ts";
import { mostPlayers } from "../case/format/table-rules.ts";
import { checkCase } from "./cases/check-folder.ts";
import { printDiagnostics } from "./cases/print-diagnostics.ts";
import { caseFoldersIn, LIBRARY } from "./folders.ts";

interface Summary {
  id: string;
  kind: string | null;
  variants: number | null;
  budget: number | null;
  par: number | null;
  reader_par: number | null;
  random_proof_rate: number | null;
  /** For a player who follows the hints. */
  calls: number | null;
  words_before_question: number | null;
  /** For a table case. */
  players?: { fewest: number; most: number };
  errors: Diagnostic[];
  warnings: Diagnostic[];
  notices: Diagnostic[];
}

function summarise({ folder, story, proof, diagnostics }: Checked): Summary {
  const only = (severity: string): Diagnostic[] => diagnostics.filter(({ code }) => SEVERITY[code] === severity);
  return {
    id: story?.frame.id ?? basename(resolve(folder)),
    kind: story?.frame.kind ?? null,
    variants: story?.variants.length ?? null,
    budget: story?.frame.questions || null,
    par: proof?.par ?? null,
    reader_par: proof?.readerPar ?? null,
    random_proof_rate: proof?.randomProofRate ?? null,
    calls: proof?.length.calls ?? null,
    words_before_question: proof?.length.wordsBeforeQuestion ?? null,
    players:
      story?.frame.kind === "table" ? { fewest: story.frame.table.fewest, most: mostPlayers(story.frame) } : undefined,
    errors: only("error"),
    warnings: only("warning"),
    notices: only("notice"),
  };
}

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

function describe({
  id,
  variants,
  budget,
  par,
  reader_par,
  random_proof_rate,
  calls,
  words_before_question,
  players,
  errors,
  warnings,
  notices,
}: Summary): string {
  const verdict = `${id}: ${count(errors.length, "error")}, ${count(warnings.length, "warning")}`;
  const isProved = !notices.some(({ code }) => code === "unproved");
  if (players && errors.length === 0)
    return `${verdict}\n  ${count(variants ?? 0, "variant")}, ${isProved ? "fair" : "playable"} for ${players.fewest} to ${players.most} players${isProved ? "" : "; see above for what is unproved"}`;
  if (par === null) return verdict;
  const length = `following the hints takes ${count(calls ?? 0, "call")}`;
  if (random_proof_rate === null)
    return `${verdict}\n  ${count(variants ?? 0, "variant")}, no dead end, par ${count(par, "action")}\n  ${length}`;
  const luck = `random play proves ${(random_proof_rate * 100).toFixed(1)}% of nights`;
  return `${verdict}\n  ${count(variants ?? 0, "variant")}, budget ${budget}, par ${par}, reader's par ${reader_par}, ${luck}\n  ${length}, with ${count(words_before_question ?? 0, "word")} before the first question`;
}

export function check(folder: string = LIBRARY, { json }: { json?: boolean } = {}): void {
  const folders = caseFoldersIn(folder);
  const results = (folders.length > 0 ? folders : [folder]).map(checkCase);
  if (json) console.log(JSON.stringify({ cases: results.map(summarise) }, null, 2));
  else {
    for (const result of results) {
      if (result.diagnostics.length > 0) console.log(`${printDiagnostics(result)}\n`);
      console.log(describe(summarise(result)));
      const languages = result.translations?.map(({ frame }) => languageOf(frame)) ?? [];
      if (languages.length > 0) console.log(`  translated into ${languages.join(", ")}`);
    }
  }
  if (results.some(({ diagnostics }) => hasErrors(diagnostics))) process.exitCode = 1;
}
