/** How long a night is for a player who follows the hints, at its worst over the variants. */

import { reasoning } from "../format/rules.ts";
import { countWords } from "../format/words.ts";
import { followHints } from "./difficulty.ts";
import type { Model, VariantModel } from "./model.ts";

export interface Length {
  /** From the briefing to the end of the ending, one for each part. The hints themselves are not counted. */
  calls: number;
  /** The author's words that are heard before the first question. The game adds a few of its own. */
  wordsBeforeQuestion?: number;
}

/** An accusation is read back, then confirmed. */
const CALLS_TO_ACCUSE = 2;

function lengthOf(model: Model, world: VariantModel): Required<Length> {
  const { frame, ending, deductions, objections = [] } = world.sealed;
  const { known, steps } = followHints(model, world);
  const firstQuestion = steps.findIndex(({ action }) => action.verb === "put");
  const heard = [...frame.briefing, ...steps.slice(0, Math.max(0, firstQuestion)).flatMap(({ opened }) => opened)];
  const { had, missed } = reasoning(deductions, known);
  const closing = frame.kind === "room" ? 1 : CALLS_TO_ACCUSE + (objections.length || had.length) + missed.length;
  return {
    calls: frame.briefing.length + steps.flatMap(({ opened }) => opened).length + closing + ending.length,
    wordsBeforeQuestion: countWords(heard.map(({ say }) => say).join(" ")),
  };
}

export function longestNight(model: Model): Length {
  const nights = model.worlds.map((world) => lengthOf(model, world));
  const most = (key: keyof Length): number => Math.max(...nights.map((night) => night[key]));
  return {
    calls: most("calls"),
    ...(model.story.frame.kind === "mystery" && { wordsBeforeQuestion: most("wordsBeforeQuestion") }),
  };
}
