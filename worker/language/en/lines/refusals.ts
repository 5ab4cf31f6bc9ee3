/** Every refusal says that nothing was lost, or what to do next. */
import { count, fitList, or } from "./grammar.ts";

export const noGame =
  "No game is open here. Say start a case, or give me your five-word game code to carry on with one.";
export const unknownGame =
  "No game has that code: it may have been misheard, or it may have expired. Say the five words again, or start a case without a code.";
export const nightIsOver = "This night is over. You can hear the ending, start again, or choose another case.";
export const nightIsNotOver =
  "The ending stays sealed until the night is over, even from me. You can keep going, or give up.";
export const endingIsForWinners = "This case keeps its ending for those who solve it. Say start again for another try.";

export const noMore = "That was all of it. Ask for help if you would like to hear what you can do next.";
export const caseWithdrawn =
  "This case is no longer on the shelf, so it cannot be drawn again. Finish this night, or choose another case.";
export const tryAgain = "Something went wrong on my side, and your game is safe. Please say that again.";
export const tooLong = "That was too long for me to take in, and nothing was spent. Say it again in a few words.";
export const badInput =
  "I could not make sense of that request, and nothing was spent. Try saying it another way, or ask for help.";

export const notReadBack = {
  accuse:
    "I need to read that accusation back to you first, so nothing was decided. Tell me who, how and why, then say yes.",
  give_up: "I need to check with you first, so the night goes on. Say give up, then say yes.",
  restart: "I need to check with you first, so nothing was lost. Say start again, then say yes.",
  erase: "I need to check with you first, so nothing was erased. Say erase my data, then say yes.",
} as const;

const QUESTIONS = {
  case: "Which case would you like",
  place: "Where would you like to search",
  item: "Which thing do you mean",
  target: "What do you want to use it on",
  code: "Which four digits do you want to enter",
  suspect: "Who do you want to speak to",
  topic: "What do you want to ask about",
  about: "Which notes would you like",
  culprit: "Who did it",
  method: "How was it done",
  motive: "Why was it done",
} as const;

export type Slot = keyof typeof QUESTIONS;

const NOT_FOUND: Record<Slot, string> = {
  case: "I have no case by that name",
  place: "That is not a place you can search here",
  item: "You have found nothing by that name",
  target: "You have found nothing by that name",
  code: "The keypad takes exactly four digits, so nothing was entered",
  suspect: "I did not catch which suspect you meant",
  topic: "Nothing by that name has come up, so no question was spent",
  about: "Nothing by that name has come up",
  culprit: "I did not catch which suspect you accuse",
  method: "I could not match that to a method",
  motive: "I could not match that to a motive",
};

export const whichOne = (slot: Slot, choices: readonly string[], lead = ""): string =>
  fitList(choices, (some) => `${lead}${QUESTIONS[slot]}${some.length > 0 ? `: ${or(some)}` : ""}?`);

export function notUnderstood(slot: Slot, choices: readonly string[], unsearched?: string): string {
  const lead = `${NOT_FOUND[slot]}${unsearched ? `, though you have not searched ${unsearched}` : ""}. `;
  return choices.length > 0 || slot === "code" ? whichOne(slot, choices, lead) : `${lead}Try searching a place first.`;
}

export const didYouMean = (choices: readonly string[]): string =>
  fitList(choices, (some) => `I want to be sure, so nothing was spent. Did you mean ${or(some)}?`);

function wait(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 60) return count(minutes, "minute");
  return `${count(Math.floor(minutes / 60), "hour")}${minutes % 60 > 0 ? ` and ${count(minutes % 60, "minute")}` : ""}`;
}

export const tooManyGames = (seconds: number): string =>
  `Too many new games have been started, though games in progress go on. Try again in ${wait(seconds)}.`;
export const tooManyCodes = (seconds: number): string =>
  `No game has that code, and too many wrong ones have been tried. Check your words, and try again in ${wait(seconds)}.`;
export const alreadyDone = "I have already done that, so nothing has changed. Carry on from where you are.";

export const confirmOnScreen =
  "This night began on the page, so only your click there can confirm that. Look at the card on your screen, or you can switch on let my assistant confirm.";

export const unknownJoinCode = "No table has that join code. Check the four words, or ask the host for them again.";
export const noSeat = "This phone has no seat at the table.";
export const notInThisCase =
  "That has no part in this case, so nothing has changed. Ask for help to hear what you can do.";
export const savedByNewerRelease =
  "This game was saved by a newer version of Sealed Case, so I cannot open it, and nothing is lost. Try again once this server is updated, or say erase my data.";
export const keyIsElsewhere = "Only the browser that began this night holds its key.";
export const tooManyDetectives = (seconds: number): string =>
  `Too many detectives have been made. Try again in ${wait(seconds)}.`;
