/** The game's words in an escape room. */

import { DIGIT_WORDS } from "../../../../case/format/words.ts";
import { goingOn } from "../lines/clues.ts";
import { and, count, fit, fitList, inWords, narrate, sentence } from "../lines/grammar.ts";
import { byNumber } from "../plurals.ts";

export const digitWord = (digit: string): string => DIGIT_WORDS[Number(digit)] ?? digit;
export const spokenCode = (code: string): string => [...code].map(digitWord).join(", ");

export const noHintsLeft =
  "You have had all three hints. Review your notes, or try what you are carrying on what you have found.";
export const noHint = "You have found all that I could point to. Review your notes, and work out the code from them.";

/** What the room's tools say in a mystery. */
export const ELSEWHERE = {
  take: "A good detective leaves things where they lie. You can examine it, or show it to a suspect, without carrying it.",
  use: "Better not to disturb the scene. You can examine it, or show it to a suspect.",
  enter: "No code will get us out of this one. You can examine things, question the suspects, or accuse.",
};

export const toSpend = (codes: number, hints: number): string =>
  `${count(codes, "try", "tries")} at the keypad and ${count(hints, "hint")}`;

export const progress = (inventory: readonly string[], score: number, left: string): string =>
  fitList(
    inventory,
    (some) => `You have ${count(score, "point")}, with ${left} left. You are carrying ${and(some) || "nothing"}.`,
  );

export const HELP = {
  play: "You can look around for free, examine a thing, take it, use one thing on another, or enter a four-digit code. You can also review your notes, or ask for a hint.",
  score:
    "You start with a thousand points, and lose ten for each new action and a hundred for each of at most three hints. Each whole minute to spare adds five.",
};

export function handled(command: string, note: string, more: boolean): string {
  const told = goingOn(note, more);
  return fit([`You ${command}. ${told}`, told]);
}

export const pickingUp = (thing: string, command: string): string => `pick up ${thing}, and ${command}`;
export const narratePickingUp = (thing: string, say: string): string => narrate([`You pick up ${thing}.`, ""], say);

export const guidance =
  "You are the player's companion in a locked room, and you do not know the code. Read each narration word for word. Pass whatever they try to the nearest tool in their own words. Invent no object and no result. Actions cost points, so take none that they did not ask for. Think aloud from the notes only when asked.";

export const didBefore = "did that before";
export const tryTo = (command: string): string => `try to ${command}`;

const WARN_FROM = 3;

export function wrongCode(code: string, reply: string, left: number): string {
  const warning =
    left <= WARN_FROM
      ? `, and after ${inWords(left)} more wrong ${byNumber(left, "code", "codes")} the keypad will jam for good`
      : "";
  return `You enter ${spokenCode(code)}${warning}. ${sentence(reply)}`;
}

export const jammed = (code: string, hasEnding: boolean): string =>
  `You enter ${spokenCode(code)}, and the keypad jams for good. The night is lost, so ${hasEnding ? "hear the ending, or " : ""}start again.`;

export const escaped = (score: number, rank: string): string =>
  `The lock opens, and you are out. You score ${count(score, "point")}, with the title of ${rank}, so say hear the ending.`;

export const lastTryOnScreen =
  "This night began on the page, and one more wrong code jams the keypad, so nothing was entered. You can enter this code there yourself, or switch on let my assistant confirm.";

export const SCORE_PARTS = {
  start: "setting out",
  actions: "your actions",
  hints: "hints",
  minutes: "beating the clock",
};
export const price = (points: number): string => count(points, "point");
export const hintFor = (price: string): string => `give me a hint, for ${price}`;
