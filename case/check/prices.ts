/** A question is spent exactly when its answer matters, and a look is suggested whenever it does. */

import type { Report } from "../format/diagnostics.ts";
import { isMinor, subjectOf } from "../format/rules.ts";
import { isAlwaysFree } from "../format/stock.ts";
import type { Case, Lead } from "../format/types.ts";

function whyItMatters({ versions, deductions }: Case, { id }: Lead): string | undefined {
  const own = versions.filter((each) => each.id === id);
  if (own.some(({ version }) => version !== id)) return "differs between variants";
  if (own.some(({ lieIn }) => lieIn.length > 0)) return "is a lie";
  if (own.some(({ breaks }) => breaks.length > 0)) return "breaks a lie";
  return deductions.some(({ from }) => from.flat().includes(id)) ? "is used by a deduction" : undefined;
}

export function checkPrices(story: Case, report: Report): void {
  for (const lead of story.frame.leads) {
    const isRelied =
      isMinor(story.frame, lead) && story.deductions.some(({ from }) => from.some((group) => group.join() === lead.id));
    if (isRelied) {
      const fix = 'Move the fact into the search that finds the thing, or remove "minor".';
      report(
        "minor-matters",
        ["clues", lead.id],
        `A deduction needs "${lead.id}", but no look at a minor thing is suggested.`,
        fix,
      );
    }
    const matters = lead.free && whyItMatters(story, lead);
    if (matters) {
      const message = `"${lead.id}" ${matters}, so it is more than colour.`;
      report("wrong-price", ["clues", lead.id, "free"], message, 'Remove "free".');
    }
    if (!lead.free && lead.when.map(subjectOf).some(isAlwaysFree)) {
      const fix = 'Add "free: true", or move the words to "answers".';
      report("wrong-price", ["clues", lead.id, "when"], `"${lead.id}" answers a question that is always free.`, fix);
    }
  }
}
