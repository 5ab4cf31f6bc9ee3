/** What two of an author's texts have in common, so that a reply need not say a thing twice. */

import { headWord } from "../../../case/format/names.ts";
import { fold, nameWords, stem, wordsOf } from "../../../case/format/words.ts";
import type { Speaker } from "./speaker.ts";

const WORDS = new Intl.Segmenter("und", { granularity: "word" });
/** In these scripts a short word says as much as a long one does in others. */
const DENSE = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** The words that are likely to carry a text's meaning. */
export function tellingWords({ isEnglish }: Speaker, text: string): string[] {
  if (isEnglish)
    return nameWords(text)
      .filter((word) => word.length > 3)
      .map(stem);
  return [...WORDS.segment(fold(text))]
    .map(({ segment }) => segment)
    .filter((word) => word.length > 3 || DENSE.test(word));
}

/** Only in English is it known which word of a label is its head. */
export function isMentioned(speaker: Speaker, label: string, note: string): boolean {
  if (speaker.isEnglish) return wordsOf(note).includes(headWord(label) ?? "");
  const words = tellingWords(speaker, label);
  return (words.length > 0 ? words : [fold(label)]).every((word) => fold(note).includes(word));
}
