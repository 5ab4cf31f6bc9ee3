import { isMet, waysInto } from "../../case/format/rules.ts";
import type { Action, Hint } from "../../case/format/types.ts";
import type { Notebook } from "./notebook.ts";
import { costsQuestion, knownIn, questionsLeft, type Scene } from "./reading.ts";

/** Where a hint points when nothing is left to point at. No clue can have this id. */
export const NO_LEAD = "-";

export function hintLevel({ hints }: Notebook, toward: string): number {
  return Object.hasOwn(hints, toward) ? (hints[toward] ?? 0) : 0;
}

export interface Step {
  toward: string;
  action: Action;
  /** The author's words for it, if there are any. */
  hint?: Hint;
}

/** Everything that would open a clue now without spending a question. Searches come first. */
export function freeSteps(scene: Scene): Step[] {
  const known = knownIn(scene);
  const steps = scene.frame.leads.flatMap((lead) => {
    const action = waysInto(lead, known).find((each) => !costsQuestion(scene, each));
    return action ? { toward: lead.id, action } : [];
  });
  return steps.toSorted((a, b) => Number(b.action.verb === "search") - Number(a.action.verb === "search"));
}

/** Never consults the deductions: a hint that stopped at a proof would announce it. */
export function nextStep(scene: Scene): Step | undefined {
  const { frame } = scene;
  const known = knownIn(scene);
  const hints = frame.hints.filter((hint) => isMet(hint.needs, known));
  const [free] = freeSteps(scene);
  if (free) return { ...free, hint: hints.find((hint) => hint.toward.includes(free.toward)) };
  if (questionsLeft(scene) === 0) return undefined;
  for (const hint of hints.filter(({ toward }) => !isMet([toward], known))) {
    for (const toward of hint.toward) {
      const [action] = frame.leads.filter(({ id }) => id === toward).flatMap((lead) => waysInto(lead, known));
      if (action) return { toward, action, hint };
    }
  }
  return undefined;
}
