/** Property 1: every action has exactly one entry in each variant, and every clue can be reached. */

import type { Path, Report } from "../format/diagnostics.ts";
import { ALIBI, actionKey, isDue, type Known, leadsOf, subjectOf, VICTIM, waysInto } from "../format/rules.ts";
import type { Action, Case, Frame, Version } from "../format/types.ts";
import { pathOf, variantNames } from "./phrasing.ts";

/** What can be known in each variant, by its id. */
export type Reach = ReadonlyMap<string, Known>;

export function checkAnswered(frame: Frame, report: Report): void {
  const expect = (action: Action, path: Path): void => {
    if (leadsOf(frame, action).some(({ needs }) => needs.length === 0)) return;
    const when = actionKey(action);
    const isGated = leadsOf(frame, action).length > 0;
    const fix =
      isGated && action.verb === "search"
        ? 'Give the place "locked:", with what a search says until then.'
        : `Add a clue with "when: ${when}" and no needs.`;
    report("unanswered", path, `Nothing is written for "${when}"${isGated ? " before its needs are met" : ""}.`, fix);
  };
  for (const { id, locked } of frame.places) {
    const search: Action = { verb: "search", place: id };
    if (!locked || leadsOf(frame, search).length === 0) expect(search, ["places", id]);
  }
  for (const { id } of frame.things) expect({ verb: "examine", thing: id }, ["things", id]);
  for (const { id } of frame.suspects) {
    for (const topic of [ALIBI, VICTIM]) expect({ verb: "put", suspect: id, topic }, ["suspects", id]);
  }
}

const isNeverKnown = (reach: Reach, id: string): boolean => ![...reach.values()].some((known) => known.has(id));

/** A clue that waits for something unreachable is only its echo. If nothing else is to blame, they wait on each other. */
export function checkVersions({ frame, versions }: Case, reach: Reach, report: Report, isExplained = false): void {
  const unreachable: { version: Version; shut: string[]; isEcho: boolean }[] = [];
  const byClue = Map.groupBy(versions, ({ id }) => id);
  for (const lead of frame.leads) {
    const own = byClue.get(lead.id) ?? [];
    const path = ["clues", lead.id];
    const missing = [...reach]
      .filter(([, known]) =>
        lead.deal
          ? !known.has(lead.id)
          : waysInto(lead, known).length > 0 || isDue(lead, known, Number.POSITIVE_INFINITY),
      )
      .map(([variant]) => variant);
    if (missing.length > 0) {
      const message = `"${lead.id}" can be opened in ${variantNames(missing)}, but has no words there.`;
      report("missing-version", path, message, 'Add to the "in" of one version, or write another.');
    }
    const doubled = [...reach.keys()].filter((variant) => own.filter((each) => each.in.includes(variant)).length > 1);
    if (doubled.length > 0) {
      const message = `"${lead.id}" has more than one version in ${variantNames(doubled)}.`;
      report("two-versions", path, message, 'Name each variant in only one "in".');
      continue;
    }
    for (const version of own) {
      const shut = version.in.filter((variant) => !reach.get(variant)?.has(version.version));
      // Shared words may follow from an answer that only some variants give.
      if (shut.length === 0 || (version.version === lead.id && shut.length < reach.size)) continue;
      const waitsFor = [...lead.needs, ...(lead.when.length > 0 ? [lead.when.map(subjectOf)] : [])];
      const isLost = (id: string): boolean =>
        isNeverKnown(reach, id) && !own.some((each) => [each.id, each.version].includes(id));
      unreachable.push({ version, shut, isEcho: waitsFor.some((group) => group.every(isLost)) });
    }
  }
  const causes = unreachable.filter(({ isEcho }) => !isEcho);
  for (const { version, shut } of causes.length > 0 || isExplained ? causes : unreachable) {
    const fix = "See that its needs can be met without it, and that what it is about can be found.";
    report("unreachable", pathOf(version), `No player can reach "${version.version}" in ${variantNames(shut)}.`, fix);
  }
}

export function checkComplete(story: Case, reach: Reach, report: Report): void {
  checkAnswered(story.frame, report);
  let isExplained = false;
  for (const section of ["things", "topics"] as const) {
    for (const { id, label } of story.frame[section]) {
      if ([...reach.values()].some((known) => known.has(id))) continue;
      // The fault is in the clue that would find it.
      if (story.versions.some(({ finds }) => finds.includes(id))) continue;
      isExplained = true;
      const fix = story.frame.things.some((thing) => thing.id === id && thing.at)
        ? 'Write a search clue for the place that it is "at".'
        : `Give it "in_view: true"${section === "things" ? ' or "at"' : ""}, or list it in a clue's "finds".`;
      report("unreachable", [section, id], `No player can find ${label}.`, fix);
    }
  }
  for (const section of ["places", "suspects", "witnesses"] as const) {
    for (const { id } of story.frame[section] ?? []) {
      // An accusation has to be able to name any suspect, or the list would tell which variant this is.
      const found = [...reach.values()].map((known) => known.has(id));
      if (section === "suspects" ? found.every(Boolean) : found.some(Boolean)) continue;
      report(
        "unreachable",
        [section, id],
        `Not every player can find "${id}".`,
        'List it in a clue\'s "finds", or remove "in_view: false".',
      );
    }
  }
  checkVersions(story, reach, report, isExplained);
}
