import { and, clause, count, fit, or, sentence } from "./grammar.ts";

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

export const withdrawn = "The accusation is withdrawn, and nothing was spent. Carry on investigating, or accuse again.";
export const calledOff = "All right, nothing has changed. Carry on when you are ready.";
export const nothingToWithdraw =
  "There is no accusation waiting. Carry on investigating, or accuse when you are ready.";

export const reopened = (questions: number, accusations: number): string =>
  `The case is open again, with all your notes. You have ${count(questions, "question")} and ${count(accusations, "accusation")} left.`;

export const confirmGiveUp = (hasEnding: boolean): string =>
  `Giving up ends this night with no score, ${hasEnding ? "and unseals the answer" : "and the answer stays sealed"}. Shall I end it: yes or no?`;
export const gaveUp = (hasEnding: boolean): string =>
  `You close your notebook, and the night is over. ${hasEnding ? "Say hear the ending to learn the truth" : "Say start again for another try"}.`;

export const confirmRestart =
  "Starting again wipes this night's notes, and the answer is drawn afresh. Shall I start again: yes or no?";

const then = (more: boolean): string => (more ? "Say go on for more." : "Say start again for a new draw.");

export const theAnswer = (answer: string, note: string, more: boolean): string =>
  fit([
    `It was ${answer}. ${more ? `${clause(note)}; say go on.` : sentence(note)}`,
    `It was ${answer}. ${then(more)}`,
  ]);

export const endingPart = (note: string, more: boolean): string => `${sentence(note)} ${then(more)}`;

export const reasoning = (had: boolean, because: string): string =>
  `${had ? "Your notes showed this" : "This one you missed"}: ${sentence(because)}`;
