// Logistic regression over the labelled questions. It is seeded, so the same questions give the same weights.
import { readFileSync } from "node:fs";
import { parsePhrase } from "../../worker/language/en/hear/phrase.ts";
import { chancesOf, featuresOf, QUESTION_KINDS } from "../../worker/language/en/hear/question-features.ts";
import { seeded } from "../support/random.js";

const ROUNDS = 40;
const RATE = 0.15;
/** Leaving features out at random stops one lucky pair of words from carrying a whole example. */
const KEPT = 0.6;

export const WEIGHTS_FILE = new URL("../../worker/language/en/hear/question-weights.json", import.meta.url);

export function readLabelled(name) {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
}

export function learnWeights() {
  const examples = readLabelled("questions.tsv").map(([kind, question]) => ({
    kind: QUESTION_KINDS.indexOf(kind),
    features: featuresOf(parsePhrase(question).words.join(" ")),
  }));
  const uses = Map.groupBy(
    examples.flatMap(({ features }) => features),
    (feature) => feature,
  );
  // A rare word may still say much. A rare pair is mostly chance.
  const useful = [...uses].filter(([feature, { length }]) => length >= (feature.includes(" ") ? 3 : 1));
  const weights = new Map(useful.map(([feature]) => [feature, QUESTION_KINDS.map(() => 0)]));
  const random = seeded(1);
  for (let step = 0; step < ROUNDS * examples.length; step++) {
    const { kind, features } = random.pick(examples);
    const rows = features
      .filter((feature) => weights.has(feature) && random.chance(KEPT))
      .map((each) => weights.get(each));
    const rate = RATE * (1 - step / (ROUNDS * examples.length));
    for (const [each, chance] of chancesOf(rows).entries()) {
      for (const row of rows) row[each] += rate * (Number(each === kind) - chance);
    }
  }
  const inTenths = (row) => row.map((weight) => (Math.abs(weight) < 0.25 ? 0 : Math.round(10 * weight)));
  const rounded = [...weights].map(([feature, row]) => [feature, inTenths(row)]).filter(([, row]) => row.some(Boolean));
  return `{\n${rounded
    .map(([feature, row]) => `${JSON.stringify(feature)}:[${row}]`)
    .sort()
    .join(",\n")}\n}\n`;
}
