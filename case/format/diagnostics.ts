import { distance } from "fastest-levenshtein";

/** Every fault the checker can report. docs/diagnostics.md shows a failing example of each. */
export const SEVERITY = {
  "no-files": "error",
  "too-large": "error",
  "bad-encoding": "error",
  "bad-yaml": "error",
  "tab-indent": "error",
  "duplicate-key": "error",
  "alias-bomb": "error",
  "copied-file": "error",
  "misnamed-file": "error",
  "stray-file": "warning",
  "comma-in-list": "warning",
  "extra-quotes": "warning",
  "unused-picture": "warning",
  "comment-after-prose": "warning",
  "unknown-key": "error",
  "missing-key": "error",
  "bad-value": "error",
  "duplicate-id": "error",
  "unknown-id": "error",
  "bad-action": "error",
  "say-or-versions": "error",
  unanswered: "error",
  "missing-version": "error",
  "two-versions": "error",
  unreachable: "error",
  "rules-out-truth": "error",
  "rests-on-lie": "error",
  "unbroken-lie": "error",
  "own-word": "error",
  "wrong-price": "error",
  "minor-matters": "error",
  unanswerable: "error",
  "not-unique": "error",
  "over-budget": "error",
  "no-way-out": "error",
  "needs-culprit": "error",
  "one-seat-solves": "error",
  "nobody-guilty": "error",
  "too-complex": "error",
  "too-long": "error",
  "locked-place": "warning",
  "one-source": "warning",
  "idle-deduction": "warning",
  "uneven-showdown": "warning",
  "tight-budget": "warning",
  "hints-fall-short": "warning",
  "easy-by-luck": "warning",
  "easy-to-guess": "warning",
  "free-tell": "warning",
  "first-question-tell": "warning",
  "answer-tell": "warning",
  "length-tell": "warning",
  "seat-tell": "warning",
  "never-guilty": "warning",
  "one-truth": "notice",
  unproved: "notice",
  "many-sentences": "warning",
  "sound-alike": "warning",
  "alias-twice": "warning",
  "shared-name": "warning",
  unspeakable: "warning",
  "no-catalogue": "error",
  "bad-catalogue": "error",
  "english-message": "warning",
  "missing-line": "warning",
  "changed-line": "warning",
  "unused-line": "warning",
  "lost-digit": "error",
  accepted: "notice",
  "unused-accept": "warning",
} as const;

export type Code = keyof typeof SEVERITY;
export type Path = readonly (string | number)[];

export interface Position {
  file: string;
  line: number;
  column: number;
}

export interface Diagnostic extends Position {
  code: Code;
  message: string;
  fix: string;
}

/** A diagnostic, with its place in the case if it has one. */
export interface Finding extends Diagnostic {
  path?: Path;
}

/** Reports a fault at a place in the case, given as keys from the top. */
export type Report = (code: Code, path: Path, message: string, fix: string) => void;

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ code }) => SEVERITY[code] === "error");
}

/** The accepted word that this one is a misspelling of. Two edits turn any short word into another. */
export function likelyMeant(written: string, accepted: readonly string[]): string | undefined {
  const lower = written.normalize("NFKC").toLowerCase();
  const edits = (word: string): number => distance(lower, word.toLowerCase());
  const letters = (word: string): string => [...word].sort().join("");
  const isNear = (word: string): boolean =>
    edits(word) <= Math.max(1, lower.length / 3) || (edits(word) === 2 && letters(word) === letters(lower));
  return accepted.filter(isNear).toSorted((a, b) => edits(a) - edits(b))[0];
}

/** Names the likely intended word, or else what would be accepted. */
export function suggest(written: string, accepted: readonly string[]): string {
  if (accepted.length === 0) return "Define it first.";
  const meant = likelyMeant(written, accepted);
  if (meant) return `Did you mean "${meant}"?`;
  return `Use one of: ${accepted.slice(0, 24).join(", ")}${accepted.length > 24 ? ", and so on" : ""}.`;
}
