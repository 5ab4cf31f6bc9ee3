/** Which of a suspect's particular replies a question asks for. */

import { oncePer } from "../../../../case/format/once.ts";
import { ALIBI, chatOf, isMet, leadsOf, peopleOf, waysInto } from "../../../../case/format/rules.ts";
import { stockQuestionOf } from "../../../../case/format/stock.ts";
import type { Chat, Person, Suspect } from "../../../../case/format/types.ts";
import type { Surroundings } from "../../surroundings.ts";
import { phrasesHeard } from "./attempts.ts";
import type { Phrase } from "./phrase.ts";
import { parsePhrase, tellingStems } from "./phrase.ts";
import { kindOfQuestion } from "./question-kind.ts";
import { chooseAloud } from "./questions.ts";
import { hearTopic } from "./topics.ts";
import { ASKING, PRONOUNS } from "./word-lists.ts";

const CERTAIN = 0.75;

const stemsOfName = oncePer(({ name }: Person) => tellingStems(name));
const stemsOfEveryName = oncePer(({ name, called }: Person) => tellingStems([name, ...called].join(" ")));
const stemsOfReply = oncePer(({ asked, say }: Chat) => tellingStems(`${asked.join(" ")} ${say}`));

const isNameOf = (person: Person | undefined, stem: string): boolean => !!person && stemsOfEveryName(person).has(stem);

const isMentioned = (person: Person, phrase: Phrase): boolean =>
  phrasesHeard(person.called, phrase).length > 0 || phrase.tokens.some(({ stem }) => stemsOfName(person).has(stem));

const pronounsFor = (person: Person | undefined): string[] =>
  [...PRONOUNS].flatMap(([word, pronoun]) => (pronoun === person?.pronoun ? word : []));

/** An author writes one of someone's names, or "he" for the victim, where a player may say another. */
function withEveryName({ frame }: Surroundings, phrase: Phrase): Phrase {
  const { victim } = frame;
  const named = peopleOf(frame).filter((person) => isMentioned(person, phrase));
  // With anyone else named, "he" may be them.
  const pronouns = named.length > 0 ? [] : pronounsFor(victim);
  const isVictimMeant = victim && (isMentioned(victim, phrase) || phrase.words.some((word) => pronouns.includes(word)));
  const added = [...named.map(({ name }) => name), ...(isVictimMeant ? [victim.name, ...pronouns] : [])];
  return { ...phrase, tokens: [...phrase.tokens, ...parsePhrase(added.join(" ")).tokens] };
}

/** "Which hut had you, Vicar?" is said to the vicar, and is not a question about him. */
function withoutAddress(phrase: Phrase, listener: Suspect | undefined): Phrase {
  const role = tellingStems(listener?.role ?? "");
  const clauses = [...Map.groupBy(phrase.tokens, ({ clause }) => clause).values()];
  const tokens = clauses.filter((each) => !each.every(({ stem }) => isNameOf(listener, stem) || role.has(stem))).flat();
  return tokens.length > 0 ? { ...phrase, tokens } : phrase;
}

/** The matters that a "he" may stand for. In "that tramp, what did he wear?", a reply about the victim will not do. */
function antecedentsIn({ frame, known }: Surroundings, phrase: Phrase): Set<string>[] {
  const pronoun = phrase.tokens.findIndex(({ word }) => /^s?he$/.test(word));
  if (pronoun < 0) return [];
  const before = { ...phrase, tokens: phrase.tokens.slice(0, pronoun) };
  return frame.topics
    .filter(({ id, label }) => known.has(id) && phrasesHeard([label], before).length > 0)
    .map(({ label }) => tellingStems(label));
}

interface Fit {
  at: number;
  /** The length of the longest of its phrases that was said. */
  weight: number;
  /** The question's telling words that are in neither its phrases nor its reply. */
  unanswered: number;
  isLater: boolean;
}

function bestFit(around: Surroundings, phrase: Phrase, listener: Person | undefined): Fit | undefined {
  const { frame, known } = around;
  const telling = phrase.tokens.filter(
    ({ light, word, stem }) =>
      !light && !ASKING.has(word) && !isNameOf(listener, stem) && !isNameOf(frame.victim, stem),
  );
  const antecedents = antecedentsIn(around, phrase);
  const byAnyName = withEveryName(around, phrase);
  const fits = chatOf(frame, listener).flatMap((reply, at) => {
    const { asked, after } = reply;
    const heard = phrasesHeard(asked, byAnyName);
    if (heard.length === 0 || !isMet(after, known)) return [];
    const weight = Math.max(...heard.map(({ length }) => length));
    // "Did you know he" fits a hundred questions, so the reply has to be about most of this one.
    const spokenOf = stemsOfReply(reply);
    const passedOver = antecedents.filter((names) => ![...names].some((name) => spokenOf.has(name))).length;
    const unanswered = telling.filter(({ stem }) => !spokenOf.has(stem)).length + passedOver;
    const isBesideThePoint = unanswered >= 2 && unanswered > telling.length - unanswered;
    return isBesideThePoint ? [] : { at, weight, unanswered, isLater: after.length > 0 };
  });
  return fits.sort(
    (a, b) => b.weight - b.unanswered - (a.weight - a.unanswered) || Number(b.isLater) - Number(a.isLater),
  )[0];
}

export function hearChat(around: Surroundings, text: string, listener: string): number | undefined {
  const person = peopleOf(around.frame).find(({ id }) => id === listener);
  const phrase = withoutAddress(parsePhrase(text), person);
  const best = bestFit(around, phrase, person);
  const hunch = chooseAloud(around, phrase, listener)?.id;
  const opensAClue =
    hunch &&
    leadsOf(around.frame, { verb: "put", suspect: listener, topic: hunch }).some(
      (lead) => waysInto(lead, around.known).length > 0,
    );
  if (!best || opensAClue) return undefined;

  const topic = hearTopic(around, text, listener);
  if (topic.id === undefined || topic.isDoubtful) return best.at;
  // A phrase has to say more than a topic's own name does, and more still to turn away a stock question or an alibi.
  const isBareName = phrase.tokens.filter(({ light }) => !light).length <= 1 && phrase.tokens.length <= 2;
  const isUsual = topic.id === ALIBI || (stockQuestionOf(topic.id) && !/about_you|small_talk/.test(topic.id));
  // Nor is there any call to repeat an answer that has been heard.
  const leads = leadsOf(around.frame, { verb: "put", suspect: listener, topic: topic.id });
  const isChatty =
    /about_you|small_talk/.test(topic.id) || (leads.length > 0 && leads.every(({ id }) => around.known.has(id)));
  const isAllOfIt = best.weight >= Math.max(2, phrase.tokens.length);
  const isCertain = stockQuestionOf(topic.id) && kindOfQuestion(phrase.words.join(" ")).confidence >= CERTAIN;
  // A stock question that is heard for certain yields only to a phrase that is most of the sentence.
  if (isCertain && (best.unanswered > 0 || 2 * best.weight <= phrase.tokens.length)) return undefined;
  // In "where were you when the clock struck", the clock only sets the time.
  const isWhereAndWhen = topic.id === ALIBI && /\bwhere\b.* (?:when|while|during)\b/.test(phrase.words.join(" "));
  const needed = isUsual && (isCertain || isWhereAndWhen || best.unanswered > 0) ? 3 : isChatty ? 1 : 2;
  return !isBareName && (isAllOfIt || best.weight >= needed) ? best.at : undefined;
}
