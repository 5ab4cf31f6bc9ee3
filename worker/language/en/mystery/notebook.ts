/** The game's words around the summary, the timeline and the lies. */

import { and, count, fit, MOST_WORDS, sentence } from "../lines/grammar.ts";
import type { Worded } from "./interview.ts";

export interface Standing {
  unsearched: string[];
  unheard: string[];
  caught: string[];
  latest?: string;
  toSpend: string;
}

const MOST_SUMMARY_WORDS = 60;

export function summary({ unsearched, unheard, caught, latest, toSpend }: Standing): Worded {
  const few = (names: string[], noun: string): string => (names.length > 2 ? count(names.length, noun) : and(names));
  const undone = [
    ...(unsearched.length > 0 ? [`search ${few(unsearched, "place")}`] : []),
    ...(unheard.length > 0 ? [`hear from ${few(unheard, "suspect")}`] : []),
  ];
  const facts = [
    `have ${toSpend} left`,
    ...(caught.length > 0
      ? [`have caught ${caught.length > 3 ? count(caught.length, "person", "people") : and(caught)} in a lie`]
      : []),
    ...(undone.length > 0 ? [`have yet to ${undone.join(" or ")}`] : []),
  ];
  const standings = facts.map((_, dropped) => `You ${and(facts.slice(0, facts.length - dropped))}.`);
  const wordings = [
    ...(latest ? standings.map((standing) => `${standing} Most recently: ${sentence(latest)}`) : []),
    ...standings,
  ];
  return { speech: fit(wordings, MOST_WORDS - 3), narration: fit(wordings, MOST_SUMMARY_WORDS - 3) };
}

export const broken = (note: string): string => `A broken story: ${note}`;
export const unbacked = (note: string): string => `Nothing yet backs this: ${note}`;

export const noStories = "You have broken no story, and hold no claim that lacks backing. Ask someone where they were.";
export const noTimes = (isOneTime: boolean): string =>
  `Your notes put nobody anywhere ${isOneTime ? "at that time " : ""}yet. Ask someone where they were.`;
