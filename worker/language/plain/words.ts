/** Words and digits in any script. */

import { fold } from "../../../case/format/words.ts";

const SEGMENTER = new Intl.Segmenter(undefined, { granularity: "word" });
const isDigit = (point: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode keeps each script's digits in a row, from its zero. */
export function withPlainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let zero = point;
    while (isDigit(zero - 1)) zero--;
    return `${(point - zero) % 10}`;
  });
}

export function wordsIn(text: string): string[] {
  const segments = [...SEGMENTER.segment(withPlainDigits(fold(text)).replace(/['_]/g, " "))];
  return segments.map(({ segment }) => segment).filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** The same for two texts that differ only in case, accents, width, spaces and punctuation. */
export const keyOf = (text: string): string => withPlainDigits(fold(text)).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
