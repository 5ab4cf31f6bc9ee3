import { wrongAnswers } from "./library.js";

export const KEYPAD = "0123";
export const ROUNDS_TO_EXHAUST_A_NIGHT = 12;

/** Arguments for any tool at all that spend whatever it can spend: another accusation, code or step each round. */
export function agentArguments(story, round) {
  const { kind, table } = story.frame;
  const steps = [...(table?.rounds ?? []).map((_, at) => `round ${at + 1}`), "vote"];
  return {
    ...(kind === "mystery" && wrongAnswers(story)[round]),
    code: `${9000 + round}`,
    step: steps[round] ?? "close",
  };
}
