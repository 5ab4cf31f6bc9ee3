/** All that the host of a table says. */

import { guidanceOf } from "../guidance.ts";
import type { Prose } from "../prose.ts";
import { lobbyLines } from "./lobby.ts";
import { resultLines } from "./results.ts";
import { roundLines } from "./rounds.ts";

const GUIDANCE =
  "You host a party whose players hold their secrets on their phones, and you do not know who is guilty. Read each narration word for word. Give the join code, then follow the table with run_table, and move on only when the players ask. After an interruption, the step continue takes up the reading. Ask for the ending whole. Invent no clue.";

export function tableLines(prose: Prose) {
  const { say, fixed, commands } = prose;
  return {
    ...lobbyLines(prose),
    ...roundLines(prose),
    ...resultLines(prose),
    guidance: guidanceOf(prose, [GUIDANCE]),
    REFUSED: {
      ...fixed("tableRefused"),
      step: (steps: readonly string[]): string => say("tableRefused.step", { commands: commands(steps) }),
      outOfTurn: (command: string): string => say("tableRefused.outOfTurn", { command }),
    },
    TO_A_PHONE: { ...fixed("phone"), no_seat: say("refusal.noSeat") },
  };
}
