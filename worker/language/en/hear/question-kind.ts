/**
 * What kind of question a sentence is, by a weight for each of its words and word pairs. People put one question in too
 * many ways to list. `npm run train` learns the weights from test/hearing/questions.tsv.
 */

import { stem } from "../../../../case/format/words.ts";
import type { QuestionKind } from "./question-features.ts";
import { chancesOf, featuresOf, QUESTION_KINDS } from "./question-features.ts";
import WEIGHTS from "./question-weights.json" with { type: "json" };

export interface KindHeard {
  kind: QuestionKind;
  /** From 0 to 1. */
  confidence: number;
  /** Whether this word speaks for that kind. */
  isCue(word: string): boolean;
}

/** Weights are stored in tenths, and were learned with two features in five left out. */
const SCALE = 0.06;

/** By feature, a whole-number weight for each kind. */
const weightsOf = (feature: string): readonly number[] =>
  Object.hasOwn(WEIGHTS, feature) ? ((WEIGHTS as Record<string, number[]>)[feature] ?? []) : [];

export function kindOfQuestion(said: string): KindHeard {
  const chances = chancesOf(featuresOf(said).map(weightsOf), SCALE);
  const confidence = Math.max(...chances);
  const best = chances.indexOf(confidence);
  return {
    kind: QUESTION_KINDS[best] ?? "other",
    confidence,
    isCue: (word) => (weightsOf(stem(word))[best] ?? 0) >= 8,
  };
}
