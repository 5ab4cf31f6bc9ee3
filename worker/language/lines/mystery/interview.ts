/** The game's words around what a suspect says: `narration` has all of it, and `speech` two sentences. */

import { oncePer } from "../../../../case/format/once.ts";
import type { Passage, Suspect } from "../../../../case/format/types.ts";
import { countWords, sentencesOf } from "../../../../case/format/words.ts";
import { fit } from "../fitting.ts";
import { tellingWords } from "../overlap.ts";
import type { Prose, Worded } from "../prose.ts";

export interface Exchange {
  name: string;
  /** Left out when there is no need to say what was understood. */
  topic?: string;
  shown: boolean;
  /** The questions left, if this one was paid for. */
  left?: number;
}

/** The sentences of an answer that could stand for it, those nearest to its note first. */
function keySentences(prose: Prose, { say, note }: Passage): string[] {
  const noted = new Set(tellingWords(prose, note));
  const nearness = (words: string): number => tellingWords(prose, words).filter((each) => noted.has(each)).length;
  return sentencesOf(say)
    .filter((words) => countWords(words) >= 4)
    .map((words) => ({ words, near: nearness(words) }))
    .filter(({ near }) => near > 0)
    .sort((a, b) => b.near - a.near)
    .map(({ words }) => words);
}

export function interviewLines(prose: Prose) {
  const { say, or, sentence, row, quote, opening, goingOn, narrate } = prose;

  /** Ways to bring in the suspect's words, the fullest first. */
  function quoted({ name, topic, shown }: Exchange, words: string, left?: number): string[] {
    const values = { name, topic, shown, left, quote: quote(words) };
    const isFree = left === undefined;
    return [
      ...(topic ? [say(isFree ? "interview.saysOfTopic" : "interview.saysOfTopicAtCost", values)] : []),
      say(isFree ? "interview.says" : "interview.saysAtCost", values),
    ];
  }

  const keySentencesOf = oncePer((clue: Passage) => keySentences(prose, clue).slice(0, 3));

  /** A player who hears only this must be able to win, so the note stays whole and the quotation gives way. */
  function* shortAnswers(exchange: Exchange, clue: Passage, more: boolean): Generator<string> {
    const { name, topic, shown, left } = exchange;
    const asked = topic ? "interview.askAbout" : "interview.ask";
    const note = goingOn(clue.note, more);
    for (const words of keySentencesOf(clue)) for (const first of quoted(exchange, words, left)) yield row(first, note);
    for (const paid of [left !== undefined, false])
      yield row(say(shown ? "interview.confront" : asked, { name, topic, left, paid }), note);
    yield row("", note);
  }

  function withNextStep(exchange: Exchange, words: string, steps: readonly string[]): Worded {
    const [longest = words] = sentencesOf(words).toSorted((a, b) => b.length - a.length);
    const firsts = [...quoted(exchange, longest), say("interview.givesNothing", { name: exchange.name })];
    return {
      speech: fit(firsts.flatMap((first) => steps.map((step) => row(first, step)))),
      narration: narrate(quoted(exchange, words), steps),
    };
  }

  const thingsToAsk = (topics: readonly string[]): string[] => [
    ...(topics.length > 0
      ? [2, 1].map((most) => say("interview.freeWithTopics", { topics: or(topics.slice(0, most)) }))
      : []),
    say("interview.free"),
  ];

  return {
    quote,

    answered(exchange: Exchange, clue: Passage, { more, isFirst }: { more: boolean; isFirst: boolean }): Worded {
      const { name, left } = exchange;
      const spent = left === undefined ? [] : [say("interview.questionsLeft", { left })];
      return {
        speech: fit(shortAnswers(isFirst ? exchange : { name, shown: false }, clue, more)),
        narration: isFirst
          ? narrate(quoted(exchange, clue.say), spent)
          : say("interview.adds", { name, quote: quote(clue.say) }),
      };
    },

    remarked: (exchange: Exchange, words: string): Worded => ({
      speech: fit(quoted(exchange, opening(words, 2))),
      narration: narrate(quoted(exchange, words)),
    }),

    turnedAside(exchange: Exchange, words: string, isTooSoon: boolean, topics: readonly string[]): Worded {
      const later = [say("interview.tooSoon"), say("interview.tooSoonBriefly")];
      return withNextStep(exchange, words, isTooSoon ? later : thingsToAsk(topics));
    },

    /** For a question that was about nothing in the case. */
    deflected: (name: string, words: string, topics: readonly string[]): Worded =>
      withNextStep({ name, shown: false }, words, thingsToAsk(topics)),

    lookedAt({ name, short, role, background }: Suspect): Worded {
      const [who, next] = [say("interview.whoTheyAre", { name, role }), say("interview.askThem", { name: short })];
      return { speech: row(who, next), narration: narrate([row(who, background ? sentence(background) : "")], [next]) };
    },

    onlyToAskAbout: (topic: string): string => say("interview.onlyToAskAbout", { topic }),
  };
}
