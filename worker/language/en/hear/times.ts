/** Times of day, as people say them. */

import { fold } from "../../../../case/format/words.ts";

const HOURS = "twelve one two three four five six seven eight nine ten eleven".split(" ");
const HOUR = `(?:${HOURS.join("|")}|\\d{1,2}|midnight|noon|midday)`;
const MINUTES: Record<string, number> = {
  five: 5,
  ten: 10,
  quarter: 15,
  fifteen: 15,
  twenty: 20,
  half: 30,
  thirty: 30,
  "forty five": 45,
  forty: 40,
  fifty: 50,
};
const SOME = `(?:${Object.keys(MINUTES).join("|")})`;
const TIME = new RegExp(
  `\\b(?:(?<offset>${SOME}) (?<side>past|after|to) )?(?<hour>${HOUR})(?:[:. ,]+(?<minutes>\\d\\d|${SOME}))? ?(?<half>[ap]m)?\\b`,
);

export function hearTimes(text: string): number[] | undefined {
  // The "one" of "no one" and "each one" is no hour.
  const { offset, side, hour, minutes, half } =
    TIME.exec(fold(text).replace(/\b(?:no|each|every|any|which|that|the) one\b/g, ""))?.groups ?? {};
  if (!hour) return undefined;
  const written = /^\d/.test(hour) ? Number(hour) : Math.max(0, HOURS.indexOf(hour));
  const shift =
    (MINUTES[offset ?? ""] ?? 0) * (side === "to" ? -1 : 1) + (MINUTES[minutes ?? ""] ?? Number(minutes ?? 0));
  const [isMorning, isLater] = [
    half === "am" || hour === "midnight",
    half === "pm" || /noon|midday/.test(hour) || written > 12,
  ];
  const halves = isMorning ? [0] : isLater ? [12] : [0, 12];
  return halves.map((each) => (60 * ((written % 12) + each) + shift + 1440) % 1440);
}
