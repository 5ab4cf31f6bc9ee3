/** The game's words in the showdown, and around a verdict. */

import { count, fit, MOST_NARRATED_WORDS, opening, or } from "../lines/grammar.ts";
import type { Worded } from "./interview.ts";
import { quote } from "./interview.ts";

export const HONOUR = "The Last Word";
export const WHAT_HAPPENED = "what happened";
export const nothingAnswers = "Nothing in your notes answers that, so this one stands. Say hear the ending.";

const HOW = "Say what in your notes answers that, or hear the ending.";

export function firstObjection(name: string, objection: string, proved: boolean, score: number): Worded {
  const verdict = `You are right, ${proved ? "and your notes prove it" : "though your notes did not prove it"}, for ${count(score, "point")}`;
  return {
    speech: fit([
      `${verdict}, but ${name} objects, ${quote(objection)} ${HOW}`,
      `You are right, but ${name} objects, ${quote(objection)} ${HOW}`,
    ]),
    narration: `${verdict}. But ${name} is not finished. ${quote(objection)} ${HOW}`,
  };
}

export function stands(name: string, objection: string, wasTried: boolean, offered: readonly string[]): Worded {
  const lead = wasTried ? `That does not answer it, and ${name} says again,` : `${name} says,`;
  const told = (next: string): string => `${lead} ${quote(objection)} ${next}`;
  const usual = told(wasTried ? "Try something else, or ask for a hint." : HOW);
  const wordings = offered.length > 0 ? [told(`You could ${or(offered)}.`), usual] : [usual];
  return { speech: fit(wordings), narration: fit(wordings, MOST_NARRATED_WORDS) };
}

export const nextObjection = (name: string, reply: string, objection: string): Worded => ({
  speech: `That answers it, but ${name} tries again: ${quote(objection)} What do you say to that?`,
  narration: `${name} says, ${quote(reply)} And then: ${quote(objection)} What answers that?`,
});

export function broken(name: string, reply: string): Worded {
  const honour = `You have answered everything, and earn ${HONOUR}, so say hear the ending.`;
  return {
    speech: fit([`${name} says, ${quote(opening(reply, 1))} ${honour}`, honour]),
    narration: `${name} says, ${quote(reply)} ${honour}`,
  };
}

export const withReaction = (name: string, say: string, verdict: string): string =>
  fit([`${name} says, ${quote(say)} ${verdict}`, `${name} says, ${quote(say)} ${opening(verdict, 1)}`], 90);
