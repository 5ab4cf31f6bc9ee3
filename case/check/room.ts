/**
 * A room is fair if its code can be learned in every variant. Nothing is ever used up and knowledge only
 * grows, so what can be reached at the start can be reached after any move: there is no dead end.
 */

import type { Report } from "../format/diagnostics.ts";
import { DIGITS, isMet } from "../format/rules.ts";
import type { Reach } from "./complete.ts";
import { followHints } from "./difficulty.ts";
import type { Model } from "./model.ts";
import { variantNames } from "./phrasing.ts";
import { routeTo, type Strategy } from "./strategy.ts";

export function proveRoom(model: Model, reach: Reach, report: Report): Strategy | undefined {
  const { frame, versions } = model.story;
  const tellers = DIGITS.map((digit) =>
    versions.filter(({ say, note }) => say.includes(digit) && note.includes(digit)).map(({ version }) => version),
  );
  for (const [index, group] of tellers.entries()) {
    const stuck = [...reach].filter(([, known]) => !isMet([group], known)).map(([variant]) => variant);
    if (stuck.length === 0) continue;
    const message = `In ${variantNames(stuck)}, no clue that can be reached tells ${DIGITS[index]}.`;
    report("no-way-out", ["variants", stuck[0] ?? ""], message, "Put it in both the say and the note of a clue.");
    return undefined;
  }
  const stranded = model.worlds.filter((world) => !isMet(tellers, followHints(model, world).known));
  if (stranded.length > 0) {
    const message = `The hints do not lead all the way to the code in ${variantNames(stranded.map(({ variant }) => variant.id))}.`;
    report("hints-fall-short", ["hints"], message, "Hint toward each step of one way out, in order.");
  }
  const route = routeTo(model, tellers, frame.leads.length);
  // Entering the code is an action too.
  return route && { ...route, par: route.par + 1 };
}
