/** Requests that are about the game and not in it. */

import type { ToolCall } from "../../../base/tool-result.ts";
import { callOf } from "../../calls.ts";
import { cue, kanaOf } from "../text.ts";

type Intent = [cue: RegExp, tool: string, fixed?: ToolCall["arguments"]];

const intent = (source: string, tool: string, fixed?: ToolCall["arguments"]): Intent => [cue(source, "d"), tool, fixed];

/** What may follow a noun that is asked for by itself. */
const WANTED =
  "(?:[をはがも]|って)?、?(?:もう[一1][度回]|全部|全員|ちょっと)?(?:$|振り返|紹介|整理|おさらい|出し|教え|おしえ|見|みせ|みる|聞|きかせ|読|開|確認|知り|表示|一覧|リスト|お願い|ください|どう|何|なに|誰|だれ)";
const A_CASE = "(?:事件|ゲーム|捜査|ミステリー?|シナリオ|シールドケース)";

/** The first to fit wins. A named group becomes the argument of that name. */
const INTENTS: Intent[] = [
  intent("解除コード|(?:事件|シナリオ)を(?:買|購入)", "unlock_case"),
  intent(`ゲームコード|^(?:私の|僕の)?コード${WANTED}`, "get_help", { about: "code" }),
  intent(
    "(?:データ|記録|履歴|アカウント)を?(?:全部|すべて|全て)?(?:消[しすせ去]|削除)|私のことを?忘れ",
    "erase_my_data",
  ),
  intent(
    "^(?<about>告発|質問|ヒント|得点|点数|スコア|セーブ|保存|参加|再開|ログイン|証拠|突きつけ)(?:の(?:仕方|しかた|やり方|方法|使い方|仕組み|ルール)|方|[はを]?どう(?:やって|すれば)|するには|とは|って何|について(?:教え|説明))",
    "get_help",
  ),
  intent("^(?<about>.+?)(?:について)?のヘルプ", "get_help"),
  intent(
    "(?:一番|いちばん|最も)(?:強い|詳しい)ヒント|(?:何をすればいいか|やること)を?(?:はっきり|具体的に)",
    "get_hint",
    { level: 3 },
  ),
  intent(
    "ヒント(?!.*(?:残|何回|いくつ))|行き詰|手詰まり|詰まった|詰んだ|^(?:次は?)?(?:どう|(?:何|なに)を?)(?:すれば|したら|すべき)|手がかり[をが](?:ください|ちょうだい|ほしい|欲しい)|助言|アドバイス",
    "get_hint",
  ),
  intent(
    "^(?:ゲームを|進行を|ここまでを?)?(?:セーブ|保存)|アカウントを?連携|^(?:ログイン|サインイン)",
    "save_progress",
  ),
  intent("戦績|自己ベスト|ベストスコア|ハイスコア|(?:私|僕|これまで|今まで)の(?:記録|成績)", "get_record"),
  intent(
    "ギブアップ|降参|こうさん|^(?:もう)?(?:諦め|あきらめ)(?:る|ます|た|ました|よう)|お手上げ|^(?:もう)?(?:答え|正解|犯人)を教えて",
    "give_up",
  ),
  intent(
    "(?:最初|初め|はじめ|一)から(?:$|やり|始|はじ|遊|もう|プレイ)|やり直|やりなお|リスタート|リセット|^もう[一1](?:度|回)(?:遊|あそ|プレイ|挑戦|やる|やり)|新し[いく](?:ゲーム|捜査)",
    "restart_case",
  ),
  intent("捜索済み", "search_location", { place: "everywhere" }),
  intent("再捜査|捜査を(?:再開|続け)|事件を再開", "reopen_case"),
  intent("告発を?(?:取り[消下]|撤回|やめ|キャンセル)|^(?:撤回|取り下げ)", "withdraw_accusation"),
  intent(`^(?:事件の)?(?:真相|結末|エンディング|解決編|種明かし|答え合わせ)(?:${WANTED}|へ)|本当は何が`, "hear_ending"),
  intent(
    `(?:どんな|[他別]の|ほかの|違う|遊べる)${A_CASE}|${A_CASE}の?(?:一覧|リスト)|(?:何|なに)[がで]遊べ`,
    "list_cases",
  ),
  intent(
    `^(?:容疑者|登場人物|関係者)(?:たち|全員)?(?:の|について)?(?:${WANTED}|を?紹介)|^(?:ここには?)?(?:誰|だれ)がい(?:る|ます)|(?:誰|だれ)[にと](?:話を?)?(?:聞け|話せ|質問でき)|何[をが](?:聞け|質問でき)`,
    "list_suspects",
  ),
  intent("^(?:手口|凶器|殺害方法)の?(?:候補|選択肢|一覧)|どんな手口|^手口(?:$|を教)", "get_accusation_options", {
    part: 2,
  }),
  intent("^動機の?(?:候補|選択肢|一覧)|どんな動機", "get_accusation_options", { part: 3 }),
  intent("選択肢|^(?:告発|犯人)の?候補|誰を告発でき", "get_accusation_options"),
  intent(
    `(?:あと|残り)、?(?:何|なん)(?:回|問)|(?:質問|告発|ヒント)[^、]*(?:残|何回|いくつ)|残りの?(?:質問|回数)|^(?:時間は、?)?(?:あと|残り)、?何分|^残り時間|進み具合|進捗|進行状況|^(?:今の|現在の)?(?:状況|得点|点数|スコア|持ち物|所持品|アイテム)${WANTED}|^(?:今|いま)?何点|^(?:今|いま)?何を持ってい?(?:る|ます)|見落と|調べ残|まだ(?:調べ|見)てい?ない`,
    "get_progress",
  ),
  intent(
    "(?<about>時系列|タイムライン|(?:全員|みんな|皆)の(?:アリバイ|行動|居場所)|.*誰がどこ|.*時.*(?:全員|みんな)は?どこ)",
    "review_notes",
  ),
  intent(
    "^(?:証言[のに])?(?:矛盾|食い違)|^(?:誰|だれ)が(?:嘘|うそ)|(?:嘘|うそ)をついて(?:い)?るのは|(?:嘘|うそ)の一覧",
    "review_notes",
    { about: "lies" },
  ),
  intent("まとめ(?:$|て(?:$|く)|を|る)|要約|おさらい|整理(?:し|する|$)", "review_notes", { about: "summary" }),
  intent(`(?<about>あらすじ|概要|冒頭|導入)${WANTED}`, "review_notes"),
  intent("^(?:手帳|ノート)[でのから]+、?(?<about>.+?)(?:について|のこと|の(?:ページ|ところ)|を)", "review_notes"),
  intent(
    "^(?<about>.+?)(?:について|に関して|に関する)の?、?(?:手帳|メモ|ノート|記録|(?:わか|分か)って(?:い)?ること|(?:わか|分か)ったこと)",
    "review_notes",
  ),
  intent(
    `^(?:これまでの|今までの|集めた)?(?<about>証拠品?|証言)の?(?:一覧|リスト|を(?:確認|見る|見返|見直|読))`,
    "review_notes",
  ),
  intent(
    `^(?:私の|[こそ][これ]までの|今までの|集めた|もう[一1][度回])?(?:(?:手帳|てちょう|ノート|手がかり|手掛かり)${WANTED}|メモを?(?:見返|見直))|(?:わか|分か)(?:ったこと|ってい?ること)`,
    "review_notes",
  ),
  intent(
    "^(?<about>.+?)は、?(?:何|なん)[とて]言って(?:い?た|い?ました)(?:っけ|かな)|^(?<who>.+?)の証言を(?:確認|見返|読み返|もう一度)",
    "review_notes",
  ),
  intent(
    "^どこを(?:調べ|捜索|探|捜)|どこ[にへ]行け|(?:捜索できる|調べられる|探せる|どんな)場所|場所の?一覧|^(?:(?:あたり|辺り|周り|まわり|周囲)を?|部屋を)?見(?:回|まわ|渡)|^(?:捜索|探索)(?:する|します|したい)?$",
    "search_location",
  ),
  intent(
    `^(?:${A_CASE}を?)?(?:始め|はじめ|開始|スタート|再開|遊[ぶびぼ]|あそ[ぶびぼ]|プレイ)[ぁ-ん]*$|^(?:続き|つづき)から|どこまで(?:進|やっ)`,
    "start_case",
  ),
];

const DECLINED = /(?:ない|ません|なくていい|不要|はやめ[ぁ-ん]*)(?:で|です|よ|ください)*$/;

export function matchIntent(sentence: string): ToolCall | undefined {
  const text = sentence.replaceAll(" ", "");
  for (const [pattern, tool, fixed] of INTENTS) {
    const match = pattern.exec(kanaOf(text));
    if (!match) continue;
    // ヒントはいらない asks for none.
    if (DECLINED.test(text.slice(match.index + match[0].length)) && !/[わ分]か/.test(text)) return undefined;
    const span = match.indices?.groups?.about ?? match.indices?.groups?.who;
    return callOf(tool, { about: span && text.slice(...span), ...fixed });
  }
  return undefined;
}

export const declinesIntent = (sentence: string): boolean =>
  DECLINED.test(sentence) && /^(?:まだ)?(?:ヒント|ギブアップ|告発|降参|やり直|リセット|データ)/.test(sentence);
