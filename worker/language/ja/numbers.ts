/** Digits and times of day, as people say them. */

import { plain, withDigits } from "./text.ts";

const SPOKEN = [
  "ぜろ|れい|まる",
  "いち",
  "にー?",
  "さん",
  "よん|しー?",
  "ごー?",
  "ろく",
  "なな|しち",
  "はち",
  "きゅう|きゅー|く",
];
const ANY_SPOKEN = `(?:しち|${SPOKEN.join("|")})`;
const SPOKEN_RUN = new RegExp(`(?:${ANY_SPOKEN}[、の]?){4,}`, "g");

/** Kanji and kana as figures. Fewer than four kana digits in a row are more likely a word. */
export function inFigures(text: string): string {
  const figureOf = (word: string): string => `${SPOKEN.findIndex((each) => new RegExp(`^(?:${each})$`).test(word))}`;
  return withDigits(plain(text)).replace(SPOKEN_RUN, (run) => run.replace(new RegExp(ANY_SPOKEN, "g"), figureOf));
}

/** 4719, 四七一九, よんなないちきゅう. Undefined unless it is four digits. */
export function hearDigits(text: string): string | undefined {
  const meant = inFigures(text.replace(/を?(?:入力|にゅうりょく).*|にして.*/, ""))
    .replace(/^.*(?:じゃなくて?|ではなくて?)/, "")
    .replace(/4(?:桁|けた)/, "");
  return /^\d{4}$/.exec(meant.replace(/\D/g, ""))?.[0];
}

const TIME =
  /(?<when>午前|午後|深夜|夜中|未明|朝|夕方|夜|晩|昼)?の?(?<hour>\d{1,2})(?:時(?!間)|:)(?:(?<half>半)|(?<minutes>\d{1,2})(?:分(?<before>前)?)?)?/;

export function hearTimes(text: string): number[] | undefined {
  const said = withDigits(plain(text));
  const { when = "", hour, half, minutes, before } = TIME.exec(said)?.groups ?? {};
  if (!hour) return /真夜中/.test(said) ? [0] : /正午/.test(said) ? [720] : undefined;
  const written = Number(hour);
  const shift = half ? 30 : Number(minutes ?? 0) * (before ? -1 : 1);
  const isNight = /夜|晩/.test(when);
  const isEarly = /午前|朝|未明/.test(when) || (isNight ? written % 12 < 6 : !when && written % 24 === 0);
  const hours = written > 12 ? [written] : (isEarly ? [0] : when ? [12] : [0, 12]).map((each) => (written % 12) + each);
  return hours.map((each) => (60 * each + shift + 1440) % 1440);
}
