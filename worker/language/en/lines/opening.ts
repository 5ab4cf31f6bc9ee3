/** Opening a night, handing it over, and help. */

import { THERE_IS_MORE } from "./clues.ts";
import { and, clause, count, fit, fitList, MOST_QUOTED_WORDS, narrate, or, sentence } from "./grammar.ts";

export function shelf(cases: readonly { title: string; minutes: number; locked?: boolean }[], more: boolean): string {
  const then = more ? "Name one, or say go on for more." : "Which would you like?";
  const timed = cases.map(
    ({ title, minutes, locked }) => `${title}, ${locked ? "which needs a code" : `about ${count(minutes, "minute")}`}`,
  );
  return fit([`I have ${timed.join("; ")}. ${then}`, `I have ${and(cases.map(({ title }) => title))}. ${then}`]);
}

export const keepYourPlace = "To come back to this night later, ask for your game code.";

/** The one place where "go on" is taught. */
export const HOW_TO_GO_ON = "Say go on whenever there is more.";

const toBegin = (questions: number): string =>
  questions === 0 ? "Looking around is free" : `You have ${count(questions, "question")}, and searching is free`;

export function briefingPart(note: string, more: boolean, questions: number, isFirst = false, remind = false): string {
  const next = more ? (isFirst ? clause(HOW_TO_GO_ON) : clause(THERE_IS_MORE)) : toBegin(questions);
  const endings = remind
    ? [
        `${next}; and to come back later, ask for your game code.`,
        `${more ? "Say go on" : "Start searching"}; your game code keeps your place.`,
      ]
    : [`${next}.`];
  return fit(endings.map((ending) => `${sentence(note)} ${ending}`));
}

export function narrateBriefing(say: string, more: boolean, questions: number, remind: boolean): string {
  if (more) return sentence(say);
  const next = `${toBegin(questions)}.`;
  const reminders = remind ? [`${next} ${keepYourPlace}`, `${next} Your game code keeps your place.`] : [];
  return narrate([""], say, [...reminders, next, ...(remind ? [keepYourPlace] : [])]);
}

export interface Recap {
  title: string;
  toSpend: string;
  /** The most telling first. */
  notes: readonly string[];
  open: readonly string[];
}

export function recap(standing: Recap): string {
  const { title, notes, open } = standing;
  const known = notes[0] ? `Back in ${title}: ${sentence(notes[0])}` : `You are back in ${title}.`;
  const rest = (some: readonly string[]): string =>
    `You have ${standing.toSpend} left${some.length > 0 ? `, and could still ${or(some)}` : ""}.`;
  const starts = [known, sentence(notes[0] ?? title)];
  return fit([
    ...[2, 1].flatMap((most) => starts.map((start) => `${start} ${rest(open.slice(0, most))}`)),
    `${starts[1]} ${rest([])}`,
  ]);
}

/** About half a minute aloud. */
export function longRecap(standing: Recap): string {
  const open = standing.open.length > 0 ? `You could still ${or(standing.open.slice(0, 2))}. ` : "";
  const say = (notes: readonly string[]): string =>
    `Back in ${standing.title}. ${notes.map((note) => `${sentence(note)} `).join("")}${open}You have ${standing.toSpend} left.`;
  return fit([fitList(standing.notes.slice(0, 3), say, MOST_QUOTED_WORDS), recap(standing)], MOST_QUOTED_WORDS);
}

export function finished(title: string, score: number, solved: boolean, hasEnding: boolean): string {
  const result = solved
    ? `You solved ${title}, scoring ${count(score, "point")}`
    : `Your night in ${title} ended unsolved`;
  return `${result}. You can ${hasEnding ? "hear the ending, " : ""}start again, or choose another case.`;
}

export const gameCode = (code: string): string =>
  `Your game code is ${code.replaceAll("-", ", ")}. Say those five words on any device to carry on from here.`;

const ABOUT_CODES =
  "You get a five-word game code when you start a case, and it brings you back to your game on any device. Say start a case.";

export const HELP = {
  briefing:
    "This is a murder mystery, and I am your companion, who does not know the answer. Say start a case, list the cases, or give me a game code to carry on.",
  investigation:
    "Search a place, examine a thing, or ask a suspect anything in your own words; only an answer that matters spends a question. You can also show them evidence, review your notes, get a hint, or accuse.",
  verdict:
    "Your accusation failed, but you have another. You can reopen the case, review your notes, accuse again, or give up.",
  over: "This night is over. You can hear the ending, review your notes, start again, or choose another case.",
  code: ABOUT_CODES,
  account:
    "Say sign in, and if your assistant can, it opens a page where you make a detective or enter your six-word recovery phrase. A lost phrase cannot be replaced, but wherever you are signed in keeps working.",
  joining: ABOUT_CODES,
  accusing:
    "An accusation names who, how and why, and I read it back before you say yes. Only the whole of it is graded, so ask for the options first if you like.",
  score:
    "A right answer scores most when your notes prove it. Questions over par, hints and a wrong accusation each cost points.",
  hints:
    "Ask for a hint, then a stronger one, up to the exact next step. Hints cost a few points but no questions, and come from your notes alone.",
  evidence:
    "Everyone here lies about something. Confront a suspect with a thing you found, or with what someone else said, to break a lie; it costs a question only if it gets you something.",
  questions:
    "Ask a suspect where they were, what they noticed, whom they suspect, or about anyone or anything that has come up. Only an answer that matters costs a question, and hearing it again is free.",
} as const;

export const offering = (shortcut: string, title: string): string =>
  `This is a new night of ${title}, drawn afresh. Say go on for the briefing, or ${shortcut}.`;

export const narrateOffer = (shortcut: string, narration: string): string =>
  fit([`${narration} Or you can ${shortcut}.`, `${narration.replace(HOW_TO_GO_ON, "")}Say go on, or ${shortcut}.`], 90);
