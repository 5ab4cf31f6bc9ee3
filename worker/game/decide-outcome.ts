/** What the seal gives up when a night ends. */

import { isMet, type Known, ruledOut } from "../../case/format/rules.ts";
import type { BaseFrame, Deduction, Sealed } from "../../case/format/types.ts";
import type { Notebook, Outcome } from "./notebook.ts";
import { knownIn } from "./queries.ts";

/** `cleared` is whoever the player knows to be innocent without any clue. `proved` is left for the kind to say. */
export function outcomeOf(
  sealed: Sealed<BaseFrame>,
  notebook: Notebook,
  result: Outcome["result"],
  cleared: string[] = [],
): Outcome {
  const { frame, answer, ending, deductions } = sealed;
  if (result !== "solved" && frame.endingFor === "winners") return { result, proved: false };
  return {
    result,
    proved: false,
    reveal: { answer, ending, ...reasoning(deductions, knownIn({ frame, notebook }), cleared) },
  };
}

/** The deductions the player had, then those they missed, leaving out any that adds nothing. */
function reasoning(
  deductions: readonly Deduction[],
  known: Known,
  cleared: string[],
): { had: string[]; missed: string[] } {
  const adding = (list: readonly Deduction[], out: Set<string>): string[] =>
    list.flatMap(({ rulesOut, because }) => {
      const before = out.size;
      for (const id of rulesOut) out.add(id);
      return out.size > before ? because : [];
    });
  const held = deductions.filter(({ from }) => isMet(from, known));
  return {
    had: adding(held, new Set(cleared)),
    missed: adding(deductions, new Set([...cleared, ...ruledOut(held, known)])),
  };
}
