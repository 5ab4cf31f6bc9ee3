/** Finds the names in a phrase that has no spaces, and which of them are meant. */

import type { Match } from "../../matcher/match.ts";
import { NOTHING, oneOf } from "../../matcher/match.ts";
import type { Entry } from "../../plain/entries.ts";
import { CORRECTION, cue, FILLER, HONORIFIC, KANJI, KATAKANA, kanaOf, tidy } from "../text.ts";
import { namesOf } from "./names.ts";
import { LIGHT } from "./word-lists.ts";

export interface Mention {
  /** More than one when the same words name several. */
  entries: Entry[];
  start: number;
  end: number;
  strength: number;
}

export interface Reading {
  /** As it was written, and in hiragana. */
  text: string;
  kana: string;
  all: Mention[];
  meant: Mention[];
  /** The telling words that no name accounts for, in hiragana. */
  rest: { word: string; start: number }[];
  /** Where the words that count begin, after any correction. */
  from: number;
}

const IS_KANJI = new RegExp(`[${KANJI}]`, "u");
const IS_KATAKANA = new RegExp(`[${KATAKANA}]`);
const TELLING = new RegExp(`[${KANJI}]+|[ァ-ヺ][${KATAKANA}]+|[a-z]+`, "gu");
const HONOURED = cue(`^${HONORIFIC}`);
const OPENS_A_WORD = cue(
  `(?:^|[^ぁ-ん]|[のはをにとがもでへやたるお]|から|って|なくて?|${FILLER}|やっぱり?|たぶん|きっと)$`,
);
const CLOSES_A_WORD = cue(`^(?:$|[^ぁ-んー]|[のはをにとがもでへやだかねよ]|って|じゃ|なら|なん|より|${HONORIFIC})`);
const ASIDE = "(?:の(?:こと|ほう|方|話|件)|について)?";
const REJECTS = cue(
  `^${ASIDE}(?:(?:じゃ|では?)(?:な[いく]|ありません)(?!です[かよね]|ん|の(?:$|、|か|で)|か(?!ら|った)|でしょう|だろう)|じゃなかった|以外|より|の[代か]わり|[はも](?:もう|どうでも)?(?:いい|違|ちが|やめ|後|あと|置いと|おいと|さておき|関係な|無関係|犯人(?:じゃ|では)な|やって(?:い)?な|無実|シロ|除)|を?除|抜き)`,
);
const CORRECTS = cue(`^.*(?:${CORRECTION}|(?:じゃ|では)なくて?、?)(?=.)`);
const MODIFIES = cue("^(?:の|に(?:あ|い|置|落|掛|かか|入|つい|付)|で(?:見|み)つ|から|が(?:持|使|書))[^、]*$");

export const tellingWords = (text: string): string[] =>
  (tidy(text).match(TELLING) ?? []).map(kanaOf).filter((word) => !LIGHT.has(word));

/** A short name may be only letters of another word: the 金 of 金庫, the いす of ういすきー. */
function standsAlone(text: string, start: number, end: number): boolean {
  const [name, before, after] = [text.slice(start, end), text.slice(0, start), text.slice(end)];
  const isHiragana = /^[ぁ-んー]+$/.test(name);
  if (isHiragana)
    return (
      name.length > 3 ||
      (OPENS_A_WORD.test(before) &&
        CLOSES_A_WORD.test(after) &&
        !(IS_KANJI.test(before.at(-1) ?? "") && /^[いくしたかま]/.test(name)))
    );
  if (/^[ァ-ヺー]+$/.test(name))
    return name.length > 3 || !(IS_KATAKANA.test(before.at(-1) ?? "") || IS_KATAKANA.test(after[0] ?? ""));
  if (name.length > 1) return true;
  const beside = [before.match(new RegExp(`[${KANJI}]+$`, "u")), after.match(new RegExp(`^[${KANJI}]+`, "u"))];
  return (
    HONOURED.test(after) ||
    beside.every((run) => !run || /^(?:以外|全体|周辺|付近|自体|枠|際|辺|[一二三]度)$/.test(run[0]))
  );
}

function mentionsIn(text: string, kana: string, entries: readonly Entry[]): Mention[] {
  const found: Mention[] = [];
  for (const entry of entries) {
    for (const [name, strength] of namesOf(entry)) {
      for (let start = kana.indexOf(name); start >= 0; start = kana.indexOf(name, start + 1)) {
        const end = start + name.length;
        if (standsAlone(text, start, end)) found.push({ entries: [entry], start, end, strength });
      }
    }
  }
  // The longest, then the strongest, claim on each stretch is kept.
  const kept: Mention[] = [];
  for (const mention of found.sort((a, b) => b.end - b.start - (a.end - a.start) || b.strength - a.strength)) {
    const outer = kept.find(({ start, end }) => start <= mention.start && mention.end <= end);
    if (!outer) kept.push(mention);
    else if (outer.end - outer.start === mention.end - mention.start && outer.strength === mention.strength)
      outer.entries.push(...mention.entries);
  }
  return kept
    .map((each) => ({ ...each, end: each.end + (HONOURED.exec(kana.slice(each.end))?.[0].length ?? 0) }))
    .sort((a, b) => a.start - b.start)
    .filter((each, at, all) => at === 0 || each.end > (all[at - 1]?.end ?? 0));
}

export function read(words: string, entries: readonly Entry[]): Reading {
  const text = tidy(words).replaceAll(" ", "");
  const kana = kanaOf(text);
  const all = mentionsIn(text, kana, entries);
  const corrected = CORRECTS.exec(kana)?.[0].length ?? 0;
  const from = all.some(({ start, end }) => start < corrected && corrected < end) ? 0 : corrected;
  const meant = all.filter(({ start, end }) => start >= from && !REJECTS.test(kana.slice(end)));
  const blank = (some: string): string => "_".repeat(some.length);
  const masked = all
    .reduce((left, { start, end }) => left.slice(0, start) + "_".repeat(end - start) + left.slice(end), text)
    .replace(new RegExp(`${FILLER}|以外`, "gu"), blank);
  const rest = [...masked.matchAll(TELLING)]
    .map(({ 0: word, index }) => ({ word: kanaOf(word), start: index }))
    .filter(({ word, start }) => start >= from && !LIGHT.has(word));
  return { text, kana, all, meant, rest, from };
}

export const among = (mentions: readonly Mention[], group: readonly Entry[]): Mention[] =>
  mentions
    .map((mention) => ({ ...mention, entries: mention.entries.filter((entry) => group.includes(entry)) }))
    .filter(({ entries }) => entries.length > 0);

/** In 台所の瓶 the kitchen only says which bottle. */
export const modifies = ({ kana }: Reading, { end }: Mention, next: { start: number }): boolean =>
  next.start === end || (next.start > end && MODIFIES.test(kana.slice(end, next.start)));

/** Picks among these names. Undefined if there are none. */
export function chooseNamed(reading: Reading, mentions: readonly Mention[]): Match | undefined {
  if (mentions.length === 0) return undefined;
  // 山田一郎さん names one person twice, even in a family of 山田.
  const common = mentions[0]?.entries.filter((entry) => mentions.every(({ entries }) => entries.includes(entry))) ?? [];
  const heads = mentions.filter(
    (each, at) => !mentions.slice(at + 1, at + 2).some((next) => modifies(reading, each, next)),
  );
  return oneOf(common.length > 0 ? common : [...new Set(heads.flatMap(({ entries }) => entries))]);
}

/** True of 台所の包丁 and 店主の妻: the name only leads to a word that is not known. */
export function leadsElsewhere(reading: Reading, mention: Mention): boolean {
  const isOwn = (word: string): boolean =>
    mention.entries.some((entry) => [...namesOf(entry).keys()].some((name) => name.includes(word)));
  return reading.rest.some(
    ({ word, start }) =>
      !isOwn(word) &&
      /^(?:の(?:[中上下奥横隣]の)?お?|にある|にあった)?$/.test(reading.kana.slice(mention.end, start)) &&
      start >= mention.end,
  );
}

/** For a phrase with no whole name in it: part of one. */
export function choosePartly(reading: Reading, entries: readonly Entry[]): Match {
  if (reading.all.some(({ start }) => start >= reading.from)) return NOTHING;
  const bare = reading.kana.slice(reading.from).replace(/^[あこそ]の|(?:について|のこと|です|さん|[をはに]).*$/g, "");
  const words = reading.rest.length > 0 ? reading.rest.map(({ word }) => word) : bare.length > 2 ? [bare] : [];
  const has = (entry: Entry, word: string): boolean => entry.names.some((name) => kanaOf(name).includes(word));
  const touched = entries.filter((entry) => words.some((word) => has(entry, word)));
  const isInLabel = (entry: Entry): boolean => words.every((word) => kanaOf(entry.label).includes(word));
  const described = touched.filter((entry) => words.every((word) => has(entry, word)));
  const best = described.some(isInLabel) ? described.filter(isInLabel) : described;
  const isSure = best.length > 0 && words.join("").length > 1 && !/ない|なく|ません|以外/.test(bare);
  return isSure ? oneOf(best) : { unsure: "not_understood", near: touched };
}
