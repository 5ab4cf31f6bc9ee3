import type { Notebook } from "../notebook.ts";
/** Where a hint points when nothing is left to point at. No clue can have this id. */
export const NO_LEAD = "-";

export function hintLevel({ hints }: Notebook, toward: string): number {
  return Object.hasOwn(hints, toward) ? (hints[toward] ?? 0) : 0;
}

/** The steps that have been hinted at, each once whatever its level. */
export function stepsHinted({ hints }: Notebook): string[] {
  return Object.keys(hints).filter((toward) => toward !== NO_LEAD);
}
