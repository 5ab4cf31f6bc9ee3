/** How Japanese is compared: one width, and one kana. */

import { toHiragana } from "wanakana";

export const KANJI = "\\p{sc=Han}々";
export const KATAKANA = "ァ-ヺー";

/** As long as the text, so that a position in one is a position in the other. */
export const kanaOf = (text: string): string =>
  text.replace(/[ァ-ヴ]+/g, (run) => toHiragana(run, { passRomaji: true, convertLongVowelMark: false }));

/** One width, no quotation marks, and 、 for every pause. A space stays, as it may be all that parts two words. */
export const tidy = (text: string): string =>
  text
    .replace(/[…‥]+/g, "、")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[「」『』"“”()・〜~\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/\s*(?:[、。,!?]|\.(?!\d))[\s、。,.!?]*/g, "、")
    .replace(/\s+/g, " ")
    .replace(/^[ 、]+|[ 、]+$/g, "");

/** Tidied, in hiragana and with no spaces: what a cue is tried on. */
export const plain = (text: string): string => kanaOf(tidy(text)).replaceAll(" ", "");

/** A pattern for plain text, which may be written with katakana. */
export const cue = (source: string, flags = ""): RegExp => new RegExp(kanaOf(source.replace(/\s+/g, "")), `u${flags}`);

export const whole = (source: string): RegExp => cue(`^(?:${source})$`);

export const HONORIFIC = "(?:さん|さま|様|氏|先生|せんせい|くん|君|ちゃん|殿|夫人|嬢)";

/** What a sentence may open with that asks for nothing. */
export const FILLER =
  "(?:え[ーえ]*っ?とー?|あのー|あのう|うーん|んー|それじゃあ?|じゃあ|それでは|それなら|だったら|とりあえず|ひとまず|まずは?|次[はに]|つぎ[はに]|今度は|こんどは|続いて|それから|ところで|ちなみに|ちょっと|そろそろ|試しに|念のため|アレクサ|あれくさ|(?:あの|えー|あ|では|じゃ|よし|さて|さあ|ねえ|なあ|おい|あと|で|すみません|なるほど)(?=、))、?";

/** What follows one of these replaces what came before. */
export const CORRECTION =
  "(?:(?:^|、)(?:いや|いえ|ううん|違う|ちがう|違った|ごめん|訂正|間違えた|まちがえた|間違えました|じゃなくて|じゃなかった|ではなく|そうじゃなくて|待って)、|、(?:じゃなくて|ではなくて?)|いややっぱり?|(?:^|、)やっぱり?、?|(?:^|、)いや(?=[^ぁ-ん]))";

/** What a choice or a round is counted with, and a time is told in. */
const NUMERALS = "〇一二三四五六七八九";

/** 二十三 is 23, and 四七一九 is 4719. */
export function withDigits(text: string): string {
  return text.replace(/[〇零一二三四五六七八九十百千]+/g, (run) => {
    const digits = run.replace(/[^十百千]/g, (each) => `${Math.max(0, NUMERALS.indexOf(each))}`);
    if (/^\d+$/.test(digits)) return digits;
    const terms = [...digits.matchAll(/(\d?)([十百千])|(\d)/g)];
    return `${terms.reduce((sum, [, times, unit = "", ones]) => sum + Number(ones ?? Number(times || 1) * 10 ** ("十百千".indexOf(unit) + 1)), 0)}`;
  });
}
