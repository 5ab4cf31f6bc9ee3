/** Every way in which an entry may be named, worked out from the few that its case lists. */

import { oncePer } from "../../../../case/format/once.ts";
import { VICTIM } from "../../../../case/format/rules.ts";
import { STRENGTH } from "../../matcher/candidate.ts";
import type { Entry } from "../../plain/entries.ts";
import { HONORIFIC, KANJI, KATAKANA, kanaOf, plain, tidy } from "../text.ts";
import { SYNONYMS, VICTIM_NAMES } from "./word-lists.ts";

const HONOURED = new RegExp(`(?<=.)${HONORIFIC}$`, "u");
const MODIFIER = new RegExp(`^.*(?:[${KANJI}${KATAKANA}](?:の|[ぁ-ん]*?[たる](?=[^ぁ-ん]))|.の(?=[^ぁ-ん]))(?=.)`, "u");
const FULL_NAME = new RegExp(`^[${KANJI}]{2,3}(?:[${KANJI}]{1,3}|[ぁ-ん${KATAKANA}]{2,4})$`, "u");

/** 真鍮のねじ is a ねじ. */
export const headOf = (label: string): string => tidy(label).replace(MODIFIER, "");

/** A name that has no space in it is parted where another of the person's names ends, or else after two letters. */
export function partsOfName(name: string, others: readonly string[] = []): string[] {
  const parts = name.split(/[\s・=＝]+/).map((part) => tidy(part).replace(HONOURED, ""));
  const [only = ""] = parts;
  if (parts.length > 1 || !FULL_NAME.test(only)) return parts;
  const listed = others
    .map((each) => tidy(each).replace(HONOURED, ""))
    .find((each) => each !== only && only.startsWith(each));
  const cut = listed?.length ?? (only.length > 4 ? 3 : 2);
  return [only.slice(0, cut), only.slice(cut)].filter((part) => part.length > 1 || part === listed);
}

/** Each name in plain text, with the strength of its claim. */
export const namesOf = oncePer(({ id, label, names, pronoun }: Entry): ReadonlyMap<string, number> => {
  const own = pronoun ? [...names.map((name) => name.replace(HONOURED, "")), ...partsOfName(label, names)] : [];
  const listed = [...names, ...own].map(plain);
  const heads = (pronoun ? names.slice(2, 3) : [label]).map((name) => plain(headOf(name)));
  const synonyms = SYNONYMS.filter((group) => [...listed, ...heads].some((name) => group.includes(name))).flat();
  // A compound is a kind of its last part: 赤提灯 is a 提灯.
  const kinds = SYNONYMS.filter((group) =>
    group.some((word) => !pronoun && word.length > 1 && kanaOf(heads[0] ?? "").endsWith(word)),
  ).flat();
  const claims = (some: readonly string[], strength: number): [string, number][] =>
    some.filter(Boolean).map((name) => [name, strength]);
  return new Map([
    ...claims(kinds, STRENGTH.slip),
    ...claims([...heads, ...synonyms, ...(id === VICTIM ? VICTIM_NAMES : [])], STRENGTH.derived),
    ...claims(listed, STRENGTH.listed),
    ...claims([plain(label)], STRENGTH.listed + 1),
  ]);
});
