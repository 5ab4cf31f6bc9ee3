import { type Candidate, STRENGTH } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../../matcher/match.ts";
import { isCovered } from "../../matcher/mentions.ts";
import type { Token } from "../../matcher/spelling.ts";
import type { Surroundings } from "../../surroundings.ts";
import { bestDescribed, chooseNamed, chooseUnnamed, leftOver, type Reading, read } from "./choose.ts";
import { prepositionBefore } from "./grammar.ts";
import { candidatesOf } from "./lexicon.ts";
import { type Phrase, parsePhrase } from "./phrase.ts";
import { DESCRIBES, GENDER_NOUNS, KILLS, NEARBY, OTHER, POINTS_BACK, PRONOUNS, REJECTS } from "./word-lists.ts";

/** "The woman", "her", "the other one": undefined if the phrase has no such word. `recent` is newest first. */
export function chooseByPronoun(
  { words }: Phrase,
  reading: Reading,
  people: readonly Candidate[],
  recent: readonly string[],
): Match | undefined {
  const { tokens, all, rejected } = reading;
  const at = tokens.findLastIndex(({ word }, index) => GENDER_NOUNS.has(word) && !isCovered(index, all));
  // In "he's our man", the pronoun does the pointing.
  const noun = /^s?he$/.test(words[0] ?? "") ? undefined : GENDER_NOUNS.get(tokens[at]?.word ?? "");
  const gender =
    noun ??
    PRONOUNS.get(words.findLast((word, index) => PRONOUNS.has(word) && !KILLS.test(words[index - 1] ?? "")) ?? "");
  const other = words.some(
    (word, index) => OTHER.has(word) && !/^(?:question|thing|go|word|try)/.test(words[index + 1] ?? ""),
  );
  const same = words.some((word) => POINTS_BACK.has(word) && word !== "it");
  if (!gender && !other && !same) return undefined;

  const fitting = people.filter(
    (each) => !rejected.includes(each) && (!gender || gender === "they" || each.pronoun === gender),
  );
  const details = leftOver(reading).filter(({ word }) => !GENDER_NOUNS.has(word) && !OTHER.has(word));
  const described = bestDescribed(fitting, details);
  const unknown = details.filter(
    ({ stem, word }) => !REJECTS.has(word) && !described.some(({ vocabulary }) => vocabulary.has(stem)),
  );
  // "The delivery man" and "her husband" are somebody else.
  const isAnother = (token: Token): boolean =>
    noun
      ? (tokens[at - 1] === token && !DESCRIBES.has(token.word)) ||
        (tokens[at]?.possessive === true && tokens[at + 1] === token)
      : token.determiner !== undefined || !gender;
  if (unknown.some(isAnother)) return undefined;

  const last = recent.map((id) => described.find((each) => each.id === id)).find(Boolean);
  if (other) return oneOf(described.filter((each) => each !== last));
  const negated =
    all.length === 0 &&
    words.some((word, index) => REJECTS.has(word) && (word === "neither" || words.length - index <= 3));
  if (negated) return { unsure: "not_understood", near: [] };
  return oneOf(last && (same || !noun) ? [last] : described);
}

export function hearSuspect({ frame, focus }: Surroundings, text: string, accusing = false): Match {
  const suspects = candidatesOf(frame, accusing ? "suspects" : "people");
  const given = asGiven(text, suspects);
  if (given) return given;
  const phrase = parsePhrase(text);
  const reading = read(phrase, [...suspects, ...candidatesOf(frame, "victim")], frame.lookalikes, accusing);
  const describesAnother = reading.meant.every((mention) => {
    const before = reading.tokens.slice(0, mention.start);
    const preposition = prepositionBefore(reading.tokens, mention);
    const isPlaceName = mention.strength === STRENGTH.slip && before.some(({ word }) => word === "from");
    return (NEARBY.has(preposition) || isPlaceName) && before.some(({ word }) => GENDER_NOUNS.has(word));
  });
  const named = describesAnother ? undefined : chooseNamed(reading, [suspects]);
  if (named) return named;
  if (!describesAnother) return chooseByPronoun(phrase, reading, suspects, focus.suspects) ?? NOTHING;
  const remaining = suspects.filter((each) => !reading.rejected.includes(each));
  const unnamed = reading.rejected.length > 0 ? { ...NOTHING, near: remaining } : chooseUnnamed(reading, suspects);
  return chooseByPronoun(phrase, reading, suspects, focus.suspects) ?? unnamed;
}
