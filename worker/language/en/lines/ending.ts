import { goingOn, THERE_IS_MORE } from "./clues.ts";
import { fit, inWords, narrate, sentence } from "./grammar.ts";
/** Calling a step off, giving up, starting again, and the ending. */
export const calledOff = "All right, nothing has changed. Carry on when you are ready.";
export const withdrawn = "The accusation is withdrawn, and nothing was spent. Carry on investigating, or accuse again.";
export const nothingToWithdraw =
  "There is no accusation waiting. Carry on investigating, or accuse when you are ready.";

export const confirmGiveUp = (hasEnding: boolean): string =>
  `Giving up ends this night with no score, ${hasEnding ? "and unseals the answer" : "and the answer stays sealed"}. Shall I end it: yes or no?`;
export const gaveUp = (hasEnding: boolean): string =>
  `You close your notebook, and the night is over. ${hasEnding ? "Say hear the ending to learn the truth" : "Say start again for another try"}.`;

export const confirmRestart =
  "Starting again wipes this night's notes, and the answer is drawn afresh. Shall I start again: yes or no?";

const then = (more: boolean): string => (more ? THERE_IS_MORE : "Say start again for a new draw.");

export const theAnswer = (answer: string, note: string, more: boolean): string =>
  fit([`It was ${answer}. ${goingOn(note, more)}`, `It was ${answer}. ${then(more)}`]);

export const endingPart = (note: string, more: boolean): string => `${sentence(note)} ${then(more)}`;

export const narrateEnding = (answer: string | undefined, say: string, more: boolean): string =>
  narrate(answer ? [`It was ${answer}.`, ""] : [""], say, more ? [] : [then(more)]);

export const reasoning = (had: boolean, because: string): string =>
  `${had ? "Your notes showed this" : "This one you missed"}: ${sentence(because)}`;

export function withScoreParts(speech: string, parts: readonly { label: string; points: number }[]): string {
  const [first, ...rest] = parts.map(({ label, points }) => ({
    points,
    words: `${inWords(Math.abs(points))} for ${label}`,
  }));
  const changes = rest.map(({ points, words }) => `${points < 0 ? "less" : "plus"} ${words}`);
  return first ? fit([`${speech} The score is ${[first.words, ...changes].join(", ")}.`, speech], 90) : speech;
}
