/** The game's words around a clue. Each keeps the clue's note whole, and gives up its own words first. */
import { and, capital, clause, count, fit, fitList, or, sentence, vary } from "./grammar.ts";

const goingOn = (note: string, more: boolean): string =>
  more ? `${clause(note)}; say go on for more.` : sentence(note);

export function around(leads: readonly string[], note: string, more: boolean): string {
  return fit([...leads.map((lead) => `${lead}. ${goingOn(note, more)}`), goingOn(note, more)]);
}

export interface Telling {
  turn: number;
  note: string;
  more: boolean;
  fresh: boolean;
}

export function searched(place: string, things: readonly string[], { turn, note, more, fresh }: Telling): string {
  const lead = fresh ? vary(turn, [`You search ${place}`, `You look over ${place}`]) : `You search ${place} again`;
  const lists = things.map((_, dropped) => things.slice(0, things.length - dropped));
  return around([...lists.map((some) => `${lead}, where you can examine ${and(some)}`), lead], note, more);
}

export function examined(thing: string, found: readonly string[], { turn, note, more, fresh }: Telling): string {
  const lead = fresh
    ? vary(turn, [`You examine ${thing}`, `You look closely at ${thing}`])
    : `You look again at ${thing}`;
  return around([...(found.length > 0 ? [`${lead}, and find ${and(found)}`] : []), lead], note, more);
}

export interface Exchange {
  name: string;
  topic: string;
  shown: boolean;
  paid: boolean;
  left: number;
}

function exchangeLeads({ name, topic, shown, paid, left }: Exchange, turn: number): string[] {
  const put = shown ? `You confront ${name} with ${topic}` : `You ask ${name} about ${topic}`;
  const remaining = count(left, "question");
  const cost = paid ? vary(turn, [`which leaves ${remaining}`, `with ${remaining} left`]) : "at no cost";
  return [`${put}, ${cost}`, put];
}

export function answered(exchange: Exchange, { turn, note, more }: Telling): string {
  return around(exchangeLeads(exchange, turn), note, more);
}

export function unanswered(exchange: Exchange, turn: number, tooSoon: boolean): string {
  const outcome = tooSoon
    ? `${exchange.name} gives nothing away yet, but you can raise it again for free when you know more`
    : vary(turn, [
        `${exchange.name} has nothing to tell you there, so try another topic`,
        "You learn nothing from it, so try another line",
      ]);
  return around(exchangeLeads(exchange, turn), outcome, false);
}

export const places = (labels: readonly string[]): string =>
  fitList(labels, (some) => `Searching is free. Where would you like to look: ${or(some)}?`);

export function suspects(people: readonly { name: string; role: string }[]): string {
  const full = people.map(({ name, role }) => `${role}, ${name}`);
  return fit([
    `The suspects are ${full.slice(0, -1).join("; ")}; and ${full.at(-1)}. Who would you like to question?`,
    `The suspects are ${and(people.map(({ name }) => name))}.`,
  ]);
}

export const notesPage = (notes: readonly string[], more: boolean): string =>
  notes.map((note, index) => goingOn(note, more && index === notes.length - 1)).join(" ");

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
export const noHint =
  "I have no more leads to offer, and I do not know the answer. Review your notes, see whom and what they rule out, and make your accusation.";
