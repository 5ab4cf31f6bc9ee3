/** Opening a night, handing it over, and help. */
import { and, count, fit, fitList, MOST_QUOTED_WORDS, or, sentence } from "./grammar.ts";

export function shelf(cases: readonly { title: string; minutes: number }[], more: boolean): string {
  const then = more ? "Name one, or say go on for more." : "Which would you like?";
  const timed = cases.map(({ title, minutes }) => `${title}, about ${count(minutes, "minute")}`);
  return fit([`I have ${timed.join("; ")}. ${then}`, `I have ${and(cases.map(({ title }) => title))}. ${then}`]);
}

export const keepYourPlace = "To come back to this night later, ask for your game code.";

export function briefingPart(note: string, more: boolean, questions: number, remind: boolean): string {
  const next = more
    ? "Say go on"
    : questions === 0
      ? "Looking around is free"
      : `You have ${count(questions, "question")}, and searching is free`;
  const endings = remind
    ? [
        `${next}; and to come back later, ask for your game code.`,
        `${more ? "Say go on" : "Start searching"}; your game code keeps your place.`,
      ]
    : [more ? "Say go on for more." : `${next}.`];
  return fit(endings.map((ending) => `${sentence(note)} ${ending}`));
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
    "You can search a place or examine a thing for free, and spend a question to ask a suspect something or confront them with evidence. You can also review your notes, get a hint, or accuse.",
  verdict:
    "Your accusation failed, but you have another. You can reopen the case, review your notes, accuse again, or give up.",
  over: "This night is over. You can hear the ending, review your notes, start again, or choose another case.",
  code: ABOUT_CODES,
  joining: ABOUT_CODES,
  accusing:
    "An accusation names who, how and why, and I read it back before you say yes. Only the whole of it is graded, so ask for the options first if you like.",
  score:
    "A right answer scores most when your notes prove it. Questions over par, hints and a wrong accusation each cost points.",
  hints:
    "Ask for a hint, then a stronger one, up to the exact next step. Hints cost a few points but no questions, and come from your notes alone.",
  evidence:
    "Everyone here lies about something. Confront a suspect with a thing you found, or with what someone else said, to break a lie; it costs one question.",
  questions:
    "Ask a suspect about their alibi, the victim, another suspect, or anything you have found. Each new answer costs one question, and hearing it again is free.",
} as const;
