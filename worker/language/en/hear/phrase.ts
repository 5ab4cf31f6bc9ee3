import { DETERMINERS, fold, nameWords, stem, wordsOf } from "../../../../case/format/words.ts";
import type { Token } from "../../matcher/spelling.ts";
import { FILLERS, LIGHT } from "./word-lists.ts";

export interface Phrase {
  /** Every word but the filler, articles included. */
  words: string[];
  tokens: Token[];
}

export function parsePhrase(text: string): Phrase {
  const words: string[] = [];
  const tokens: Token[] = [];
  let clause = 0;
  let determiner: string | undefined;
  for (const [piece] of fold(text).matchAll(/[\p{L}\p{N}]+(?:'[\p{L}]+)*|[,.;:!?…—–]| - /gu)) {
    const word = wordsOf(piece)[0]?.replace(/(?<=\w{3}[aeiou])san$/, "");
    if (word === undefined) clause++;
    if (word === undefined || FILLERS.has(word)) continue;
    words.push(word);
    if (DETERMINERS.has(word)) {
      determiner = word;
      continue;
    }
    tokens.push({
      word,
      stem: stem(word),
      light: LIGHT.has(word),
      determiner,
      possessive: piece.endsWith("'s"),
      clause,
    });
    determiner = undefined;
  }
  return { words, tokens };
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word).join(" ");
}

export const tellingStems = (text: string): Set<string> =>
  new Set(nameWords(text).flatMap((word) => (LIGHT.has(word) ? [] : stem(word))));
