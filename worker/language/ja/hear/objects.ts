import type { Listing } from "../../../../case/format/types.ts";
import type { Match } from "../../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../../matcher/match.ts";
import { discovered, entriesOf, titleOf } from "../../plain/entries.ts";
import type { Surroundings } from "../../surroundings.ts";
import { kindAskedFor } from "../kinds.ts";
import { cue } from "../text.ts";
import { among, chooseNamed, choosePartly, leadsElsewhere, type Reading, read } from "./reading.ts";

const THE_BODY = "遺体";
const POINTS = cue(
  "(?:^|、)(?:[あこそ]れ(?!から|では|じゃ|で)|[こそ]こ|あそこ|さっきの|今の|今見つけた|もう一[度回]|同じもの)",
);

export const pointsAtAThing = ({ kana, all, rest }: Reading): boolean =>
  POINTS.test(kana) && all.length === 0 && rest.length === 0 && !/(?:じゃ|では)な|以外/.test(kana);

/** People search bodies and examine doors, so each kind is heard where the other is asked for. */
export function hearObject(around: Surroundings, text: string, wanted: "thing" | "place"): Match {
  const { places, people, victim } = entriesOf(around.frame);
  const things = discovered(around, "things");
  const [first, second] = wanted === "thing" ? [things, places] : [places, things];
  const given = asGiven(text, first);
  if (given) return given;

  const objects = [...first, ...second];
  const reading = read(text, [...objects, ...people, ...victim]);
  // A word that is both a place and a thing is the one that was asked for.
  const mentions = among(reading.meant, objects).map((each) => among([each], first)[0] ?? each);
  const last = mentions.at(-1);
  const named = chooseNamed(reading, mentions);
  if (named && last) {
    const isPlace = last.entries.every((entry) => places.includes(entry));
    const isUnknownPart =
      leadsElsewhere(reading, last) && (isPlace || reading.rest.some(({ start }) => start === last.end));
    if (!isUnknownPart) return named;
    const part = choosePartly({ ...reading, all: [] }, things);
    return part.id === undefined ? { unsure: "not_understood", near: [...part.near, ...last.entries] } : part;
  }
  const isOfTheBody = among(reading.meant, victim).length > 0 ? reading.rest.length === 0 : /死因|傷/.test(text);
  if (isOfTheBody && text !== THE_BODY) return hearObject(around, THE_BODY, "thing");
  if (pointsAtAThing(reading)) return oneOf(objects.filter(({ id }) => id === around.focus.subjects[0]));
  if (reading.all.length > 0 && reading.rest.length === 0) return NOTHING;
  const partly = choosePartly(reading, first);
  return partly.id === undefined && partly.near.length === 0 ? choosePartly(reading, second) : partly;
}

export function hearCase(shelf: readonly Listing[], text: string): Match {
  const titles = shelf.map(titleOf);
  const reading = read(text, titles);
  const byLength = shelf.toSorted((a, b) => a.minutes - b.minutes);
  const kind = kindAskedFor(text);
  const described = /短い|手軽/.test(text)
    ? byLength[0]
    : /長い/.test(text)
      ? byLength.at(-1)
      : shelf.find((each) => each.kind === kind);
  return (
    asGiven(text, titles) ??
    titles.filter(({ id }) => id === reading.kana).map(({ id }): Match => ({ id }))[0] ??
    chooseNamed(reading, reading.meant) ??
    (described && { id: described.id }) ??
    choosePartly(reading, titles)
  );
}
