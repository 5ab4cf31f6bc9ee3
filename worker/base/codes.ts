import { fold } from "../../case/format/words.ts";
import { WORDS } from "./code-words.ts";

export const CODE_WORDS = 5;
export const JOIN_CODE_WORDS = 4;

/** Each word carries ten bits. */
export function wordsFrom(length: number, random: (bound: number, index: number) => number): string {
  return Array.from({ length }, (_, index) => WORDS[random(WORDS.length, index)]).join("-");
}

/** Only the letters count, so case, spaces, commas and a word heard as two make no difference. */
export function lettersOf(spoken: string): string {
  return fold(spoken).replace(/[^a-z]/g, "");
}

/** The name of the object that a game code leads to. */
export function sessionName(code: string): string {
  return `game:${lettersOf(code)}`;
}

/** A linked player: who they are, and the code of the session that is theirs. */
export interface Player {
  id: string;
  code: string;
}

const IS_WORD = new Set(WORDS);
const [SHORTEST_WORD, LONGEST_WORD] = [
  Math.min(...WORDS.map(({ length }) => length)),
  Math.max(...WORDS.map(({ length }) => length)),
];

/** No word of the list begins another, so at most one can start here. */
function wordAt(letters: string, start: number): string | undefined {
  for (let length = SHORTEST_WORD; length <= LONGEST_WORD; length++) {
    const word = letters.slice(start, start + length);
    if (IS_WORD.has(word)) return word;
  }
  return undefined;
}

/** The words of the list in these letters, grouped where they follow each other with nothing between. */
export function wordRuns(letters: string): string[][] {
  const runs: string[][] = [[]];
  for (let at = 0; at < letters.length; ) {
    const word = wordAt(letters, at);
    if (word) runs.at(-1)?.push(word);
    else runs.push([]);
    at += word?.length ?? 1;
  }
  return runs.filter(({ length }) => length > 0);
}

/** Enough to write any code of this many words as one number. */
const digitsFor = (words: number): number => `${BigInt(WORDS.length) ** BigInt(words)}`.length;

/** The same code as a number, in groups of four, for someone with no English. */
export function digitsOf(code: string): string {
  const words = code.split("-");
  const value = words.reduce((sum, word) => sum * BigInt(WORDS.length) + BigInt(WORDS.indexOf(word)), 0n);
  return `${value}`.padStart(digitsFor(words.length), "0").replace(/\d{4}(?=\d)/g, "$&-");
}

/** The digits of each number in the text. There are none in something like a UUID, where digits touch letters. */
export function numbersIn(text: string): string[] {
  const runs = /[a-z]\d|\d[a-z]/.test(fold(text)) ? [] : (fold(text).match(/\d[\d\s,、.ー−-]*/g) ?? []);
  return runs.map((run) => run.replace(/\D/g, ""));
}

function codeInDigits(text: string, length: number): string | undefined {
  const digits = numbersIn(text).find((number) => number.length === digitsFor(length));
  const base = BigInt(WORDS.length);
  if (!digits || BigInt(digits) >= base ** BigInt(length)) return undefined;
  return wordsFrom(length, (_, at) => Number((BigInt(digits) / base ** BigInt(length - 1 - at)) % base));
}

/** The code of this many words that stands in the text, from the start of one of its words to the end of another. */
export function codeIn(text: string, length: number): string | undefined {
  // Nearly every call carries a code exactly as it was given out.
  const asGiven = text.split("-");
  if (asGiven.length === length && asGiven.every((word) => IS_WORD.has(word))) return text;
  const inDigits = codeInDigits(text, length);
  if (inDigits) return inDigits;
  const pieces = fold(text).match(/[a-z]+/g) ?? [];
  const startingAt = (some: readonly string[]): string | undefined => {
    const letters = some.join("");
    const words: string[] = [];
    for (let word = wordAt(letters, 0); word && words.length < length; word = wordAt(letters, words.join("").length))
      words.push(word);
    const endsWithPiece = some.some((_, last) => some.slice(0, last + 1).join("") === words.join(""));
    return words.length === length && endsWithPiece ? words.join("-") : undefined;
  };
  // A code written with its hyphens wins over a run that begins at a neighbouring word of the list.
  const written = (fold(text).match(/[a-z]+(?:-[a-z]+)+/g) ?? []).map((each) => each.split("-"));
  for (const candidate of [...written, ...pieces.map((_, first) => pieces.slice(first))]) {
    const code = wordAt(candidate.join(""), 0) && startingAt(candidate);
    if (code) return code;
  }
  return undefined;
}
