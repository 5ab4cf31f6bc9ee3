import { fold } from "../../case/format/words.ts";
import { WORDS } from "./code-words.ts";

export const CODE_WORDS = 5;
export const JOIN_CODE_WORDS = 4;

/** Each word carries ten bits. */
export function wordsFrom(length: number, random: (bound: number, index: number) => number): string {
  return Array.from({ length }, (_, index) => WORDS[random(WORDS.length, index)]).join("-");
}

/** Only the letters count, so case, spaces, commas and a word heard as two make no difference. */
export function lettersOf(spoken: string): string {
  return fold(spoken).replace(/[^a-z]/g, "");
}

/** The name of the object that a game code leads to. */
export function sessionName(code: string): string {
  return `game:${lettersOf(code)}`;
}

/** A linked player: who they are, and the code of the session that is theirs. */
export interface Player {
  id: string;
  code: string;
}
