/** The game's words around a clue. Each keeps the clue's note whole, and gives up its own words first. */

import { headWord } from "../../../../case/format/names.ts";
import type { UsualAttempt } from "../../../../case/format/stock.ts";
import { countWords, wordsOf } from "../../../../case/format/words.ts";
import { vary } from "../../../base/vary.ts";
import {
  and,
  capital,
  clause,
  count,
  fit,
  fitList,
  MOST_NARRATED_WORDS,
  MOST_WORDS,
  narrate,
  opening,
  or,
  sentence,
} from "./grammar.ts";

export const THERE_IS_MORE = "There is more.";

export const goingOn = (note: string, more: boolean): string =>
  more ? `${clause(note)}; there is more.` : sentence(note);

export function around(leads: readonly string[], note: string, more: boolean): string {
  return fit([...leads.map((lead) => `${lead}. ${goingOn(note, more)}`), goingOn(note, more)]);
}

export interface Telling {
  turn: number;
  note: string;
  more: boolean;
  fresh: boolean;
}

/** The things that a note has not already named. */
const unmentioned = (labels: readonly string[], note: string): string[] =>
  labels.filter((label) => !wordsOf(note).includes(headWord(label) ?? ""));

export function searched(place: string, finds: readonly string[], { turn, note, more, fresh }: Telling): string {
  const things = unmentioned(finds, note);
  const lead = fresh ? vary(turn, [`You search ${place}`, `You look over ${place}`]) : `You search ${place} again`;
  const lists = things.map((_, dropped) => things.slice(0, things.length - dropped));
  return around([...lists.map((some) => `${lead}, where you can examine ${and(some)}`), lead], note, more);
}

export function examined(thing: string, finds: readonly string[], { turn, note, more, fresh }: Telling): string {
  const found = unmentioned(finds, note);
  const lead = fresh
    ? vary(turn, [`You examine ${thing}`, `You look closely at ${thing}`])
    : `You look again at ${thing}`;
  return around([...(found.length > 0 ? [`${lead}, and find ${and(found)}`] : []), lead], note, more);
}

/** A look in the author's words, and what it turned up that those words do not name. */
export function narrateLook(say: string, finds: readonly string[]): string {
  const things = unmentioned(finds, say);
  const cues = things.map((_, dropped) => `You can examine ${and(things.slice(0, things.length - dropped))}.`);
  return narrate([""], say, cues);
}

export const MEANWHILE = "meanwhile";
export const happened = (note: string, more: boolean): string => around(["Then something happens"], note, more);

export const sweptScene = (notes: number, events: readonly string[]): { speech: string; narration: string } => {
  const done = `You go over the whole scene, and make ${count(notes, "note")}.`;
  return {
    speech: `${done} Review your notes, or question someone.`,
    narration: fitList(
      events,
      (some) => [done, ...some.map(sentence), "Review your notes, or question someone."].join(" "),
      MOST_NARRATED_WORDS,
    ),
  };
};

export const attempted = (say: string): string => opening(say, 2);

/** The replies to the usual attempts, for a case that has not written its own. They must fit any story. */
export const ATTEMPTS: Record<UsualAttempt, string> = {
  police: "No police can get here in time to help. For now this is up to you.",
  doctor: "No doctor could change anything now. What is left to find, you will have to find yourself.",
  shout: "You raise your voice, and no help comes. You are on your own with this one.",
  leave: "You cannot walk away from this yet. Everything that matters is here.",
  force: "You think better of it. Force would tell you nothing that your wits cannot.",
  arrest: "You can hold nobody on a suspicion. When you can say who, how and why, make your accusation.",
  frisk: "You have no right to search the living. What they have left lying about is another matter.",
  gather: "That can wait until you have the answer. People say more when they are asked alone.",
  forensics: "A laboratory would take days, and you have none. Your own eyes will have to do.",
  cameras: "No camera that you know of will tell you what happened. You will have to work it out.",
  move_body: "You leave everything as it lies. You can learn all that you need by looking.",
  wait: "You let a minute go by, and nothing comes to you unasked. The next move is yours.",
};

export const places = (labels: readonly string[], more: boolean): string =>
  fitList(
    labels,
    (some) =>
      `Searching is free${more ? ", and there are more places after these" : ""}. Where would you like to look: ${or(some)}?`,
  );

export const notesPage = (notes: readonly string[], more: boolean): string =>
  notes.map((note, index) => goingOn(note, more && index === notes.length - 1)).join(" ");

/** Two notes to a reply when they fit, else one. */
export function notePages(notes: readonly string[]): string[][] {
  const pages: string[][] = [];
  for (let at = 0; at < notes.length; ) {
    const size = countWords(notesPage(notes.slice(at, at + 2), at + 2 < notes.length)) <= MOST_WORDS ? 2 : 1;
    pages.push(notes.slice(at, at + size));
    at += size;
  }
  return pages;
}

export const noNotes = (about: string | undefined, hasOthers: boolean): string =>
  about || hasOthers
    ? `You have no notes on ${about ?? "that"} yet. Try a search, a closer look or a question.`
    : "Your notebook is empty so far. Search a place, or examine something in plain view.";

export const HINT = {
  search: [
    "There is a place you have not been through, and searching is free.",
    (place: string) => `${capital(place)} may have something to show you.`,
  ],
  examine: [
    "Something you have come across deserves a closer look, and looking is free.",
    (thing: string) => `${capital(thing)} may repay a close look.`,
  ],
  put: [
    "Somebody may answer differently now that you know more, and asking again is free.",
    (name: string) => `Go back to ${name} with something you raised before.`,
  ],
} as const;

export const hintToDo = (command: string): string => `Your next step is to ${command}.`;
export const hintSpoken = (hint: string, level: number): string =>
  level < 3 ? fit([`${sentence(hint)} Ask for a stronger hint if you need one.`, sentence(hint)]) : hint;

export const priced = (price: string, hint: string): string => `For ${price}: ${hint}`;
