import { actionKey, isCounted, isMet, waysInto } from "../../case/format/rules.ts";
import type { Action, Hint } from "../../case/format/types.ts";
import type { Notebook } from "./notebook.ts";
import { canPay, knownIn, type Scene } from "./reading.ts";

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

export interface Step {
  toward: string;
  action: Action;
  /** The author's words for it, if there are any. */
  hint?: Hint;
}

/** Everything that would open a clue now without spending a question. Searches come first. */
export function freeSteps(scene: Scene): Step[] {
  const known = knownIn(scene);
  const steps: Step[] = [];
  // An action that would open a clue is free only if it is never counted, or has been paid for.
  const isFree = (action: Action): boolean =>
    !isCounted(scene.frame, action) || scene.notebook.paid.includes(actionKey(action));
  for (const lead of scene.frame.leads) {
    const action = lead.when.some(isFree) && waysInto(lead, known).find(isFree);
    if (action) steps.push({ toward: lead.id, action });
  }
  return steps.toSorted((a, b) => Number(b.action.verb === "search") - Number(a.action.verb === "search"));
}

/** Never consults the deductions: a hint that stopped at a proof would announce it. */
export function nextStep(scene: Scene): Step | undefined {
  const { frame } = scene;
  const known = knownIn(scene);
  const hints = frame.hints.filter((hint) => isMet(hint.needs, known));
  // A room's few hints are too dear to spend on looking around.
  const [free] = frame.kind === "room" ? [] : freeSteps(scene);
  if (free) return { ...free, hint: hints.find((hint) => hint.toward.includes(free.toward)) };
  if (!canPay(scene)) return undefined;
  for (const hint of hints.filter(({ toward }) => !isMet([toward], known))) {
    for (const toward of hint.toward) {
      const [action] = frame.leads.filter(({ id }) => id === toward).flatMap((lead) => waysInto(lead, known));
      if (action) return { toward, action, hint };
    }
  }
  return frame.kind === "room" ? freeSteps(scene).find(({ action }) => action.verb === "search") : undefined;
}
