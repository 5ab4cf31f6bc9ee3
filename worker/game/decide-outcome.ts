/** What the seal gives up when a night ends. */

import { reasoning } from "../../case/format/rules.ts";
import type { BaseFrame, Sealed } from "../../case/format/types.ts";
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
