/** A case's names, prepared for matching once for each frame. */
import { headWord, namesOfEntry, namesOfPerson } from "../../../case/format/names.ts";
import { VICTIM } from "../../../case/format/rules.ts";
import type { Frame, Named } from "../../../case/format/types.ts";
import { type Candidate, makeCandidate } from "./candidate.ts";
import { VICTIM_NAMES, VICTIM_NAMES_BY_PRONOUN } from "./english.ts";

const entries = (list: readonly Named[]): Candidate[] =>
  list.map((entry) => makeCandidate(entry, namesOfEntry(entry), [headWord(entry.label) ?? ""]));

const BUILDERS = {
  suspects: ({ suspects }: Frame) =>
    suspects.map((each) => makeCandidate({ ...each, label: each.name }, namesOfPerson(each))),
  victim: ({ victim }: Frame) => {
    if (!victim) return [];
    const usual = [...VICTIM_NAMES, ...VICTIM_NAMES_BY_PRONOUN[victim.pronoun]];
    return [makeCandidate({ id: VICTIM, label: victim.name, pronoun: victim.pronoun }, namesOfPerson(victim), usual)];
  },
  places: ({ places }: Frame) => entries(places),
  things: ({ things }: Frame) => entries(things),
  topics: ({ topics }: Frame) => entries(topics),
  method: ({ methods }: Frame) => entries(methods),
  motive: ({ motives }: Frame) => entries(motives),
  title: ({ id, title, called }: Frame) => [makeCandidate({ id, label: title }, [title, id], called)],
} satisfies Record<string, (frame: Frame) => Candidate[]>;

type Group = keyof typeof BUILDERS;

const prepared = new WeakMap<Frame, Partial<Record<Group, Candidate[]>>>();

export function candidatesOf(frame: Frame, group: Group): Candidate[] {
  const groups = prepared.get(frame) ?? {};
  prepared.set(frame, groups);
  groups[group] ??= BUILDERS[group](frame);
  return groups[group];
}
