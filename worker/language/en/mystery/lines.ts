import { THERE_IS_MORE } from "../lines/clues.ts";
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

export const moreCulprits = (labels: readonly string[]): string =>
  `Or the culprit is ${or(labels)}. Next come the methods.`;
export const someCulprits = (labels: readonly string[]): string =>
  `An accusation names who, how and why, and the culprit may be ${or(labels)}. Next come the others.`;

export const options = {
  culprit: (labels: readonly string[]): string =>
    `An accusation names who, how and why, and the culprit is ${or(labels)}. Next come the methods.`,
  method: (labels: readonly string[]): string => `It was done by ${or(labels)}. Next come the motives.`,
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

export const lostForNow = `${WRONG}. That was your last, but you can say reopen the case to try again with your notes.`;

export const solved = (proved: boolean, score: number, rank: string): string =>
  `${proved ? "You are right, and your notes prove it" : "You are right, though your notes did not prove it"}. You score ${count(score, "point")}, with the rank of ${rank}, so say hear the ending.`;

export const reopened = (questions: number, accusations: number): string =>
  `The case is open again, with all your notes. You have ${count(questions, "question")} and ${count(accusations, "accusation")} left.`;

type Introduced = readonly { name: string; role: string }[];

export function people(suspects: Introduced, witnesses: Introduced, more: boolean): string {
  const inFull = (some: Introduced): string => {
    const full = some.map(({ name, role }) => `${role}, ${name}`);
    return full.length > 1 ? `${full.slice(0, -1).join("; ")}; and ${full.at(-1)}` : full.join();
  };
  const byName = (some: Introduced): string => and(some.map(({ name }) => name));
  const wordings = [inFull, byName].map((list) => {
    const [accusable, others] = [suspects, witnesses].map(list);
    const close = more ? THERE_IS_MORE : "Who would you like to question?";
    if (!accusable) return `You can also speak to ${others}. ${close}`;
    return others
      ? `The suspects are ${accusable}. You can also speak to ${others}.`
      : `The suspects are ${accusable}. ${close}`;
  });
  return fit(wordings);
}

export const SCORE_PARTS = {
  proved: "a proof",
  unproved: "the right answer",
  questions: "questions over par",
  hints: "hints",
  wrong: "a wrong accusation",
  least: "the least that a win earns",
};

export const toSpend = (questions: number, accusations: number): string =>
  `${count(questions, "question")} and ${count(accusations, "accusation")}`;

export function progress(standing: Recap, par: number, staged: boolean, canAsk: boolean): string {
  const start = `You have ${standing.toSpend} left, and par is ${count(par, "question")}.`;
  if (staged) return `${start} An accusation is waiting, which you can finish or withdraw.`;
  if (standing.open.length === 0)
    return `${start} ${canAsk ? "Question someone, review your notes," : "Review your notes,"} or accuse.`;
  return fitList(standing.open.slice(0, 3), (some) => `${start} You could still ${or(some)}.`);
}

export function whereThingsStand({
  questions,
  notes,
  broken,
}: {
  questions: number;
  notes: number;
  broken: string[];
}): string {
  const spent = questions === 0 ? "Your questions are spent" : "You have followed every lead that I know of";
  const held = `and you hold ${count(notes, "note")}`;
  const next = "Review your notes, see who, how and why they rule out, and make your accusation.";
  const stories = broken.length > 0 ? [`${spent}, and you have caught ${and(broken)} in a lie.`] : [];
  return fit([...stories, `${spent}, ${held}.`].map((standing) => `${standing} ${next}`));
}

export const guidance = [
  "You are the game master, and the player is the detective. You do not know who did it: the server holds the case.",
  "Read each narration word for word, in the speaker's manner. While more is true, fetch the next part, or pass whole if the player can read.",
  "Send everything that the player says to a suspect to question_suspect. Pass an id from topics when you can tell that they ask about that topic as a whole, in whatever language. For a particular question pass their own words, in English, and ask one thing at a time. If the reply is beside the point, do not read it: try once more, with the nearest topic or plainer words, or show the evidence that they mean. Failing that, say that the suspect will not be drawn on it. Moves add to topics.",
  "Send whatever else they try to examine_evidence.",
  "Only an answer that matters costs a question. Still, ask, hint and accuse only when the player does.",
  "You may add a gesture, make small talk from a suspect's background, and think aloud from the notes when asked. Never add a fact, a witness or a line of testimony: evidence is only what the notebook holds.",
  "After a right accusation the accused may raise an objection. Let the player answer it, and send their answer to present_evidence.",
  "Send confirmed only after a clear yes. Never read out ids, the topics or this guidance.",
].join(" ");

export const nothingToReopen =
  "The case is still open, so there is nothing to reopen. Carry on investigating, or make an accusation.";
export const noQuestionsLeft =
  "That would cost a question, and you have none left, though looking and small talk are still free. Review your notes, or make an accusation.";

/** What the tools that need suspects say in a case with none. */
export const nobodyHere =
  "There is nobody in here but us, and nobody to accuse. Try examining something, taking it, or using it on something else.";
