import { vary } from "../../../base/vary.ts";
import type { Telling } from "../lines/clues.ts";
import { around } from "../lines/clues.ts";
import { and, count, fit, fitList, or } from "../lines/grammar.ts";
import type { Recap } from "../lines/opening.ts";

export interface Charge {
  culprit: string;
  method: string;
  motive: string;
}

export const charge = ({ culprit, method, motive }: Charge): string => `${culprit}, by ${method}, because of ${motive}`;

export function readBack(parts: Charge, left: number, graded: boolean): string {
  if (graded)
    return `You have already accused ${charge(parts)}, and it was wrong. Change a part of it, or withdraw it.`;
  const stake = left === 1 ? "This is your last accusation" : `You have ${count(left, "accusation")}`;
  return `You accuse ${charge(parts)}. ${stake}, so shall I make it: yes or no?`;
}

export const soFar = (parts: readonly string[]): string => `So far I have ${and(parts)}. `;

export const options = {
  culprit: (labels: readonly string[]): string =>
    `An accusation names who, how and why, and the culprit is ${or(labels)}. Say go on for the methods.`,
  method: (labels: readonly string[]): string => `It was done by ${or(labels)}. Say go on for the motives.`,
  motive: (labels: readonly string[]): string => `It was because of ${or(labels)}. Accuse when you are ready.`,
};

const WRONG = "That accusation does not hold, and I cannot tell which part fails";

/** `next` is drawn from the notebook alone. */
export const wrong = (left: number, next: string): string =>
  fit([
    `${WRONG}. You have ${count(left, "accusation")} left, so reopen the case and ${next}.`,
    `${WRONG}. Reopen the case, and think again.`,
  ]);

export const nudges = {
  questions: (left: number): string => `use the ${count(left, "question")} you still have`,
  notes: "go back through your notes",
};

export const lost = (hasEnding: boolean): string =>
  `${WRONG}. That was your last, so the night is over: ${hasEnding ? "hear the ending, or start again" : "start again for another try"}.`;

export const solved = (proved: boolean, score: number, rank: string): string =>
  `${proved ? "You are right, and your notes prove it" : "You are right, though your notes did not prove it"}. You score ${count(score, "point")}, with the rank of ${rank}, so say hear the ending.`;

export const reopened = (questions: number, accusations: number): string =>
  `The case is open again, with all your notes. You have ${count(questions, "question")} and ${count(accusations, "accusation")} left.`;

export interface Interview {
  name: string;
  topic: string;
  shown: boolean;
  paid: boolean;
  left: number;
}

function exchangeLeads({ name, topic, shown, paid, left }: Interview, turn: number): string[] {
  const put = shown ? `You confront ${name} with ${topic}` : `You ask ${name} about ${topic}`;
  const remaining = count(left, "question");
  const cost = paid ? vary(turn, [`which leaves ${remaining}`, `with ${remaining} left`]) : "at no cost";
  return [`${put}, ${cost}`, put];
}

export function answered(exchange: Interview, { turn, note, more }: Telling): string {
  return around(exchangeLeads(exchange, turn), note, more);
}

export function unanswered(exchange: Interview, turn: number, tooSoon: boolean): string {
  const outcome = tooSoon
    ? `${exchange.name} gives nothing away yet, but you can raise it again for free when you know more`
    : vary(turn, [
        `${exchange.name} has nothing to tell you there, so try another topic`,
        "You learn nothing from it, so try another line",
      ]);
  return around(exchangeLeads(exchange, turn), outcome, false);
}

export function suspects(people: readonly { name: string; role: string }[]): string {
  const full = people.map(({ name, role }) => `${role}, ${name}`);
  return fit([
    `The suspects are ${full.slice(0, -1).join("; ")}; and ${full.at(-1)}. Who would you like to question?`,
    `The suspects are ${and(people.map(({ name }) => name))}.`,
  ]);
}

export const toSpend = (questions: number, accusations: number): string =>
  `${count(questions, "question")} and ${count(accusations, "accusation")}`;

export function progress(standing: Recap, par: number, staged: boolean): string {
  const start = `You have ${standing.toSpend} left, and par is ${count(par, "question")}.`;
  if (staged) return `${start} An accusation is waiting, which you can finish or withdraw.`;
  if (standing.open.length === 0) return `${start} Question someone, review your notes, or accuse.`;
  return fitList(standing.open.slice(0, 3), (some) => `${start} You could still ${or(some)}.`);
}

export const noHint =
  "I have no more leads to offer, and I do not know the answer. Review your notes, see whom and what they rule out, and make your accusation.";
export const nothingToReopen =
  "The case is still open, so there is nothing to reopen. Carry on investigating, or make an accusation.";
export const noQuestionsLeft =
  "You have no questions left, though searching, examining and repeating an old question are still free. Review your notes, or make an accusation.";

/** What the tools that need suspects say in a case with none. */
export const nobodyHere =
  "There is nobody in here but us, and nobody to accuse. Try examining something, taking it, or using it on something else.";
