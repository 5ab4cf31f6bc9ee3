import type { Part } from "../../../../case/format/types.ts";
import { stem } from "../../../../case/format/words.ts";
import type { Candidate } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../../matcher/match.ts";
import type { Token } from "../../matcher/spelling.ts";
import type { Surroundings } from "../../surroundings.ts";
import { chooseUnnamed, leftOver, namesSomethingElse, type Reading, read } from "../hear/choose.ts";
import { areJoined, prepositionBefore } from "../hear/grammar.ts";
import { candidatesOf } from "../hear/lexicon.ts";
import { hearSuspect } from "../hear/people.ts";
import { type Phrase, parsePhrase } from "../hear/phrase.ts";
import { DEEDS, INSTRUMENTS, PRONOUNS } from "../hear/word-lists.ts";

const STRAY_WORD = 0.4;
const CLEAR_LEAD = 1.5;

const DEED_STEMS = new Set([...DEEDS].map(stem));

/** The same word, or one grown from it: "marry" and "marriage". */
function isKin({ stem: heard }: Token, { vocabulary }: Candidate): boolean {
  const grownFrom = (root: string, word: string): boolean =>
    root.length >= 5 &&
    word.startsWith(root) &&
    /^(?:ag|ur|al|anc|enc|ment|ion|er|ness|i|ing|ed)e?$/.test(word.slice(root.length));
  return vocabulary.has(heard) || [...vocabulary].some((word) => grownFrom(heard, word) || grownFrom(word, heard));
}

/** "With that", just after looking at something. */
function pointedAt(around: Surroundings, part: Part, { words }: Phrase, reading: Reading): Match | undefined {
  const thing = around.frame.things.find(({ id }) => id === around.focus.subjects[0]);
  const points = /^(?:that|this|it|those|these|them)$/.test(words.at(-1) ?? "") && !namesSomethingElse(reading);
  return thing && points && !/\b(?:that|this|it|those|these|them)$/i.test(thing.label)
    ? hearPart(around, part, thing.label)
    : undefined;
}

/** Methods and motives are told as little stories, so every word of one counts toward a reading. */
export function hearPart(around: Surroundings, part: Part, text: string): Match {
  if (part === "culprit") return hearSuspect(around, text, true);
  const options = candidatesOf(around.frame, part);
  const given = asGiven(text, options);
  if (given) return given;

  const phrase = parsePhrase(text);
  const tight = { ...phrase, tokens: phrase.tokens.filter(({ word }) => !PRONOUNS.has(word)) };
  const whole = read(phrase, options, around.frame.lookalikes);
  const closed = read(tight, options, around.frame.lookalikes);
  const covered = ({ all }: Reading): number => all.reduce((sum, { start, end }) => sum + end - start, 0);
  // "Shut him in" should meet both "shut him in" and "shut in".
  const reading = covered(closed) > covered(whole) ? closed : whole;
  const { tokens, meant, rejected } = reading;

  const scored = options.map((option) => {
    const named = meant.filter(({ candidates }) => candidates.includes(option));
    const weights = named.map((mention) => {
      const words = Math.max(1, tokens.slice(mention.start, mention.end).filter(({ light }) => !light).length);
      // In "hit him with the jug", the jug matters less than the hitting.
      const isInstrument = mention !== meant[0] && INSTRUMENTS.has(prepositionBefore(tokens, mention));
      const isAftermath =
        mention !== meant[0] &&
        tokens.slice(meant[0]?.end, mention.start).some(({ word }) => /^(?:then|afterwards?)$/.test(word));
      return words / mention.candidates.length / (isInstrument || isAftermath ? 3 : 1);
    });
    const stray = rejected.includes(option) ? [] : leftOver(reading).filter((token) => isKin(token, option));
    return { option, score: weights.reduce((sum, weight) => sum + weight, stray.length * STRAY_WORD) };
  });
  const top = Math.max(...scored.map(({ score }) => score));
  const foreignDeed = leftOver(reading).some(
    (token) =>
      DEED_STEMS.has(token.stem) &&
      tokens[tokens.indexOf(token) + 1]?.word !== "on" &&
      !options.some((option) => isKin(token, option)),
  );
  if (part === "method" && foreignDeed && meant[0]?.start !== 0) return NOTHING;
  // A motive may be something left undone, but "she did not drown" names no method.
  if (part === "method" && reading.isDoubted) return NOTHING;
  if (reading.all.length === 0 && top === 0)
    return pointedAt(around, part, phrase, reading) ?? chooseUnnamed(reading, options);
  // One stray word is enough for a motive, which has many ways of being put and is read back before it counts.
  if (meant.length === 0 && top < (part === "motive" ? 1 : 2) * STRAY_WORD) return chooseUnnamed(reading, options);
  const offersBoth = meant.some((mention, index) => {
    const before = meant[index - 1];
    return before && before.candidates[0] !== mention.candidates[0] && areJoined(tokens, before, mention);
  });
  const close = scored.filter(({ score }) => (offersBoth ? score >= top / 3 : score * CLEAR_LEAD > top));
  return oneOf(close.map(({ option }) => option));
}
