/** An author's phrase is key words with spaces between. All must be said, in any order and with any ending. */

import { KANJI, kanaOf, plain, tidy } from "../text.ts";
import { SYNONYMS } from "./word-lists.ts";

const NEGATIVE = "(?:な[いかくけ]|ません|ず)";
const ALIKE = [
  ...SYNONYMS,
  ...kanaOf("なぜ/何故/どうして/なんで 誰/だれ/どなた 何/なに/なん どこ/何処/どちら いつ/何時 嘘/うそ 歳/年齢/いくつ")
    .split(" ")
    .map((group) => group.split("/")),
];
const INFLECTED = new RegExp(`^(.*[${KANJI}])([ぁ-ん]*?)(?:[っんい]?[たてだで]|[うくぐすつぬぶむるい])$`, "u");

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function patternOf(word: string): string {
  const alike = ALIKE.find((group) => group.includes(word));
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

const patterns = new Map<string, RegExp[]>();

function patternsOf(phrase: string): RegExp[] {
  const made =
    patterns.get(phrase) ??
    tidy(phrase)
      .split(/[ 、]/)
      .filter(Boolean)
      .map(
        (word) =>
          new RegExp(
            /^[ァ-ヺー]{3,}$/.test(word) && !ALIKE.some((group) => group.includes(kanaOf(word)))
              ? kanaOf(word)
              : patternOf(kanaOf(word)),
            "u",
          ),
      );
  patterns.set(phrase, made);
  return made;
}

/** For these words: what was said for each key word of a phrase, or nothing unless every one was said. */
export function keyWordsIn(text: string): (phrase: string) => string[] {
  const said = plain(text);
  return (phrase) => {
    const wanted = patternsOf(phrase);
    return wanted.every((pattern) => pattern.test(said)) ? wanted.map((pattern) => pattern.exec(said)?.[0] ?? "") : [];
  };
}

/** Of these phrases, the one that was said with the most words, and then the most letters. */
export const weightOf = (heard: readonly string[]): number => heard.length + heard.join("").length / 100;

export const bestHeard = (phrases: readonly string[], hear: (phrase: string) => string[]): string[] =>
  phrases.map(hear).sort((a, b) => weightOf(b) - weightOf(a))[0] ?? [];
