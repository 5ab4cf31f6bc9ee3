/** Which notes, or which help, the player asks for. */

import { highest } from "../../plain/entries.ts";
import type { HelpTopic, NotebookView, NotesWanted } from "../../surroundings.ts";
import { hearTimes } from "../numbers.ts";
import { cue, plain, whole } from "../text.ts";
import { headOf, partsOfName } from "./names.ts";
import { tellingWords } from "./reading.ts";

const NOTES: [NotesWanted, RegExp][] = [
  ["everything", whole("全部|ぜんぶ|すべて|全て|(?:すべての|全部の)?(?:手帳|手がかり|手掛かり|ノート)(?:全部)?")],
  ["evidence", whole("(?:すべての|全部の)?(?:証拠品?|物証|見つけた(?:もの|物))")],
  ["testimony", whole("(?:すべての|全部の|みんなの|全員の)?(?:証言|供述|聞いた話)")],
  ["briefing", cue("あらすじ|導入|冒頭|概要|発端|背景|プロローグ|最初の(?:説明|話)|^事件$")],
];

const HELP: [HelpTopic, RegExp][] = [
  ["account", cue("アカウント|ログイン|サインイン|連携|パスワード|復[元旧]")],
  ["joining", cue("参加|招待")],
  ["code", cue("コード|セーブ|保存|再開|中断|続き|つづき|端末|明日")],
  ["accusing", cue("告発|こくはつ|犯人|推理")],
  ["score", cue("得点|点数|スコア|採点|ランク|評価|ポイント|立証")],
  ["hints", cue("ヒント|行き詰|詰ま")],
  ["evidence", cue("証拠|突きつけ|つきつけ|嘘|見せ")],
  ["questions", cue("質問|聞き|尋問|話題")],
];

const VIEWS: [NotebookView, RegExp][] = [
  ["lies", cue("嘘|うそ|矛盾|食い違|くいちが|裏付け|つじつま|辻褄")],
  [
    "timeline",
    cue(
      "時系列|タイムライン|時間順|時刻表|出来事の順|(?:全員|みんな|皆|各自)の(?:アリバイ|行動|居場所)|誰がどこ|アリバイ一覧",
    ),
  ],
  ["summary", cue("まとめ|要約|要点|整理|おさらい|振り返")],
];

const first = <T>(cues: [T, RegExp][], text: string): T | undefined =>
  cues.find(([, pattern]) => pattern.test(plain(text)))?.[0];

export const hearNotesWanted = (text: string): NotesWanted | undefined => first(NOTES, text);
export const hearHelpTopic = (text: string): HelpTopic | undefined => first(HELP, text);
export const hearNotebookView = (text: string): NotebookView | undefined =>
  first(VIEWS, text) ?? (hearTimes(text) && "timeline");

const EVERYWHERE = whole(
  "(?:全部|ぜんぶ|すべて|全て)(?:の(?:場所|部屋))?|(?:現場|部屋)(?:全体|全部|じゅう|中)|あちこち|くまなく|片っ端から",
);

const ONLY_A_VERB = whole("(?:(?:辺|周)りを)?見(?:回|渡)す|身に着ける");

export const isOnlyAVerb = (text: string): boolean => ONLY_A_VERB.test(plain(text));

export const isEverywhere = (text: string): boolean => EVERYWHERE.test(plain(text));

const sharedWith = (words: readonly string[], text: string): number =>
  [...new Set(words)].filter((word) => plain(text).includes(word)).length;

/** Two telling words in common are the least that counts as retelling a note. */
export function nearestNotes(text: string, notes: readonly string[]): number[] {
  const words = tellingWords(text);
  return highest(
    notes.map((note) => sharedWith(words, note)),
    2,
    1,
  );
}

const LONGEST_NAME = 10;

/** For a particular question about words that have been heard: the sentence of them that answers it, with the next. */
export function passageFor(question: string, subject: string, say: string): string | undefined {
  const asked = tellingWords(question).filter((word) => !plain(subject).includes(word));
  const sentences = say.split(/(?<=[。！？])(?![」』！？])/);
  const [at] = highest(
    sentences.map((sentence) => sharedWith(asked, sentence)),
    1,
  );
  return at === undefined || question.length <= LONGEST_NAME ? undefined : sentences.slice(at, at + 2).join("");
}

export const isByName = (words: string, label: string): boolean =>
  words.length <= LONGEST_NAME || sharedWith(tellingWords(label), words) > 0;

export const isNamedIn = (note: string, label: string, bySurname: boolean): boolean =>
  [label, ...(bySurname ? partsOfName(label) : [headOf(label)])].some(
    (name) => name && plain(note).includes(plain(name)),
  );
