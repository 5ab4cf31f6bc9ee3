import type { Part } from "../../../case/format/types.ts";
import type { Scene } from "../../engine/reading.ts";
import { asGiven, chooseUnnamed, type Heard, leftOver, oneOf, read } from "./choose.ts";
import { INSTRUMENTS, PRONOUNS } from "./english.ts";
import { areJoined, prepositionBefore } from "./grammar.ts";
import { candidatesOf } from "./lexicon.ts";
import { hearSuspect } from "./people.ts";
import { parsePhrase } from "./phrase.ts";

const STRAY_WORD = 0.4;
const CLEAR_LEAD = 1.5;

/** Methods and motives are told as little stories, so every word of one counts toward a reading. */
export function hearPart(scene: Scene, part: Part, text: string): Heard {
  if (part === "culprit") return hearSuspect(scene, text, true);
  const options = candidatesOf(scene.frame, part);
  const given = asGiven(text, options);
  if (given) return given;

  const phrase = parsePhrase(text);
  const tight = { ...phrase, tokens: phrase.tokens.filter(({ word }) => !PRONOUNS.has(word)) };
  const [whole, closed] = [phrase, tight].map((each) => read(each, options, scene.frame.lookalikes));
  const covered = ({ all }: NonNullable<typeof whole>): number =>
    all.reduce((sum, { start, end }) => sum + end - start, 0);
  // "Shut him in" should meet both "shut him in" and "shut in".
  const reading = (whole && closed && covered(closed) > covered(whole) ? closed : whole) as NonNullable<typeof whole>;
  const { tokens, meant, rejected } = reading;

  const scored = options.map((option) => {
    const named = meant.filter(({ candidates }) => candidates.includes(option));
    const weights = named.map((mention) => {
      const words = Math.max(1, tokens.slice(mention.start, mention.end).filter(({ light }) => !light).length);
      // In "hit him with the jug", the jug matters less than the hitting.
      const isInstrument = mention !== meant[0] && INSTRUMENTS.has(prepositionBefore(tokens, mention));
      return words / mention.candidates.length / (isInstrument ? 2 : 1);
    });
    const stray = rejected.includes(option) ? [] : leftOver(reading).filter(({ stem }) => option.vocabulary.has(stem));
    return { option, score: weights.reduce((sum, weight) => sum + weight, stray.length * STRAY_WORD) };
  });
  const top = Math.max(...scored.map(({ score }) => score));
  if (meant.length === 0 && top < 2 * STRAY_WORD) return chooseUnnamed(reading, options);
  const offersBoth = meant.some((mention, index) => {
    const before = meant[index - 1];
    return before && before.candidates[0] !== mention.candidates[0] && areJoined(tokens, before, mention);
  });
  const close = scored.filter(({ score }) => (offersBoth ? score >= top / 3 : score * CLEAR_LEAD > top));
  return oneOf(close.map(({ option }) => option));
}
