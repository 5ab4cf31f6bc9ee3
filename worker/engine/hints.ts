import type { Step } from "../../case/format/clue-rules.ts";
import { clueRulesOf, freeSteps as freeStepsUnder } from "../../case/format/clue-rules.ts";
import type { Notebook } from "./notebook.ts";
import { progressOf, type Scene } from "./reading.ts";

/** Where a hint points when nothing is left to point at. No clue can have this id. */
export const NO_LEAD = "-";

export function hintLevel({ hints }: Notebook, toward: string): number {
  return Object.hasOwn(hints, toward) ? (hints[toward] ?? 0) : 0;
}

export const HINTS_IN_A_ROOM = 3;

/** The steps that have been hinted at, each once whatever its level. */
export function stepsHinted({ hints }: Notebook): string[] {
  return Object.keys(hints).filter((toward) => toward !== NO_LEAD);
}

export const freeSteps = (scene: Scene): Step[] => freeStepsUnder(clueRulesOf(scene.frame), progressOf(scene));
export const nextStep = (scene: Scene): Step | undefined => clueRulesOf(scene.frame).nextStep(progressOf(scene));
