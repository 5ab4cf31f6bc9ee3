/** Finds the names that results have given. The server knows the aliases, and has the last word. */

import type { Memory } from "../../memory.ts";
import { headOf, partsOfName } from "../hear/names.ts";
import { HONORIFIC, KANJI, KATAKANA, plain, tidy } from "../text.ts";

const ANYONE = `彼女|彼|[あこそ]の(?:人|方|男|女)|(?:[${KANJI}${KATAKANA}]{1,6}|[ぁ-ん]{2,5}(?=さん|先生))(?<![皆仏])${HONORIFIC}(?!子)|先生|マスター`;

/** A pattern for one person, by name, role, pronoun or honorific. */
export function personPattern({ people }: Memory): string {
  const names = people
    .flatMap((name) => [
      tidy(name),
      tidy(name).replaceAll(" ", ""),
      headOf(name),
      ...partsOfName(name),
      ...(name.length > 3 ? [name.slice(0, 2)] : []),
    ])
    .map((name) => name.replace(/[^\p{L}\p{N} ]/gu, "."))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  // A surname may be one letter, and no result says where it ends.
  const initials = people.flatMap((name) => /^\p{sc=Han}(?=\p{sc=Han}{2})/u.exec(name) ?? []).join("");
  const name = `(?:${[...names, `[${initials}](?=[がはにのをと、]|$)`].join("|")})`;
  return `(?:${name}(?:の? ?${name})?${HONORIFIC}?|${ANYONE})`;
}

/** Splits a sentence after the person that it opens with. */
export function splitPerson(sentence: string, memory: Memory): [who: string, rest: string] | undefined {
  const who = new RegExp(`^${personPattern(memory)}`, "u").exec(sentence)?.[0];
  return who ? [who, sentence.slice(who.length)] : undefined;
}

export const isPerson = (words: string, memory: Memory): boolean => splitPerson(words, memory)?.[1] === "";

export function namesOneOf(sentence: string, labels: readonly string[]): boolean {
  const said = plain(sentence);
  return labels.some(
    (label) => said.includes(plain(headOf(label))) || (said.length > 1 && plain(label).endsWith(said)),
  );
}

export const titleIn = (sentence: string, { titles }: Memory): string | undefined =>
  titles.find((title) => plain(sentence).includes(plain(title)));
