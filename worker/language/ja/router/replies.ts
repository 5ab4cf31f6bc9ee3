/** Short replies: yes, no, and the like. Each is the whole sentence. */

import { cue, plain, whole, withDigits } from "../text.ts";

export type ShortReply = "yes" | "okay" | "no" | "unsure" | "more" | "repeat" | "help" | "thanks" | "goodbye" | "hello";

const PLEASE = "(?:を?(?:お願い|おねがい)(?:します)?|ください|下さい|くれ|です|だ|[よね])*";
const YES = `(?:はー?い|ええ|うん|イエス|yes|ok|オーケー|オッケー|もちろん|そうです|そのとおり|その通り|そうして|間違い(?:ない|ありません)|まちがい(?:ない|ありません)|それで(?:いい|合って(?:い?ます|る)|お願いします|(?:行|い)きます)|合って(?:い?ます|る)|お願いします|おねがいします|確定(?:します|して|で)?)${PLEASE}`;

/** The first to fit wins. いいです and 大丈夫 may be a yes or a no, so neither is a yes. */
const REPLIES: [ShortReply, RegExp][] = [
  [
    "more",
    whole(
      `(?:はい、?|うん、?)?(?:(?:続き|つづき)(?:を|は)?(?:どうぞ|聞かせて|読んで|話して|聞く|聞きたい)?|続けて|つづけて|続ける|次へ?|つぎへ?|もっと(?:聞かせて)?|それで|それから|そして|その[先後]は?|[他]には?|ほかには?)${PLEASE}`,
    ),
  ],
  ["yes", whole(`(?:${YES}、?)+`)],
  [
    "okay",
    whole(`(?:いいよ|いいですよ|どうぞ|了解|わかった|わかりました|分かりました|そうしよう|ぜひ|やって)${PLEASE}`),
  ],
  [
    "repeat",
    whole(
      `(?:今のを?|いまのを?)?(?:もう[一1](?:度|回)|もういちど|もういっかい)(?:言って|いって|読んで|聞かせて)?${PLEASE}|繰り返して${PLEASE}|え|えっ|(?:今|いま)?(?:何|なん)(?:て|と|だって)(?:言った|言いました)?[のか]?|(?:よく)?聞(?:こえ|き取れ)(?:なかった|ませんでした)`,
    ),
  ],
  [
    "help",
    cue(
      "^(?:ヘルプ|help|助けて|たすけて)(?:を|くだ|$)|^(?:この)?(?:ゲームの)?(?:遊び方|あそびかた|使い方|操作方法|やり方|ルール)|^(?:何|なに)ができ|どうやって(?:遊|あそ|プレイ)|(?:何|なん)[とて]言えば",
    ),
  ],
  [
    "goodbye",
    whole(
      "さようなら|さよなら|バイバイ|またね|また(?:明日|今度|あとで)|おやすみ(?:なさい)?|(?:今日は)?(?:ここまで|終わり|おわり|終了)(?:にする|にします|します|です)?",
    ),
  ],
  [
    "unsure",
    whole(
      "(?:よく)?(?:わか|分か)(?:らない|りません|んない)(?:です)?|さあ|たぶん|多分|どうかな|どうだろう|どうしよう|うーん",
    ),
  ],
  [
    "no",
    whole(
      `(?:(?:いいえ|いえ|いや|ううん|ノー|no|だめ|違う|違います|ちがう|ちがいます|やめ(?:る|ます|て|た|とく|ておく|ておきます)|キャンセル(?:して|します)?|中止|取り消し|やっぱり?|なし|まだ|(?:ちょっと)?待って|結構|けっこう|いらない|いりません|いいです|(?:何|なん)でもない)${PLEASE}、?)+`,
    ),
  ],
  [
    "thanks",
    whole(
      "(?:どうも)?ありがとう(?:ございます|ございました)?|どうも|なるほど|そうか|そうですか|へえ|ふーん|ふむ|すごい|面白い",
    ),
  ],
  ["hello", whole("こんにちは|こんばんは|おはよう(?:ございます)?|はじめまして|もしもし|やあ")],
];

export const shortReplyIn = (sentence: string): ShortReply | undefined =>
  REPLIES.find(([, pattern]) => pattern.test(plain(sentence)))?.[0];

const ORDINAL = whole(
  `(?:選択肢の?)?(?<place>[1-9]|最初|最後)(?:番目?|つ目|つめ|ばん(?:め)?|個目)?(?:の(?:もの|やつ|選択肢)?)?(?:で|を|に(?:する|します|して))?${PLEASE}`,
);
const COUNTED = ["いちばん|ひとつ", "にばん|ふたつ", "さんばん|みっつ", "よんばん|よっつ", "ごばん|いつつ"];

/** Which of the choices is meant, counted from 0, or -1 for the last. */
export function ordinalIn(sentence: string): number | undefined {
  const said = COUNTED.reduce(
    (text, words, at) => text.replace(new RegExp(`^(?:${words})[め目]?`), `${at + 1}`),
    plain(sentence),
  );
  const place = ORDINAL.exec(withDigits(said.replace(/^一番(?=最)/, "")))?.groups?.place;
  return place ? (place === "最後" ? 0 : Number(place) || 1) - 1 : undefined;
}
