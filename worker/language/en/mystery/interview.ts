/** The game's words around what a suspect says: `narration` has all of it, and `speech` two sentences. */

import type { Passage, Suspect } from "../../../../case/format/types.ts";
import { countWords, nameWords, sentencesOf, stem } from "../../../../case/format/words.ts";
import { goingOn } from "../lines/clues.ts";
import { count, fit, narrate, opening, or, sentence } from "../lines/grammar.ts";

export interface Exchange {
  name: string;
  /** Left out when there is no need to say what was understood. */
  topic?: string;
  shown: boolean;
  /** The questions left, if this one was paid for. */
  left?: number;
}

export interface Worded {
  speech: string;
  narration: string;
}

export const quote = (words: string): string => `“${sentence(words)}”`;

/** Ways to bring in the suspect's words, the fullest first. */
function leadsIn({ name, topic, shown }: Exchange): string[] {
  return [...(topic ? [`${shown ? "Faced with" : "Asked about"} ${topic}, ${name} says,`] : []), `${name} says,`];
}

const tellingStems = (text: string): string[] =>
  nameWords(text)
    .filter((word) => word.length > 3)
    .map(stem);

/** The sentences of an answer that could stand for it, those nearest to its note first. */
function keySentences({ say, note }: Passage): string[] {
  const noted = new Set(tellingStems(note));
  const nearness = (words: string): number => tellingStems(words).filter((each) => noted.has(each)).length;
  const whole = sentencesOf(say).filter((words) => countWords(words) >= 4 && nearness(words) > 0);
  return whole.toSorted((a, b) => nearness(b) - nearness(a));
}

/** A player who hears only this must be able to win, so the note stays whole and the quotation gives way. */
function shortAnswer(exchange: Exchange, clue: Passage, more: boolean): string {
  const { name, topic, shown, left } = exchange;
  const note = goingOn(clue.note, more);
  const cost = left === undefined ? "" : `, with ${count(left, "question")} left`;
  const put = shown ? `You confront ${name} with ${topic}` : `You ask ${name}${topic ? ` about ${topic}` : ""}`;
  const leads = [
    ...(topic ? [`${shown ? "Faced with" : "Asked about"} ${topic}${cost}, ${name} says,`] : []),
    left === undefined ? `${name} says,` : `With ${count(left, "question")} left, ${name} says,`,
  ];
  const quoted = keySentences(clue)
    .slice(0, 3)
    .flatMap((words) => leads.map((lead) => `${lead} ${quote(words)}`));
  return fit([...[...quoted, `${put}${cost}.`, `${put}.`].map((first) => `${first} ${note}`), note]);
}

export function answered(
  exchange: Exchange,
  clue: Passage,
  { more, isFirst }: { more: boolean; isFirst: boolean },
): Worded {
  const { name, left } = exchange;
  const spent = left === undefined ? [] : [`You have ${count(left, "question")} left.`];
  return {
    speech: shortAnswer(isFirst ? exchange : { name, shown: false }, clue, more),
    narration: isFirst
      ? narrate(leadsIn(exchange), quote(clue.say), spent)
      : narrate([`${name} adds,`], quote(clue.say)),
  };
}

export function remarked(exchange: Exchange, say: string): Worded {
  const leads = leadsIn(exchange);
  return {
    speech: fit(leads.map((lead) => `${lead} ${quote(opening(say, 2))}`)),
    narration: narrate(leads, quote(say)),
  };
}

function withNextStep(exchange: Exchange, say: string, steps: readonly string[]): Worded {
  const [longest = say] = sentencesOf(say).toSorted((a, b) => b.length - a.length);
  const leads = leadsIn(exchange);
  const firsts = [...leads.map((lead) => `${lead} ${quote(longest)}`), `${exchange.name} gives nothing away.`];
  return {
    speech: fit(firsts.flatMap((first) => steps.map((step) => `${first} ${step}`))),
    narration: narrate(leads, quote(say), steps),
  };
}

const thingsToAsk = (topics: readonly string[]): string[] => [
  ...(topics.length > 0
    ? [2, 1].map((most) => `That was free, and you can ask about ${or(topics.slice(0, most))}.`)
    : []),
  "That was free, so try another line.",
];

export function turnedAside(exchange: Exchange, say: string, isTooSoon: boolean, topics: readonly string[]): Worded {
  const later = ["That was free, and you can raise it again when you know more.", "Try again when you know more."];
  return withNextStep(exchange, say, isTooSoon ? later : thingsToAsk(topics));
}

/** For a question that was about nothing in the case. */
export const deflected = (name: string, say: string, topics: readonly string[]): Worded =>
  withNextStep({ name, shown: false }, say, thingsToAsk(topics));

export function lookedAt({ name, short, role, background }: Suspect): Worded {
  const [who, next] = [`${name} is ${role}.`, `You will learn more by asking ${short} something.`];
  return { speech: `${who} ${next}`, narration: narrate([""], background ? `${who} ${background}` : who, [next]) };
}

export const onlyToAskAbout = (topic: string): string =>
  `There is nothing of ${topic} here to examine, but you can ask someone about it.`;
