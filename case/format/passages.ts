import type { Passage } from "./types.ts";
import { sentencesOf } from "./words.ts";

/** Bare text is a passage whose first sentence is its note. */
export function compilePassages(passages: readonly (Passage | string)[]): Passage[] {
  return passages.map((each) => (typeof each === "string" ? { say: each, note: sentencesOf(each)[0] ?? each } : each));
}
