/** What a table asks of its host, and who is meant. */

import type { Round } from "../../../../case/format/types.ts";
import { firstNameIn } from "../../first-name.ts";
import type { HostingStep } from "../../surroundings.ts";
import { cue, FILLER, HONORIFIC, plain, whole, withDigits } from "../text.ts";

const OPENING = cue(
  `^(?:${FILLER}|はい、|(?:全員|みんな)(?:そろ|揃)(?:った|いました)(?:ので|から)?、?|準備(?:が)?でき(?:た|ました)(?:ので|から)?、?)+`,
);
const PLEASE =
  "(?:る|う|む|す|ます|ましょう|よう|たい(?:です)?|[てで](?:ください|下さい|くれ)?|です|だ|お願い(?:します)?)?[よね]?";
const DO = `(?:を?(?:し|する)|を)?${PLEASE}`;
const BEGIN = "(?:始め|はじめ|開始(?:し|する)?|スタート(?:し|する)?)";
const OPEN = `(?:[をにへ]?(?:${BEGIN}|進[むみんめも]|すす[むみんめも]|移[るりっろ]|行[くきっこ]|い[くきっこ]|入[るりっろ]|開[くきいけ]|し|する)?)${PLEASE}`;

/** A step cannot be taken back, and a table talks all the time, so one moves the game only as the whole sentence. */
const MOVES: [RegExp, HostingStep][] = [
  [whole(`(?:ゲームを?)?${BEGIN}${PLEASE}`), { type: "round", round: 1 }],
  [whole(`(?:次|つぎ)(?:のラウンド)?${OPEN}|先[にへ]進[むみんめも]${PLEASE}|進め${PLEASE}`), { type: "next" }],
  [whole(`投票${OPEN}`), { type: "vote" }],
  [
    whole(
      `(?:投票を?)?(?:締め?切[るりっろ]?|しめき[るりっろ]|締め|集計|開票)${DO}|投票を?(?:終了|終え|終わ[りる]|閉じ)${DO}`,
    ),
    { type: "close" },
  ],
  [
    whole(
      `(?:時間を?|ラウンドを?)?(?:あと|もう)?(?:[5五]分|少し)?(?:延長|延ば[しす]|のば[しす])${DO}|(?:あと|もう)(?:[5五]分|少し)(?:時間を?)?(?:ください|ほしい|欲しい|ちょうだい)?|(?:もっと)?時間[をが](?:ください|ほしい|欲しい|足りない)`,
    ),
    { type: "extend" },
  ],
];
const ROUND = whole(
  `(?:第?(\\d+)(?:番目の|つ目の)?ラウンド目?|ラウンド(\\d+)|(\\d+)|(最初|最後|最終)の?ラウンド)${OPEN}`,
);
const RELEASE = whole(
  `(?:(.+?)の)?(?:カード|手札)を?(?:解放|開放|(?:全部|すべて)公開|手放[しす]|場に出[しす])${DO}|(?:(.+?)を)?解放${DO}`,
);
const WITHOUT = whole(
  `(?!誰|だれ)(.{1,14}?)[はを]?(?:(?:抜き|ぬき|なし)で(?:進め|続け|始め)?|待たずに(?:進め|続け)?|飛ば[しす]|外[しす]|スキップ)${DO}|(?!誰|だれ)(.{1,14}?)[はが](?:帰りました|帰った|抜けました|抜けた|退席しました|離席中|いなくなった|いなくなりました)(?:です)?`,
);

/** These only read, so a word is enough. The first to fit wins. */
const READINGS: [RegExp, "invite" | "revealed" | "again" | "status" | "television" | "continue" | "scores"][] = [
  [cue("テレビ|tv|大画面|共有画面|大きな画面|モニター"), "television"],
  [cue("得点|点数|スコア|成績|順位|目標"), "scores"],
  [cue("^(?:読み上げを)?(?:続き|つづき|続け|つづけ)|どこまで"), "continue"],
  [cue("コード|リンク|招待|qr|参加(?:方法|の仕方|するには)|どうやって参加"), "invite"],
  [cue("公開|カード"), "revealed"],
  [cue("もう[一1][度回]|もういちど|繰り返|読み直"), "again"],
  [cue("誰|だれ|状況|状態|何人|そろ|揃|準備|時間|何分|残り|待|ラウンド|投票|結果|判決|参加"), "status"],
];

export function hearStep(text: string, rounds: readonly Round[]): HostingStep | undefined {
  const spoken = plain(text);
  const said = /^(?:次|つぎ)[はに]/.test(spoken) && MOVES[1]?.[0].test(spoken) ? spoken : spoken.replace(OPENING, "");
  const isQuestion = /[?？]\s*$/.test(text);
  const move = MOVES.find(([pattern]) => pattern.test(said))?.[1];
  const number = ROUND.exec(withDigits(said))?.slice(1).join("");
  const isTitled = ({ title }: Round): boolean =>
    said.startsWith(plain(title)) && whole(OPEN).test(said.slice(plain(title).length));
  const round = number ? Number(number) || (number === "最初" ? 1 : rounds.length) : rounds.findIndex(isTitled) + 1;
  if ((move || round) && !isQuestion) return move ?? { type: "round", round };
  const released = isQuestion ? undefined : RELEASE.exec(said)?.slice(1).join("");
  if (released !== undefined) return { type: "release", words: released };
  const absent = !isQuestion && WITHOUT.exec(said)?.slice(1).join("");
  if (absent) return { type: "without", words: absent };
  const type = READINGS.find(([pattern]) => pattern.test(said))?.[1];
  return type === "revealed" ? { type, words: text } : type && { type };
}

const BEFORE_A_NAME = "(?:^|[、はがをにとのも])";
const AFTER_A_NAME = `(?:$|[、はがをにとのもでへ]|抜き|なし|${HONORIFIC})`;

/** The seats that these words could name: by the whole name, or else by the family or the given name. */
export function hearPlayers(text: string, names: readonly string[]): number[] {
  const said = plain(text).replace(/^.*(?:じゃ|では)なくて?/, "");
  // 山田太郎 is neither 山田 花子 nor 太, so a name has to be a whole word.
  const isSaid = (name: string): boolean =>
    cue(`${BEFORE_A_NAME}${plain(name).replace(/[^\p{L}\p{M}\p{N}]/gu, ".")}${AFTER_A_NAME}`).test(said);
  const bare = said.replace(cue(`${HONORIFIC}?(?:の.*)?$`), "");
  const readings = [
    isSaid,
    (name: string): boolean => name.split(" ").some(isSaid),
    (name: string): boolean => bare.length > 1 && (plain(name).startsWith(bare) || plain(name).endsWith(bare)),
  ].map((fits) => names.flatMap((name, seat) => (fits(name) ? seat : [])));
  return readings.find(({ length }) => length > 0) ?? [];
}

export const hearName = (text: string): string | undefined =>
  firstNameIn(
    text
      .trim()
      .replace(/^(?:私|わたし|僕|ぼく|俺|名前)は、?(?=.)|(?<=.)(?:です|と申します|といいます|と言います)[。！]?$/g, ""),
  );
