/** Moves in the story, found by the verb at the end. What comes before it goes to the server as it was said. */

import { callOf } from "../../calls.ts";
import type { Guessed, Memory } from "../../memory.ts";
import { ask } from "../../plain/answers.ts";
import type { Dialect, Handling, Reader } from "./dialect.ts";
import { isPerson, namesOneOf, personPattern, splitPerson, titleIn } from "./names.ts";

const ADVERBS =
  /(?:もう[一1][度回]|もう少し|もっと|もういちど|詳しく|くわしく|よく|じっくり|ちょっと|少し|念入りに|改めて|再度|しっかり|直接)、?/g;
const ABOUT = /(?:について|に関して|のこと|の件|の話|に対して)?(?:[をはも]|って|と)?[、 ]*$/;

export const objectOf = (words: string): string =>
  words
    .replace(ADVERBS, "")
    .replace(/^[、 ]+/, "")
    .replace(ABOUT, "");

/** 店主に鍵のことを, or 鍵のことを店主に. */
function personAndRest(before: string, memory: Memory): [who: string | undefined, rest: string] {
  const person = personPattern(memory);
  const to = "(?:に対して|の(?:目の)?前に|に向かって|に(?!ついて|関して|あ[るっ]|い[たる])|から|へ)[もは]?、?";
  const text = before.replace(ADVERBS, "");
  const shapes = [
    `^(?<who>(?:.+?(?:じゃ|では)なくて?、?)?(?:[^、をに]{1,8}の)?${person})${to}(?<rest>.*)$`,
    `^(?<rest>.*?(?:を|について|か|と|は|、)、?)(?<who>[^、を]{1,12}?)${to}(?:お?話を)?$`,
    `^(?<who>${person})(?:[とを]|、| |$)(?<rest>(?:お?話を)?|.*(?:について|のことを))$`,
    `^(?<who>(?!どこ|何|誰|いつ)[^、を時]{1,12}?)(?<!最後|本当|の[前後間])${to}(?<rest>.*)$`,
    `^(?<who>${person})[、 ](?<rest>.*)$`,
    `^(?<who>(?:.+?(?:じゃ|では)なくて?、?)?${person})の(?<rest>(?:[^、を]*(?:アリバイ|行動|居場所)|身の上|経歴|お?話)を)$`,
    "^(?<who>[^、を]{1,8})と(?<rest>(?:お?話を)?)$",
  ];
  const { who, rest = text } = shapes.map((shape) => new RegExp(shape, "u").exec(text)?.groups).find(Boolean) ?? {};
  return [who, objectOf(rest.replace(/(?:^|(?<=について))、?(?:お?話|事情|質問)を?$/, ""))];
}

const question: Reader = (before, memory, sentence) => {
  const [who, topic] = personAndRest(
    before
      .replace(/[おご]$/, "")
      .replace(/(?<=世間)$/, "話について")
      .replace(/(?<=と.+)の$/, "について"),
    memory,
  );
  // 窓に傷がないか確かめる is put to nobody.
  if (sentence.startsWith("確", before.length) && !(who && isPerson(who, memory))) return undefined;
  // 本当のことを話してください is said to the suspect, and asks nothing of the game.
  if (!who && memory.listener && /(?:話し|聞かせ)て/.test(sentence.slice(before.length)))
    return ask(memory.listener, sentence);
  if (
    !who &&
    namesOneOf(topic, memory.things) &&
    /テープ|録音|音声/.test(topic) &&
    before.endsWith("を") &&
    !/こと/.test(before)
  )
    return callOf("examine_evidence", { item: topic });
  if (/^同じ(?:こと|質問)?$/.test(topic)) return ask(who, `${memory.last?.call.arguments.topic ?? ""}`);
  return ask(who ?? (topic ? memory.listener : undefined), topic);
};

const show: Reader = (before, memory, sentence) => {
  const confronted = /^(.+?)(?:で|を(?:証拠|根拠|もと|ネタ)に|を使って)、?(.+)を$|^(?<who>.+)を、?(.+)で$/.exec(before);
  if (confronted && /問い詰|追及|追い詰/.test(sentence)) {
    const [, first, second, who, last] = confronted;
    return callOf("present_evidence", { suspect: who ?? second, item: first ?? last });
  }
  const [who, item] = personAndRest(before, memory);
  // 見せてください asks to see it.
  if (!who && /[見み]せて(?:ください|下さい|くれ|ほしい|欲しい|もら|いただ|頂|$)/.test(sentence))
    return callOf("examine_evidence", { item });
  return callOf("present_evidence", { suspect: who ?? memory.listener, item });
};

const search: Reader = (before, memory) => {
  const place = objectOf(before.replace(/(?:の(?:ほう|方))?(?:[にへ]|まで)$/, ""));
  const [who, rest] = splitPerson(place, memory) ?? [];
  return who && /^(?:のところ|に会い)?$/.test(rest ?? "") ? ask(who) : callOf("search_location", { place });
};

export const examine: Reader = (before, memory) => {
  const item = objectOf(before);
  const [who, rest] = splitPerson(item, memory) ?? [];
  if (who && /^の.*(?:アリバイ|行動|居場所|足取り)$/.test(rest ?? "")) return ask(who, "alibi");
  const isPlace = namesOneOf(item, memory.places) && !namesOneOf(item, memory.things) && !/の/.test(item);
  return isPlace || /^(?:全部|すべて|全て|現場全体)$/.test(item)
    ? callOf("search_location", { place: item })
    : callOf("examine_evidence", { item });
};

/** The verb may matter, as in 蓋を持ち上げる, so the server gets it too. */
export const tamper: Reader = (before, memory, sentence) => {
  const isSummoned = /を呼/.test(sentence) && isPerson(objectOf(before), memory);
  if (isSummoned) return ask(objectOf(before));
  return before ? callOf("examine_evidence", { item: sentence }) : undefined;
};

/** 鍵で箱を, in any order. */
export function itemAndTarget(before: string): { item?: string; target?: string } {
  const shapes = [
    /^(?<item>.+?)(?:を使って|を使い|で)、?(?<target>.+?)[をに]$/,
    /^(?<item>.+?)を、?(?<target>.+?)(?:に対して|[にへ])$/,
    /^(?<target>.+?)[にへ]、?(?<item>.+?)を$/,
    /^(?<target>.+?)を、?(?<item>.+?)で$/,
  ];
  return shapes.map((shape) => shape.exec(before.replace(ADVERBS, ""))?.groups).find(Boolean) ?? {};
}

/** Where nothing can be carried, to use one thing on another is to look at the other. */
const EMPTY_HANDED: Record<Handling, Reader> = {
  enter: () => undefined,
  examine,
  take: tamper,
  use(before, memory, sentence) {
    const { target } = itemAndTarget(before);
    return target ? callOf("examine_evidence", { item: target }) : tamper(before, memory, sentence);
  },
};

const play: Reader = (before, memory, sentence) => {
  const wanted = titleIn(before, memory) ?? objectOf(before.replace(/[でに]$/, ""));
  const isACase = titleIn(before, memory) || !memory.kind || /遊|あそ|プレイ/.test(sentence);
  return wanted && isACase && !isPerson(wanted, memory) ? callOf("start_case", { case: wanted }) : undefined;
};

/** Each verb is its stem. The first here to make sense of what comes before it wins. */
const VERBS: [stems: string, read: Reader | Handling][] = [
  ["入力|打ち込|入れ|押[しすそ]|試[しすそ]|合わせ", "enter"],
  [
    "突き[つ付]け|つきつけ|見せ|みせ|提示|示[しすそ]|ぶつけ|問い詰め|追及|追い詰め|伝え|渡[しすそ]|(?<=に(?!ついて|関して).*)(?:聞かせ|読ませ|嗅がせ|[見聞読][いん]?[てで]もら)|差し出",
    show,
  ],
  [
    "聞[いきくこ]|訊[いきくこ]|(?<=[をにて])き[いきくこ]|尋ね|たずね|質問|尋問|事情聴取|聞き込み|問いただ|伺|うかが|聞かせ|問[ういお]|問いかけ|聴取|声を[か掛]け|探りを入れ|話しかけ|(?<![電世])話[しすそ]|(?<!電)話を[しす]|はな[しすそ]|(?<=にお?)会[いうおっ]|(?<=に.+と)言[いうおっ]|(?<=(?:さん|先生|[^ぁ-ん])に[^あ].*[をか])確(?:認|かめ)|聞き出|しゃべ|喋|話があ",
    question,
  ],
  [
    "捜索|探索|そうさく|[探捜][しすそ]|さが[しすそ]|探[るっろり]|漁|見(?:回|まわ|渡)|(?<=[にへ]|まで)(?:行|い)[きくこっ]|向か|移動|(?<=[にへ])(?:入[るりろっ]|戻|上が|登|[降下]り)",
    search,
  ],
  [
    "調べ|しらべ|拝見|目を通|見上げ|見つめ|検査|調査|観察|確認|確かめ|チェック|点検|検[分視死]|見(?![つせ])|(?<=[をく])み(?=[るてたまよ])|読[みむもん]|よ[むん]|覗|のぞ[いきくこ]|眺め|嗅|再生",
    "examine",
  ],
  [
    "手に(?:取|と|入れ)|(?<![きり])取[るりろっ]|(?<=を)と[るりろっ]|拾|ひろ[いうおっ]|持って(?:行|い)|持[つと]|回収|入手|もら[うお]",
    "take",
  ],
  [
    "使|つか[いうおっ]|差し?込|[差挿][しすそ]|入れ|当て|かざ|照ら|こす|擦|塗|引っ[か掛]け|[か掛]け|開け|あけ|外[しすそ]|切[るりろっ]|つつ[いきく]|突[いきく]|釣|落と|回[しすそ]|通[しすそ]|垂ら|はめ|つな[いぎぐげ]|取[るりろっ]|たぐり寄せ|引き寄せ",
    "use",
  ],
  [
    "遊[びぶぼん]|あそ[びぶぼん]|プレイ|始め|はじめ|開始|再開|挑戦|や[るりろ]|(?<=に)(?:する|します)|選[びぶぼん]",
    play,
  ],
  [
    "開[いきくこ]|触|さわ|動か|持ち上げ|めく|裏返|押[しすそ]|引[いきくこ]|叩|振[るりろっ]|つけ|消[しすそ]|飲[みむもん]|食べ|舐め|なめ|呼[びぶぼん]|座[るりろっ]",
    tamper,
  ],
];

const ENDING = "(?<ending>(?:[ぁ-ん]|下さ|お願い|欲し|頂|見(?=[るてたまよ])|行(?=[くきこ])|直[しす]|と思)*)$";
const PATTERNS = VERBS.map(([stems, read]): [RegExp, Reader | Handling] => [new RegExp(`(?:${stems})${ENDING}`), read]);

/** An ending that tells or asks what was done, and requests nothing. */
const REPORTS =
  /(?:[ただ]|ている|てる|ています|てます|でしょう|だろう|はず|(?<!たい)(?:の|ん)です|ませんでした)(?:の|ん|です|だ|だろう|でしょう|こと[はが]?あ[ぁ-ん]+)*[かねよな]*$|(?<!もらえ|いただけ|くれ|頂け)ますか$/;
const FORBIDS =
  /(?:ない(?:で(?:ください|おく)?|です)?|なくて[もい]*(?:です)?|ません|[るうくすむ]な|のはやめ[ぁ-ん]*)よ?$/;

const FOR_CLUES = /(?:[にへ](?:行|い)って|で)、?(?:手がかり|手掛かり|証拠|何か)を?[探捜][すしそ](?:たい|て|ます|う)?$/;
const LEFT_UNDONE =
  /(?:ないでおく|ないでおき|ないでおこ|ないことに|なくて(?:も)?(?:いい|結構)|必要[はも]?(?:ない|ありません)|のは(?:やめ|後|あと))[ぁ-ん]*$/;
const AFTERTHOUGHT = /(?<=[てで])、?(?:(?:その)?(?:反応|様子|顔色|表情)を(?:見|み|うかが|伺|確かめ)|揺さぶ)[ぁ-ん]*$/;

export function matchAction(
  said: string,
  memory: Memory,
  { readers = EMPTY_HANDED }: Dialect,
): Guessed | "forbidden" | undefined {
  if (LEFT_UNDONE.test(said)) return "forbidden";
  const sentence = said.replace(AFTERTHOUGHT, "").replace(FOR_CLUES, "を探す");
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(sentence);
    if (!match || REPORTS.test((match.groups?.ending ?? "").replace(/たい(?:の|ん)?です(?:が|けど)?$/, "たい")))
      continue;
    if (FORBIDS.test(match[0]) && !/くれない$|もらえない$/.test(match[0]))
      return /て(?:い)?(?:ない|ません)/.test(match[0]) ? undefined : "forbidden";
    // Of 台所へ行って瓶を調べる, the later and more exact request is the one meant.
    const before = sentence
      .slice(0, match.index)
      .replace(/^.+?(?:[にへ](?:行|い|戻|入)って|に会って)、?(?=.+[をに])/, (lead) =>
        read === question || read === show ? (/^(.+?)(?:のところ|に会)/.exec(lead)?.[1]?.concat("に") ?? "") : "",
      );
    const call = (typeof read === "string" ? readers[read] : read)(before, memory, sentence);
    if (call) return call;
  }
  return undefined;
}
