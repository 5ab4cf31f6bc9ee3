import { VICTIM } from "../../../../case/format/rules.ts";
import type { Listing } from "../../../../case/format/types.ts";
import type { Candidate } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import { asGiven, NOTHING, oneOf } from "../../matcher/match.ts";
import type { Mention } from "../../matcher/mentions.ts";
import { bySound } from "../../matcher/mentions.ts";
import type { Surroundings } from "../../surroundings.ts";
import { chooseNamed, chooseUnnamed, leftOver, namesSomethingElse, type Reading, read } from "./choose.ts";
import { prepositionBefore } from "./grammar.ts";
import { candidatesOf, titleOf } from "./lexicon.ts";
import { parsePhrase } from "./phrase.ts";
import { SPELLING } from "./spelling.ts";
import { ASKS_OF_THE_BODY, OTHER, POINTS_AT_A_THING, PRONOUNS, SELF, THE_BODY } from "./word-lists.ts";

export function discovered(around: Surroundings, group: "things" | "topics"): Candidate[] {
  return candidatesOf(around.frame, group).filter(({ id }) => around.known.has(id));
}

/** "The fire plays" has a fire in it, but sounds more like a fireplace. */
function unlessMisheard({ tokens }: Reading, id: string, candidates: readonly Candidate[]): Match {
  const [nearest] = bySound(SPELLING, tokens, candidates).nearest;
  return oneOf(candidates.filter((each) => each.id === id || each === nearest));
}

/** People search bodies and examine doors, so each kind is heard where the other is asked for. */
export function hearObject(around: Surroundings, text: string, wanted: "thing" | "place"): Match {
  const { frame, focus } = around;
  const [things, places, victim] = [
    discovered(around, "things"),
    candidatesOf(frame, "places"),
    candidatesOf(frame, "victim"),
  ];
  const [first, second] = wanted === "thing" ? [things, places] : [places, things];
  const given = asGiven(text, first);
  if (given) return given;

  // A light is pointed at what is to be looked at.
  const phrase = parsePhrase(text.replace(/^.*\b(?:shine|point|aim) .+? (?:on|at|into|over|under) /i, ""));
  const reading = read(phrase, [...things, ...places, ...victim], frame.lookalikes);
  const person = reading.all.length === 0 ? read(phrase, candidatesOf(frame, "people"), frame.lookalikes) : undefined;
  // A person is not whatever bears their name.
  if (person?.meant.length && leftOver(person).length === 0) return NOTHING;
  // In "switch it on", the switch is a verb.
  const isVerb =
    reading.all.length === 1 && reading.all[0]?.end === 1 && phrase.words[1] === "it" && phrase.words.length <= 3;
  const last = [...things, ...places].find(({ id }) => id === focus.subjects[0]);
  if (isVerb && last) return oneOf([last]);
  const isOf = (group: readonly Candidate[], { candidates }: Mention): boolean =>
    candidates.every((each) => group.includes(each));
  // In "behind the workshop wall" the place only says which wall, but in "head to the kitchen" the head is a verb.
  const namesBoth =
    reading.meant.some((each) => isOf(places, each)) &&
    reading.meant.some((each) => isOf(things, each) && (each.start > 0 || reading.tokens[0]?.determiner));
  // In "anything odd about the key", only the key is a name.
  const spokenOf = reading.meant.filter((each) => prepositionBefore(reading.tokens, each) === "about");
  if (
    spokenOf.length > 0 &&
    reading.meant[0] !== spokenOf[0] &&
    !reading.tokens[reading.meant[0]?.start ?? 0]?.determiner
  )
    reading.meant = spokenOf;
  // In "watch the video", the watch is a verb.
  const [opening, object] = reading.meant;
  if (
    object &&
    opening?.start === 0 &&
    !reading.tokens[0]?.determiner &&
    object.start === opening.end &&
    reading.tokens[object.start]?.determiner
  )
    reading.meant = reading.meant.slice(1);
  const head = wanted === "place" && namesBoth ? chooseNamed(reading, [[...things, ...places]]) : undefined;
  if (head?.id !== undefined) return head;
  const named = chooseNamed(reading, [first]);
  if (named)
    return named.id !== undefined && (leftOver(reading).length > 0 || reading.all.length > 1)
      ? unlessMisheard(reading, named.id, first)
      : named;
  // Anything more, and the phrase is about a thing not yet found: "the knife in the pantry".
  const bare =
    leftOver(reading).every(({ word }) => SELF.has(word) || /^(?:poor|old|dead)$/.test(word)) &&
    reading.meant.length > 0;
  const instead = bare ? chooseNamed(reading, [second, victim]) : undefined;
  if (instead?.id === VICTIM) return text === THE_BODY ? NOTHING : hearObject(around, THE_BODY, "thing");
  if (instead) return instead;
  if (frame.victim && ASKS_OF_THE_BODY.test(phrase.words.join(" "))) return hearObject(around, THE_BODY, "thing");

  if (reading.all.length > 0 || namesSomethingElse(reading)) return chooseUnnamed(reading, first);
  if (
    phrase.words.some(
      (word) =>
        word !== "them" &&
        PRONOUNS.has(word) &&
        PRONOUNS.get(word) === frame.victim?.pronoun &&
        word === phrase.words.at(-1),
    )
  ) {
    return hearObject(around, THE_BODY, "thing");
  }
  if (!phrase.words.some((word) => POINTS_AT_A_THING.has(word) || /^(?:t?here|again)$/.test(word)))
    return chooseUnnamed(reading, first);
  return last && !phrase.words.some((word, at) => OTHER.has(word) && phrase.words[at + 1] !== "look")
    ? oneOf([last])
    : NOTHING;
}

export function hearCase(shelf: readonly Listing[], text: string): Match {
  const titles = shelf.map(titleOf);
  const reading = read(
    parsePhrase(text),
    titles,
    shelf.flatMap(({ lookalikes }) => lookalikes),
  );
  const byLength = shelf.toSorted((a, b) => a.minutes - b.minutes);
  const extreme = /\b(?:short|quick)est\b/i.test(text)
    ? byLength[0]
    : /\blongest\b/i.test(text)
      ? byLength.at(-1)
      : undefined;
  return (
    asGiven(text, titles) ??
    (extreme && { id: extreme.id }) ??
    chooseNamed(reading, [titles], false) ??
    chooseUnnamed(reading, titles)
  );
}
