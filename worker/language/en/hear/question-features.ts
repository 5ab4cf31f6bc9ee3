/** What hearing a question's kind and learning its weights have in common. */

import { ALIBI, VICTIM } from "../../../../case/format/rules.ts";
import { STOCK_QUESTIONS } from "../../../../case/format/stock.ts";
import { stem } from "../../../../case/format/words.ts";

export const QUESTION_KINDS = [...STOCK_QUESTIONS, ALIBI, VICTIM, "other"] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** One set of weights serves for a victim or a listener of any gender. */
const SAME: [RegExp, string][] = [
  [
    /\b(?:the|this|that|our) (?:poor |old )?(?:dead |murdered )?(?:victim|deceased|man|woman|guy|fellow|bloke|chap)\b/g,
    "him",
  ],
  [/\b(?:her|his|hers)\b/g, "him"],
  [/\bshe\b/g, "he"],
  [/\b(?:u|ya)\b/g, "you"],
  [/\bwhom\b/g, "who"],
  [/\b(any|some)body\b/g, "$1one"],
];

/** Each stem, each pair of neighbours, each pair with one word between, and how each long word begins. */
export function featuresOf(said: string): string[] {
  const words = SAME.reduce((text, [pattern, word]) => text.replace(pattern, word), said).split(" ");
  const stems = ["^", ...words.map(stem), "$"];
  const pairs = stems.slice(1).map((each, at) => `${stems[at]} ${each}`);
  const skips = stems.slice(2).map((each, at) => `${stems[at]} _ ${each}`);
  const roots = words.filter(({ length }) => length > 5).map((word) => `${word.slice(0, 5)}-`);
  return [...new Set([...stems.slice(0, -1), ...pairs, ...skips, ...roots])];
}

/** The chance of each kind: the softmax of the summed weights. */
export function chancesOf(rows: readonly (readonly number[])[], scale = 1): number[] {
  const scores = QUESTION_KINDS.map((_, kind) =>
    Math.exp(scale * rows.reduce((sum, row) => sum + (row[kind] ?? 0), 0)),
  );
  const total = scores.reduce((sum, score) => sum + score);
  return scores.map((score) => score / total);
}
