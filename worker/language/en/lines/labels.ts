/** What the game calls things that a case does not name, and the things a player could say. */
import type { StockQuestion } from "../../../../case/format/stock.ts";
import type { Pronoun } from "../../../../case/format/types.ts";
import { inWords } from "./grammar.ts";

const POSSESSIVE = { he: "his", she: "her", they: "their" };
const REFLEXIVE = { he: "himself", she: "herself", they: "themselves" };

export const alibiLabel = (pronoun: Pronoun): string => `${POSSESSIVE[pronoun]} alibi`;
export const selfLabel = (pronoun: Pronoun): string => REFLEXIVE[pronoun];

export function stockLabel(question: StockQuestion, who: Pronoun): string {
  const [is, s] = who === "they" ? ["are", ""] : ["is", "s"];
  return {
    did_you_do_it: `whether ${who} did it`,
    why_lie: `what ${who} ${is} hiding`,
    whom_suspect: `whom ${who} suspect${s}`,
    about_you: `${POSSESSIVE[who]} life and work`,
    small_talk: `how ${who} ${is} bearing up`,
    what_noticed: `what ${who} noticed`,
    last_saw: `when ${who} last saw the victim`,
    what_gain: `what ${who} stand${s} to gain`,
  }[question];
}

export const alibiOf = (name: string): string => `${name}'s alibi`;
export const statementOn = (name: string, topic: string): string => `what ${name} said about ${topic}`;
export const numberedStatement = (name: string, place: number): string =>
  `${name}'s statement number ${inWords(place)}`;

export const RANKS = {
  master: "Master Detective",
  inspector: "Inspector",
  constable: "Constable",
  lucky: "Lucky Guesser",
  swift: "Escape Artist",
  steady: "Locksmith",
  dogged: "Last One Out",
};

export const SAY = {
  search: (place: string): string => `search ${place}`,
  examine: (thing: string): string => `examine ${thing}`,
  take: (thing: string): string => `take ${thing}`,
  use: (thing: string, target?: string): string => `use ${thing}${target ? ` on ${target}` : ""}`,
  talk: (name: string): string => `talk to ${name}`,
  ask: (name: string, topic: string): string => `ask ${name} about ${topic}`,
  show: (name: string, thing: string): string => `confront ${name} with ${thing}`,
  start: (title: string): string => `play ${title}`,
  skipSearching: "start with the scene searched",
  goOn: "go on",
  yes: "yes",
  no: "no",
  hint: "give me a hint",
  strongerHint: "give me a stronger hint",
  notes: "review my notes",
  accuse: "make an accusation",
  giveUp: "give up",
  reopen: "reopen the case",
  ending: "hear the ending",
  again: "start again",
  cases: "list the cases",
  newGame: "start a case",
  resume: "carry on",
} as const;
