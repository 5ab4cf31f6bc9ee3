/** A case's names, prepared for matching once for each frame. */

import { headWord, namesOfEntry, namesOfPerson } from "../../../../case/format/names.ts";
import { oncePer } from "../../../../case/format/once.ts";
import { peopleOf, VICTIM } from "../../../../case/format/rules.ts";
import type { BaseFrame, Listing, Named, Suspect } from "../../../../case/format/types.ts";
import { type Candidate, makeCandidate } from "../../matcher/candidate.ts";
import { SPELLING } from "./spelling.ts";
import { VICTIM_NAMES, VICTIM_NAMES_BY_PRONOUN } from "./word-lists.ts";

const entries = (list: readonly Named[]): Candidate[] =>
  list.map((entry) => makeCandidate(SPELLING, entry, namesOfEntry(entry), [headWord(entry.label) ?? ""]));

const people = (list: readonly Suspect[]): Candidate[] =>
  list.map((each) => makeCandidate(SPELLING, { ...each, label: each.name }, namesOfPerson(each)));

const BUILDERS = {
  suspects: ({ suspects }: BaseFrame) => people(suspects),
  people: (frame: BaseFrame) => people(peopleOf(frame)),
  victim: ({ victim }: BaseFrame) => {
    if (!victim) return [];
    const usual = [...VICTIM_NAMES, ...VICTIM_NAMES_BY_PRONOUN[victim.pronoun]];
    return [
      makeCandidate(
        SPELLING,
        { id: VICTIM, label: victim.name, pronoun: victim.pronoun },
        namesOfPerson(victim),
        usual,
      ),
    ];
  },
  places: ({ places }: BaseFrame) => entries(places),
  things: ({ things }: BaseFrame) => entries(things),
  topics: ({ topics }: BaseFrame) => entries(topics),
  method: ({ methods }: BaseFrame) => entries(methods),
  motive: ({ motives }: BaseFrame) => entries(motives),
} satisfies Record<string, (frame: BaseFrame) => Candidate[]>;

type Group = keyof typeof BUILDERS;

const prepared = new WeakMap<BaseFrame, Partial<Record<Group, Candidate[]>>>();

export const titleOf = oncePer(({ id, title, called }: Listing) =>
  makeCandidate(SPELLING, { id, label: title }, [title, id], called),
);

export function candidatesOf(frame: BaseFrame, group: Group): Candidate[] {
  const groups = prepared.get(frame) ?? {};
  prepared.set(frame, groups);
  groups[group] ??= BUILDERS[group](frame);
  return groups[group];
}
