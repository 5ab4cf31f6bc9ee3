/** How words are compared. Hearing and the lints for the ear share it, so they cannot disagree. */
import { doubleMetaphone } from "double-metaphone";
import { distance } from "fastest-levenshtein";
import { stemmer } from "stemmer";

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Words that never tell one name from another. */
export const DETERMINERS = wordSet(`the a an his her their its my your our this that these those some
  mr mrs ms miss mister missus madam madame sir san sama dear`);

const IRREGULAR: ReadonlyMap<string, string> = new Map(
  `struck:strike stole:steal stolen:steal threw:throw thrown:throw fell:fall fallen:fall froze:freeze
  frozen:freeze hid:hide hidden:hide took:take taken:take broke:break broken:break wrote:write written:write
  sold:sell paid:pay kept:keep drank:drink drunk:drink shot:shoot beaten:beat men:man women:woman knives:knife
  shelves:shelf scarves:scarf wives:wife feet:foot teeth:tooth slept:sleep lost:lose gave:give given:give
  stung:sting hung:hang burnt:burn caught:catch fought:fight swung:swing held:hold fed:feed ate:eat eaten:eat
  owed:owe owes:owe owing:owe`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

const UNACCENTED: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th" };

/** Lower case, with accents, width and curly apostrophes removed. Other scripts' marks make other letters: ケ is not ゲ. */
export function fold(text: string): string {
  return text
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\p{Variation_Selector}\p{Cf}]/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ßæœøłđðþ]/g, (letter) => UNACCENTED[letter] ?? letter);
}

/** Only inflections are removed: a full stemmer would take "counter" for "count". */
export function stem(word: string): string {
  const base = IRREGULAR.get(word) ?? word;
  if (base.length < 4) return base;
  const singular = base.replace(/(?<=..)ies$/, "y").replace(/(?<![su])s$/, "");
  const bare = singular.replace(/(?:e|ed|ing)$/, "");
  // Porter's rules know when "hoping" is "hope", but are not allowed to cut further: a doctorate is no doctor.
  const stemmed = bare === singular ? singular : stemmer(singular);
  const root = stemmed.length >= bare.length - Number(/(.)\1$/.test(bare)) ? stemmed : bare;
  return root.replace(/y$/, "i");
}

export function wordsOf(text: string): string[] {
  return (
    fold(text)
      .replace(/'s\b|'/g, "")
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  );
}

/** The words of a name that carry its meaning. */
export function nameWords(name: string): string[] {
  return wordsOf(name).filter((word) => !DETERMINERS.has(word));
}

export function nameKey(name: string): string {
  return nameWords(name).map(stem).join(" ");
}

export function soundOf(word: string): string {
  return doubleMetaphone(word)[0];
}

function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a.length === b.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** True when `heard` could be a mistyping of `word`. Longer words may slip further. */
export function isSlip(heard: string, word: string): boolean {
  if (heard.length < 3 || word.length < 4 || Math.abs(heard.length - word.length) > 2) return false;
  const edits = distance(heard, word);
  if (edits !== 2) return edits === 1;
  return isSwap(heard, word) || word.length >= 8 || (word.length >= 5 && soundOf(heard) === soundOf(word));
}

/** So many characters of Japanese or Chinese, with their punctuation, take as long to say as an English word. */
const CHARACTERS_A_WORD = 2.4;

/** Scripts that have no spaces between words, each with its characters to a word. */
const UNSPACED: readonly [RegExp, number][] = [
  [/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}](?<![\0-\u2e7f])/u, CHARACTERS_A_WORD],
  [/[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u, 5],
];

/** Undefined for a text that is counted by its spaces. */
export const charactersAWord = (text: string): number | undefined =>
  UNSPACED.find(([script]) => script.test(text))?.[1];

/** How long a text takes to say, in English words. */
export function countWords(text: string): number {
  const pieces = text.split(/\s+/).filter(Boolean);
  if (!charactersAWord(text)) return pieces.length;
  const words = pieces.reduce(
    (sum, piece) => sum + [...piece].length / (charactersAWord(piece) ?? [...piece].length),
    0,
  );
  // The sum of fractions may be a hair over a whole number.
  return Math.ceil(words - 1e-9);
}

const BETWEEN_SENTENCES = /(?<=[.!?…؟]["”’'“»«]?)\s+(?=["“‘'„«»¿¡]?[\p{Lu}\p{Lo}\p{N}])/u;

/** A stop that needs no space or capital after it. One inside 「」 ends nothing, unless the sentence closes with it. */
const STOP_OR_QUOTATION = /「[^「」]*」|『[^『』]*』|（[^（）]*）|[。！？।॥]+["”’]?/gu;
const ENDS_THERE = /[。！？।॥]["”’」』）]?$/u;
const GOES_ON = /^(?:と(?!ころ|にかく|ても|もかく|うとう|なり)|って|など|[、。のをがはも](?!う))/u;

function splitAtStops(text: string): string[] {
  const ends = [...text.matchAll(STOP_OR_QUOTATION)].flatMap(({ 0: found, index }) => {
    const end = index + found.length;
    const isQuoted = /[」』）]$/.test(found) && GOES_ON.test(text.slice(end, end + 4));
    return ENDS_THERE.test(found) && !isQuoted && end < text.length ? end : [];
  });
  return [0, ...ends].map((start, at) => text.slice(start, ends[at]).trim());
}

export function sentencesOf(text: string): string[] {
  return text.trim().split(BETWEEN_SENTENCES).flatMap(splitAtStops);
}

export const DIGIT_WORDS = "zero one two three four five six seven eight nine".split(" ");
