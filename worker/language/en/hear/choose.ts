import type { Candidate } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import { NOTHING, oneOf } from "../../matcher/match.ts";
import { bySound, findMentions, isCovered, type Mention, respelled } from "../../matcher/mentions.ts";
import type { Token } from "../../matcher/spelling.ts";
import { candidatesIn, dropUnmeant, headsOf, isOnlyLandmark, type Meant } from "./grammar.ts";
import type { Phrase } from "./phrase.ts";
import { SPELLING } from "./spelling.ts";
import { GENDER_NOUNS } from "./word-lists.ts";

export interface Reading extends Meant {
  tokens: Token[];
  /** Every name found, meant or not. */
  all: Mention[];
}

export function read(
  phrase: Phrase,
  candidates: readonly Candidate[],
  lookalikes: readonly string[],
  accusing = false,
): Reading {
  const tokens = respelled(SPELLING, phrase.tokens, candidates, lookalikes);
  const all = findMentions(SPELLING, tokens, candidates, lookalikes);
  return { tokens, all, ...dropUnmeant(tokens, all, accusing) };
}

/** The telling words that no name accounts for. */
export function leftOver({ tokens, all }: Reading): Token[] {
  return tokens.filter((token, index) => !token.light && !isCovered(index, all));
}

/** True if the phrase has a noun of its own, such as "her husband", for which no pronoun can stand. */
export function namesSomethingElse(reading: Reading): boolean {
  const rest = leftOver(reading);
  // A pronoun that opens a run of unknown words is more likely a mishearing than a pointer.
  const opensWithOne = /^(?:that|this|it)$/.test(reading.tokens[0]?.determiner ?? reading.tokens[0]?.word ?? "");
  return (
    (opensWithOne && (rest.length > 0 || /^(?:is|was)$/.test(reading.tokens.at(-1)?.word ?? ""))) ||
    rest.some(({ determiner, word }) => determiner && !GENDER_NOUNS.has(word))
  );
}

/** Those that the most of these words describe. */
export function bestDescribed(candidates: readonly Candidate[], words: readonly Token[]): Candidate[] {
  const hits = candidates.map(({ vocabulary }) => words.filter(({ stem }) => vocabulary.has(stem)).length);
  return candidates.filter((_, index) => hits[index] === Math.max(...hits));
}

/** Picks among the names that were meant. An earlier group outranks a later one. Undefined if none is named. */
export function chooseNamed(
  reading: Reading,
  groups: readonly (readonly Candidate[])[],
  landmarks = true,
): Match | undefined {
  for (const group of groups) {
    const mentions = reading.meant
      .map((mention) => ({ ...mention, candidates: mention.candidates.filter((each) => group.includes(each)) }))
      .filter(({ candidates }) => candidates.length > 0);
    if (mentions.length === 0) continue;
    const heads = headsOf(reading.tokens, mentions);
    // "Lee, the cook" names one person twice, even in a family of Lees.
    const common = candidatesIn(heads).filter((each) => heads.every(({ candidates }) => candidates.includes(each)));
    if (common.length === 0) return oneOf(candidatesIn(heads));
    const best = bestDescribed(common, leftOver(reading));
    const [only] = best;
    const isAside = (mention: Mention): boolean => !!only && isOnlyLandmark(reading.tokens, reading.all, mention, only);
    return landmarks && best.length === 1 && heads.every(isAside)
      ? { unsure: "not_understood", near: best }
      : oneOf(best);
  }
  return undefined;
}

/** For a phrase with no whole name in it: part of one, or the sound of one. */
export function chooseUnnamed(reading: Reading, candidates: readonly Candidate[]): Match {
  if (reading.all.length > 0) return NOTHING;
  const words = leftOver(reading).filter(({ word }) => !GENDER_NOUNS.has(word));
  const touched = candidates.filter(({ vocabulary }) => words.some(({ stem }) => vocabulary.has(stem)));
  const described = touched.filter(({ vocabulary }) => words.every(({ stem }) => vocabulary.has(stem)));
  if (described.length > 0) return oneOf(described);
  const { sure, nearest } = bySound(SPELLING, reading.tokens, candidates);
  return sure ? oneOf(nearest) : { unsure: "not_understood", near: [...new Set([...touched, ...nearest])] };
}

/** A sentence this long, or with this many words unexplained, is too much to guess a topic from. */
export const saysMuchElse = (words: readonly string[], unexplained: number, tooMany = 2): boolean =>
  unexplained >= tooMany || words.length > 8;
