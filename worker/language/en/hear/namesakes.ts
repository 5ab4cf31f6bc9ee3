/** A family shares a name, and the victim may be one of it. */
import type { Pronoun } from "../../../../case/format/types.ts";
import type { Candidate } from "../../matcher/candidate.ts";
import { type Match, oneOf } from "../../matcher/match.ts";
import { bestDescribed, leftOver, type Reading } from "./choose.ts";

function pronounOf(title: string | undefined): Pronoun | undefined {
  if (/^(?:mr|mister|sir)$/.test(title ?? "")) return "he";
  return /^(?:mrs|ms|miss|missus|madame?)$/.test(title ?? "") ? "she" : undefined;
}

/** The living outrank the victim as a topic, but not by a name that fits both. Undefined if `ranked` stands. */
export function amongNamesakes(
  reading: Reading,
  ranked: Match | undefined,
  living: readonly Candidate[],
  victim: Candidate | undefined,
): Match | undefined {
  if (!ranked || !victim) return undefined;
  const ids = ranked.id === undefined ? ranked.near.map(({ id }) => id) : [ranked.id];
  const chosen = living.filter(({ id }) => ids.includes(id));
  const mentions = reading.meant.filter(({ candidates }) => candidates.some((each) => chosen.includes(each)));
  const [first] = mentions;
  if (!first || !mentions.every(({ candidates }) => candidates.includes(victim))) return undefined;
  // "Genzo Kanda" names the victim twice, in an order that the case does not list.
  const isBeside = reading.meant.some(
    ({ candidates, start, end }) =>
      candidates.length === 1 && candidates[0] === victim && (end === first.start || start === first.end),
  );
  if (isBeside) return oneOf([victim]);
  const family = [...chosen, victim];
  const pronoun = pronounOf(reading.tokens[first.start]?.determiner);
  const titled = family.filter((each) => each.pronoun === pronoun);
  return oneOf(bestDescribed(titled.length > 0 ? titled : family, leftOver(reading)));
}
