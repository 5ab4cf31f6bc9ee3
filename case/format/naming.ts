/** How the checker compares names, in each language. */
import { distance } from "fastest-levenshtein";
import { toHiragana } from "wanakana";
import { baseOf, ENGLISH } from "./language-tags.ts";
import { fold, isSlip, nameKey, nameWords, soundOf } from "./words.ts";

export interface Naming {
  /** Names with the same key cannot be told apart. */
  keyOf(name: string): string;
  /** The words that carry a name's meaning. */
  wordsOf(name: string): string[];
  /** How a person's name is said, given what else they are called. */
  soundsOf(name: string, called: readonly string[]): string[];
  soundAlike(a: string, b: string): boolean;
  surnameOf(name: string): string;
}

const lastWord = (name: string): string => name.slice(name.lastIndexOf(" ") + 1);
const firstWord = (name: string): string => name.split(" ")[0] ?? name;
const plainWords = (name: string): string[] => fold(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const isOneEditApart = (a: string, b: string, shortest: number): boolean =>
  Math.min(a.length, b.length) >= shortest && distance(a, b) === 1;

const english: Naming = {
  keyOf: nameKey,
  wordsOf: nameWords,
  soundsOf: nameWords,
  soundAlike: (a, b) => isSlip(a, b) || (soundOf(b).length > 1 && soundOf(a) === soundOf(b)),
  surnameOf: lastWord,
};

const plain: Naming = {
  keyOf: (name) => plainWords(name).join(" "),
  wordsOf: plainWords,
  soundsOf: plainWords,
  soundAlike: (a, b) => isOneEditApart(a, b, 4),
  surnameOf: lastWord,
};

const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー・＝ ]+$/u;
const HONORIFIC = /(?<=..)(?:さん|さま|様|くん|君|ちゃん|氏)$/;

const inHiragana = (name: string): string[] => plainWords(name).map((word) => toHiragana(word, { passRomaji: true }));

/** Without the voicing and the length that are the first things to be misheard. */
const blurred = (reading: string): string =>
  reading
    .normalize("NFD")
    .replace(/[\u3099\u309aっー]/g, "")
    .replace(/(?<=[おこそとのほもよょろ])[うお]|(?<=[うくすつぬふむゆゅる])う/g, "");

const japanese: Naming = {
  keyOf: (name) => inHiragana(name).join("").replace(HONORIFIC, ""),
  wordsOf: plainWords,
  soundsOf: (name, called) => inHiragana([name, ...called].find((each) => KANA.test(each)) ?? ""),
  soundAlike: (a, b) => blurred(a) === blurred(b) || isOneEditApart(a, b, 3),
  // A foreign name is written with a dot, and keeps its own order.
  surnameOf: (name) => (name.includes("・") ? name.slice(name.lastIndexOf("・") + 1) : firstWord(name)),
};

const SURNAME_FIRST = ["zh", "ko", "hu"];

export function namingIn(language: string = ENGLISH): Naming {
  const base = baseOf(language);
  if (base === ENGLISH) return english;
  if (base === "ja") return japanese;
  return SURNAME_FIRST.includes(base) ? { ...plain, surnameOf: firstWord } : plain;
}
