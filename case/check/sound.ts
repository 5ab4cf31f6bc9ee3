/** Properties 2 and 3: the deductions are true, and together they leave one answer. */
import type { Path, Report } from "../format/diagnostics.ts";
import { isMet, optionsOf, ruledOut, speakerOf, subjectOf } from "../format/rules.ts";
import { type Case, type Deduction, PARTS } from "../format/types.ts";
import type { Reach } from "./complete.ts";
import { answerName, listOf, pathOf, variantNames } from "./phrasing.ts";

/** Who said each clue and version, or else what was looked at. */
function sourcesIn({ frame, versions }: Case): Map<string, string> {
  const ofLead = new Map(
    frame.leads.map((lead) => [lead.id, speakerOf(lead) ?? lead.when.map(subjectOf)[0] ?? lead.id]),
  );
  return new Map([...ofLead, ...versions.map(({ id, version }): [string, string] => [version, ofLead.get(id) ?? id])]);
}

function checkSources(
  story: Case,
  deduction: Deduction,
  sources: Map<string, string>,
  path: Path,
  report: Report,
): void {
  const { from, rulesOut } = deduction;
  const cleared = story.frame.suspects.filter(({ id }) => rulesOut.includes(id));
  const sufficient = (from[0] ?? [])
    .map((id) => sources.get(id))
    .filter((source) => from.every((group) => group.some((id) => sources.get(id) === source)));
  const selfCleared = cleared.find(({ id }) => sufficient.includes(id));
  const fix = 'Add a clue from another person or thing to "from".';
  if (selfCleared) report("own-word", path, `This clears ${selfCleared.name} on their own word.`, fix);
  else if (cleared.length > 0 && sufficient.length > 0) {
    const names = listOf(cleared.map(({ name }) => name));
    report(
      "one-source",
      path,
      `This clears ${names} from one source, "${sufficient[0]}", leaving nothing to join.`,
      fix,
    );
  }
}

function checkDeductions(story: Case, reach: Reach, report: Report): void {
  const sources = sourcesIn(story);
  const lies = story.versions.filter(({ lieIn }) => lieIn.length > 0);
  for (const [index, deduction] of story.deductions.entries()) {
    const path = ["deductions", index];
    const holdsIn = story.variants.filter(({ id }) => isMet(deduction.from, reach.get(id) ?? new Set()));
    if (holdsIn.length === 0) {
      const fix = "Check that it does not join versions from different variants.";
      report("idle-deduction", path, "No variant has all the clues of this deduction.", fix);
    }
    for (const { id, answer } of holdsIn) {
      const truth = Object.values(answer).find((part) => deduction.rulesOut.includes(part));
      if (!truth) continue;
      const message = `This rules out ${answerName(story.frame, truth)}, which is the truth in variant ${id}.`;
      report("rules-out-truth", path, message, `Make it rest on a version that variant ${id} does not have.`);
    }
    const cited = deduction.from.flat();
    for (const lie of lies.filter(({ id, version }) => cited.includes(id) || cited.includes(version))) {
      const where = holdsIn.map(({ id }) => id).filter((id) => lie.lieIn.includes(id));
      if (where.length === 0) continue;
      const message = `This rests on "${lie.version}", which is a lie in ${variantNames(where)}.`;
      report("rests-on-lie", path, message, "Rest it on the clue that breaks the lie.");
    }
    checkSources(story, deduction, sources, path, report);
  }
}

function checkLies({ versions }: Case, reach: Reach, report: Report): void {
  for (const lie of versions.filter(({ lieIn }) => lieIn.length > 0)) {
    const breakers = versions.filter(({ breaks }) => breaks.includes(lie.id) || breaks.includes(lie.version));
    const stands = lie.lieIn.filter((variant) => {
      const known = reach.get(variant);
      return known?.has(lie.version) && !breakers.some(({ version }) => known.has(version));
    });
    if (stands.length === 0) continue;
    const message = `Nothing exposes the lie "${lie.version}" in ${variantNames(stands)}.`;
    report("unbroken-lie", pathOf(lie), message, `Write the clue that does, with "breaks: ${lie.version}".`);
  }
}

export function checkUnique({ frame, variants, deductions }: Case, reach: Reach, report: Report): void {
  for (const { id, answer } of variants) {
    const out = ruledOut(deductions, reach.get(id) ?? new Set());
    for (const part of PARTS) {
      const rivals = optionsOf(frame, part).filter((option) => option.id !== answer[part] && !out.has(option.id));
      if (rivals.length === 0) continue;
      const names = listOf(rivals.map(({ label }) => label));
      const message = `In variant ${id}, even with every clue, ${answerName(frame, answer[part])} cannot be told from ${names}.`;
      const fix = `Add a deduction that holds in variant ${id} and rules out ${listOf(rivals.map((rival) => rival.id))}.`;
      report("not-unique", ["variants", id, part], message, fix);
    }
  }
}

export function checkSound(story: Case, reach: Reach, report: Report): void {
  checkDeductions(story, reach, report);
  checkLies(story, reach, report);
}
