/** An author's phrase is key words with spaces between. All must be said, in any order and with any ending. */

import { KANJI, kanaOf, plain } from "../text.ts";
import { SYNONYMS } from "./word-lists.ts";

const NEGATIVE = "(?:な[いかくけ]|ません|ず)";
const GROUPS = [
  ...SYNONYMS,
  ...kanaOf("なぜ/何故/どうして/なんで 誰/だれ/どなた 何/なに/なん どこ/何処/どちら いつ/何時 嘘/うそ 歳/年齢/いくつ")
    .split(" ")
    .map((group) => group.split("/")),
];
const ALIKE = new Map(GROUPS.flatMap((group) => group.map((word) => [word, group])));
const INFLECTED = new RegExp(`^(.*[${KANJI}])([ぁ-ん]*?)(?:[っんい]?[たてだで]|[うくぐすつぬぶむるい])$`, "u");

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function patternOf(word: string): string {
  const alike = ALIKE.get(word);
  if (alike)
    return alike.filter((each) => each === word || !/^[ぁ-ん]{1,2}$/.test(each) || /^[なだ]/.test(each)).join("|");
  if (word === "ない") return NEGATIVE;
  const denied = new RegExp(`^(.*[${KANJI}])[ぁ-ん]*(?:ない|なかった)$`, "u").exec(word)?.[1];
  if (denied) return `${escaped(denied)}[ぁ-ん]{0,6}?${NEGATIVE}`;
  const noun = /^(.{2,}?)(?:する|した|して|される|された)$/.exec(word)?.[1];
  if (noun) return escaped(noun);
  const [, stem, kept = ""] = INFLECTED.exec(word) ?? [];
  if (stem) return `${escaped(stem)}${kept.slice(0, -1)}[ぁ-ん]`;
  return /^[ぁ-ん]{2,}[くぐすつぶむる]$/.test(word) ? `${word.slice(0, -1)}[ぁ-ん]` : escaped(word);
}

const patterns = new Map<string, RegExp>();

function patternFor(word: string): RegExp {
  const kana = plain(word);
  // A loanword has no ending to change.
  const source = /^[ァ-ヺー]+$/.test(word) && !ALIKE.has(kana) ? kana : patternOf(kana);
  return patterns.set(word, new RegExp(source, "u")).get(word) as RegExp;
}

/** For these words: what was said for each key word of a phrase, or nothing unless every one was said. */
export function keyWordsIn(text: string): (phrase: string) => string[] {
  const said = plain(text);
  // A case has thousands of key words, and most are ruled out by their first letter, with no pattern made.
  const mayBeSaid = (word: string): boolean =>
    !/^[一-鿿]/.test(word) || said.includes(word[0] ?? "") || ALIKE.has(word);
  const find = (word: string): string | undefined => (patterns.get(word) ?? patternFor(word)).exec(said)?.[0];
  return (phrase) => {
    const words = phrase.trim().split(/[\s、]+/);
    return words.every(mayBeSaid) && words.every(find) ? words.map((word) => find(word) ?? "") : [];
  };
}

/** Of these phrases, the one that was said with the most words, and then the most letters. */
export const weightOf = (heard: readonly string[]): number => heard.length + heard.join("").length / 100;

export const bestHeard = (phrases: readonly string[], hear: (phrase: string) => string[]): string[] =>
  phrases.map(hear).sort((a, b) => weightOf(b) - weightOf(a))[0] ?? [];
