/** What a question to a suspect is about when it is more than a name: a hunch said aloud, or a stock question. */

import { leadsOf, peopleOf, speakerOf, subjectOf, VICTIM, waysInto } from "../../../../case/format/rules.ts";
import { stockQuestionNamed, stockTopic } from "../../../../case/format/stock.ts";
import type { Action } from "../../../../case/format/types.ts";
import { nameWords } from "../../../../case/format/words.ts";
import type { Candidate } from "../../matcher/candidate.ts";
import { STRENGTH } from "../../matcher/candidate.ts";
import type { Match } from "../../matcher/match.ts";
import type { Mention } from "../../matcher/mentions.ts";
import type { Surroundings } from "../../surroundings.ts";
import { phrasesHeard } from "./attempts.ts";
import type { Reading } from "./choose.ts";
import { leftOver } from "./choose.ts";
import { candidatesOf } from "./lexicon.ts";
import type { Phrase } from "./phrase.ts";
import { textOf } from "./phrase.ts";
import type { QuestionKind } from "./question-features.ts";
import type { KindHeard } from "./question-kind.ts";
import { ASKING, PRONOUNS } from "./word-lists.ts";

/** A hunch said to someone's face leads where the evidence would, once that evidence is held. */
export function chooseAloud({ frame, known }: Surroundings, phrase: Phrase, listener: string): Match | undefined {
  const leads = frame.leads.filter(
    (lead) => speakerOf(lead) === listener && lead.aloud && phrasesHeard(lead.aloud, phrase).length > 0,
  );
  // A hunch that has been answered gets that answer again, and never some other clue that the same evidence opens.
  const onlyRepeats = (action: Action): boolean =>
    known.has(subjectOf(action)) && leadsOf(frame, action).every((lead) => waysInto(lead, known).length === 0);
  const [way] = [
    ...leads.flatMap((lead) => waysInto(lead, known)),
    ...leads.filter(({ id }) => known.has(id)).flatMap(({ when }) => when.filter(onlyRepeats)),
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

const LIKELY = 0.4;
const WORTH_A_QUESTION = 0.55;
const SURE = 0.75;

/** Other names are only the scenery of these: "you killed him with the poison", "did you hear anything on the stairs". */
const OUTWEIGHS: Partial<Record<QuestionKind, (is: { person: boolean; thing: boolean; object: boolean }) => boolean>> =
  {
    did_you_do_it: () => true,
    why_lie: ({ person }) => !person,
    whom_suspect: ({ person }) => !person,
    what_noticed: ({ person, thing, object }) => !person && !thing && !object,
    last_saw: ({ person, thing }) => !person && !thing,
    what_gain: ({ person, thing }) => !person && !thing,
    about_you: ({ person, thing }) => !person && !thing,
    small_talk: ({ person, thing }) => !person && !thing,
  };

/** The kind of question that was put, as a topic, unless the names in it say that it is about one of them. */
export function chooseByKind(
  around: Surroundings,
  phrase: Phrase,
  reading: Reading,
  listener: Candidate,
  { kind, confidence, isCue }: KindHeard,
): Match | undefined {
  const { frame, focus } = around;
  const [victim] = candidatesOf(frame, "victim");
  const { tokens, meant } = reading;

  if (kind === "other" || confidence < LIKELY) return undefined;

  const others = meant.filter(({ candidates }) => !candidates.some((each) => each === listener || each === victim));
  const isScenery = ({ start, end, candidates, strength }: Mention): boolean => {
    const person = candidates.some(({ pronoun }) => pronoun);
    const thing = candidates.some(({ id }) => frame.things.some((each) => each.id === id));
    if (strength === STRENGTH.slip) return confidence >= SURE && !person;
    // The object of "did you hear the toast" is what is asked about.
    const object = tokens[start]?.determiner === "the" && isCue(tokens[start - 1]?.word ?? "");
    const isPartOfIt = !person && tokens.slice(start, end).every(({ word, light }) => light || isCue(word));
    return (
      isPartOfIt ||
      (confidence >= (person || thing ? SURE : WORTH_A_QUESTION) && !!OUTWEIGHS[kind]?.({ person, thing, object }))
    );
  };
  // "Are you married" belongs to the case's own topic, if it has one.
  const isOwnTopic = kind === "about_you" && others.length > 0 && tokens.length <= 3;
  if (isOwnTopic || !others.every(isScenery)) return undefined;

  // "Did you like him?" is not about the victim if someone else has just been spoken of.
  const isOfAnother = peopleOf(frame).some(
    ({ id, pronoun }) => id === focus.subjects[0] && pronoun === victim?.pronoun,
  );
  if (kind === VICTIM && (isOfAnother || !phrase.words.some((word) => PRONOUNS.get(word) === victim?.pronoun)))
    return undefined;
  // A case with no stock answers may have a clue for asking someone about themselves.
  const { answers } = peopleOf(frame).find(({ id }) => id === listener.id) ?? {};
  const isWrittenAsSelf =
    !answers && leadsOf(frame, { verb: "put", suspect: listener.id, topic: listener.id }).length > 0;
  const question = stockQuestionNamed(kind);
  const id = kind === "about_you" && isWrittenAsSelf ? listener.id : question ? stockTopic(question) : kind;
  return confidence < (question ? WORTH_A_QUESTION : SURE) ? { id, isDoubtful: true } : { id };
}

/** True when a name is one stray word in a sentence about something else. */
export function isStray(reading: Reading, id: string, heard?: KindHeard): boolean {
  const own = reading.meant.filter(({ candidates }) => candidates.some((each) => each.id === id));
  const candidate = own[0]?.candidates.find((each) => each.id === id);
  if (!candidate) return false;
  const unexplained = leftOver(reading).filter(
    ({ word, stem }) => !ASKING.has(word) && !candidate.vocabulary.has(stem),
  );
  const named = own.flatMap(({ start, end }) => reading.tokens.slice(start, end));
  if (own.every(({ strength }) => strength === STRENGTH.slip)) return unexplained.length >= 2;
  const isByLabel = candidate.pronoun || named.some(({ word }) => nameWords(candidate.label).includes(word));
  if (!isByLabel && heard && stockQuestionNamed(heard.kind) && heard.confidence >= LIKELY) return true;
  return unexplained.length >= (isByLabel ? 3 : 1) + named.length;
}
