/** Keeps a reply short enough to be heard. */

import { countWords } from "../../../case/format/words.ts";

export const MOST_WORDS = 50;
export const MOST_QUOTED_WORDS = 75;
export const MOST_NARRATION_WORDS = 90;
/** The cue for a next part may take three words of a narration. */
export const MOST_NARRATED_WORDS = MOST_NARRATION_WORDS - 3;

/** The first wording that is short enough. Callers put last one that always is. */
export function fit(wordings: Iterable<string>, most: number = MOST_WORDS): string {
  let wording = "";
  for (wording of wordings) if (countWords(wording) <= most) break;
  return wording;
}

/** Says as many of the items as there is room for. */
export function fitList(
  items: readonly string[],
  say: (items: readonly string[]) => string,
  most: number = MOST_WORDS,
): string {
  return fit([say(items), ...items.slice(1).map((_, dropped) => say(items.slice(0, -1 - dropped)))], most);
}

/** The whole list, and then ever fewer of its items, down to one. */
export const shortenings = <T>(items: readonly T[]): T[][] =>
  items.map((_, dropped) => items.slice(0, items.length - dropped));
