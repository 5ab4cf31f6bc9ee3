/** What a question to a suspect is about when it is more than a name: a hunch said aloud, or a stock question. */

import { leadsOf, speakerOf, subjectOf, VICTIM, waysInto } from "../../../../case/format/rules.ts";
import type { StockQuestion } from "../../../../case/format/stock.ts";
import { stockTopic } from "../../../../case/format/stock.ts";
import { nameWords } from "../../../../case/format/words.ts";
import type { Candidate } from "../../matcher/candidate.ts";
import { STRENGTH } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import type { Mention } from "../../matcher/mentions.ts";
import type { Surroundings } from "../../surroundings.ts";
import { wordsHeard } from "./attempts.ts";
import type { Reading } from "./choose.ts";
import { leftOver } from "./choose.ts";
import { candidatesOf } from "./lexicon.ts";
import type { Phrase } from "./phrase.ts";
import { textOf } from "./phrase.ts";
import { stockCueIn } from "./stock.ts";
import { ASKING, ASKS_OF_A_PERSON, POINTS_AT_A_THING, PRONOUNS, SELF } from "./word-lists.ts";

/** A hunch said to someone's face leads where the evidence would, once that evidence is held. */
export function chooseAloud({ frame, known }: Surroundings, phrase: Phrase, listener: string): Match | undefined {
  const leads = frame.leads.filter(
    (lead) => speakerOf(lead) === listener && lead.aloud?.some((words) => wordsHeard(words, phrase)),
  );
  const [way] = [
    ...leads.flatMap((lead) => waysInto(lead, known)),
    ...leads.filter(({ id }) => known.has(id)).flatMap(({ when }) => when.filter((each) => known.has(subjectOf(each)))),
  ];
  return way && { id: subjectOf(way) };
}

/** The phrase with the listener's name read as "you", and, if given, the victim's as "him". */
export function addressed(
  { words }: Phrase,
  { tokens, all }: Reading,
  listener?: Candidate,
  victim?: Candidate,
): string {
  return all.reduce((text, { start, end, candidates }) => {
    const name = new RegExp(`(?:\\b(?:the|mr|mrs|ms|miss) )?\\b${textOf(tokens.slice(start, end))}\\b`);
    const isOwner = tokens[end - 1]?.possessive;
    if (listener && candidates.includes(listener)) return text.replace(name, isOwner ? "your" : "you");
    return victim && candidates.includes(victim) ? text.replace(name, isOwner ? "his" : "him") : text;
  }, words.join(" "));
}

/** Other names are only the scenery of these: "you killed him with the poison", "did you hear anything on the stairs". */
const OUTWEIGHS: Partial<Record<StockQuestion, (isPerson: boolean, isSetting: boolean) => boolean>> = {
  did_you_do_it: () => true,
  why_lie: (isPerson) => !isPerson,
  whom_suspect: (_, isSetting) => isSetting,
  what_noticed: (_, isSetting) => isSetting,
  last_saw: (_, isSetting) => isSetting,
};

export function chooseStock(
  { frame }: Surroundings,
  phrase: Phrase,
  reading: Reading,
  listener: Candidate,
): Match | undefined {
  const [victim] = candidatesOf(frame, "victim");
  const { tokens, meant } = reading;
  const others = meant.filter(({ candidates }) => !candidates.some((each) => each === listener || each === victim));

  const said = addressed(phrase, reading, listener, victim).replace(/^you (?=(?:you|did|do|are|were|wh\w+|how)\b)/, "");
  const cue = stockCueIn(said, listener.pronoun ?? "they");
  if (!cue) return undefined;

  const isScenery = ({ start, end, candidates, strength }: Mention): boolean => {
    const isPerson = candidates.some(({ pronoun }) => pronoun);
    const isInCue = tokens.slice(start, end).some(({ word }) => cue.words.includes(word));
    const isSetting = candidates.every(({ id }) => !frame.things.some((thing) => thing.id === id)) && !isPerson;
    return strength === STRENGTH.slip || (isInCue && !isPerson) || !!OUTWEIGHS[cue.question]?.(isPerson, isSetting);
  };
  // "Are you married" belongs to the case's own topic, if it has one.
  const isOwnTopic =
    cue.question === "about_you" &&
    leftOver(reading).length === 0 &&
    others.length === 1 &&
    frame.topics.some(({ id }) => id === others[0]?.candidates[0]?.id) &&
    tokens.length <= 3;
  if (isOwnTopic || !others.every(isScenery)) return undefined;
  const isWrittenAsSelf = leadsOf(frame, { verb: "put", suspect: listener.id, topic: listener.id }).length > 0;
  const isOfSelf = cue.question === "about_you" && isWrittenAsSelf && cue.words.some((word) => SELF.has(word));
  return { id: isOfSelf ? listener.id : stockTopic(cue.question) };
}

/** "Did you like him?" is about the victim, unless someone else has just been spoken of. */
export function chooseVictim({ frame, focus }: Surroundings, { words }: Phrase): Match | undefined {
  const { victim, suspects } = frame;
  const isMeant =
    victim &&
    words.some((word) => PRONOUNS.get(word) === victim.pronoun) &&
    !suspects.some(({ id, pronoun }) => id === focus.subjects[0] && pronoun === victim.pronoun);
  return isMeant && !words.some((word) => POINTS_AT_A_THING.has(word)) && ASKS_OF_A_PERSON.test(words.join(" "))
    ? { id: VICTIM }
    : undefined;
}

/** True when a name is one stray word in a sentence about something else. */
export function isStray(reading: Reading, id: string): boolean {
  const own = reading.meant.filter(({ candidates }) => candidates.some((each) => each.id === id));
  const candidate = own[0]?.candidates.find((each) => each.id === id);
  if (!candidate) return false;
  const unexplained = leftOver(reading).filter(
    ({ word, stem }) => !ASKING.has(word) && !candidate.vocabulary.has(stem),
  );
  const named = own.flatMap(({ start, end }) => reading.tokens.slice(start, end));
  if (own.every(({ strength }) => strength === STRENGTH.slip)) return unexplained.length >= 2;
  const isByLabel = candidate.pronoun || named.some(({ word }) => nameWords(candidate.label).includes(word));
  return unexplained.length >= (isByLabel ? 3 : 1) + named.length;
}
