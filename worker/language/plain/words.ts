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

const MOST_LETTERS = 16;
const SHORT_SCRIPT = "[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{scx=Hang}](?<=\\p{L})";
const FULL_NAME = new RegExp(`^(?:${SHORT_SCRIPT}){1,6} (?:${SHORT_SCRIPT}){1,6}$`, "u");
const ONE_WORD = /(?:\p{L}\p{M}{0,3})+(?:['-](?:\p{L}\p{M}{0,3})+)?(?: \p{L}(?![\p{L}\p{M}'-]))?/u;

/** One word and an initial, or a short family and given name. An assistant speaks it, so it has no room for more. */
export function safeNameIn(text: string): string | undefined {
  const plain = text
    .normalize("NFKC")
    .replace(/<[^>]*>|&\w+;/g, " ")
    .replace(/\p{DI}/gu, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ")
    .trim();
  if (FULL_NAME.test(plain)) return plain;
  const [first, ...rest] = [...(ONE_WORD.exec(plain)?.[0] ?? "")].slice(0, MOST_LETTERS);
  return first && (first.toUpperCase() + rest.join("")).replace(/[ '-]$/, "");
}
