/** Whoever has proved the case can answer every objection. */

import type { Report } from "../format/diagnostics.ts";
import { isProved } from "../format/rules.ts";
import type { Model } from "./model.ts";

export function checkShowdown(model: Model, report: Report): void {
  const { frame, objections } = model.story;
  for (const world of objections ? model.worlds : []) {
    const { variant, sealed } = world;
    const { length } = sealed.objections ?? [];
    if (length < 2 || length > 3) {
      const message = `Variant ${variant.id} has ${length} objections, and a showdown takes two or three.`;
      report(
        "uneven-showdown",
        ["variants", variant.id],
        message,
        'Add it to an objection\'s "in", or take it out of one.',
      );
    }
    for (const { id, metBy } of sealed.objections ?? []) {
      // Knowledge only grows, so if the largest notebook with none of these proves nothing, no smaller one does.
      const meeting = sealed.clues.filter((clue) => metBy.includes(clue.id) || metBy.includes(clue.version));
      const others = frame.leads.filter((lead) => !meeting.some((clue) => clue.id === lead.id));
      if (!isProved(frame, sealed.deductions, model.everything(world, others))) continue;
      const message = `In variant ${variant.id}, a player can prove the case and hold nothing that answers "${id}".`;
      report(
        "unanswerable",
        ["objections", id, "met_by"],
        message,
        "List every clue that can stand in for these in a proof.",
      );
    }
  }
}
