/** Picks a name with no grammar. Any word beside a name might be a "not", so the name is then only offered. */

import { oncePer } from "../../../case/format/once.ts";
import { isSlip } from "../../../case/format/words.ts";
import type { Match } from "../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../matcher/match.ts";
import type { Entry } from "./entries.ts";
import { keyOf, wordsIn } from "./words.ts";

const SHORTEST_TELLING = 4;

/** Articles and the like are short in most languages, so a name is known by its long words and its last. */
export const tellingWords = (name: string): string[] =>
  wordsIn(name).filter(({ length }, at, all) => length >= SHORTEST_TELLING || at === all.length - 1);

const spelled = oncePer(({ id, names }: Entry) => ({
  keys: [id, ...names].map(keyOf),
  words: new Set(names.flatMap(wordsIn)),
  telling: names.flatMap(tellingWords),
}));

/** An earlier group outranks a later one that fits as well. */
export function choose(text: string, ...groups: (readonly Entry[])[]): Match {
  const given = asGiven(text, groups.flat());
  const [key, said] = [keyOf(text), wordsIn(text)];
  if (given || !key) return given ?? NOTHING;
  const isTouched = (entry: Entry): boolean => spelled(entry).telling.some((word) => said.includes(word));
  const readings = [
    (entry: Entry): boolean => spelled(entry).keys.includes(key),
    (entry: Entry): boolean => isTouched(entry) && said.every((word) => spelled(entry).words.has(word)),
  ];
  const sure = readings.flatMap((fits) => groups.map((group) => group.filter(fits))).find(({ length }) => length > 0);
  if (sure) return oneOf(sure);
  const isLike = (entry: Entry): boolean =>
    spelled(entry).telling.some((word) =>
      said.some((heard) => isSlip(heard, word) || (word.length >= SHORTEST_TELLING && heard.includes(word))),
    );
  const named = groups.flat().filter(isTouched);
  return named.length > 0
    ? { unsure: "ambiguous", near: named }
    : { unsure: "not_understood", near: groups.flat().filter(isLike) };
}
