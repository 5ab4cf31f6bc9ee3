/** What a case lets a player name, in any language. */

import { oncePer } from "../../../case/format/once.ts";
import { peopleOf, speakerOf, subjectOf, VICTIM, waysInto } from "../../../case/format/rules.ts";
import type { BaseFrame, Lead, Listing, Named, Person, Pronoun, Suspect } from "../../../case/format/types.ts";
import type { Option } from "../matcher/match.ts";
import type { Surroundings } from "../surroundings.ts";

export interface Entry extends Option {
  /** Its label first. */
  names: string[];
  /** Only a person has one. */
  pronoun?: Pronoun;
}

const entryOf = ({ id, label, called }: Named): Entry => ({ id, label, names: [label, ...called] });

const personOf = (person: Suspect | (Person & { id: string })): Entry => ({
  id: person.id,
  label: person.name,
  pronoun: person.pronoun,
  names: [person.name, ...("role" in person ? [person.short, person.role] : []), ...person.called],
});

export const entriesOf = oncePer((frame: BaseFrame) => {
  const people = peopleOf(frame).map(personOf);
  return {
    people,
    culprit: people.slice(0, frame.suspects.length),
    victim: frame.victim ? [personOf({ ...frame.victim, id: VICTIM })] : [],
    places: frame.places.map(entryOf),
    things: frame.things.map(entryOf),
    topics: frame.topics.map(entryOf),
    method: frame.methods.map(entryOf),
    motive: frame.motives.map(entryOf),
  };
});

export const titleOf = oncePer(({ id, title, called }: Listing): Entry => entryOf({ id, label: title, called }));

const statementOf = oncePer(({ id, label = "", called }: Lead): Entry => entryOf({ id, label, called }));

export const discovered = ({ frame, known }: Surroundings, group: "things" | "topics"): Entry[] =>
  entriesOf(frame)[group].filter(({ id }) => known.has(id));

export const statementsOf = (around: Surroundings): Entry[] => around.statements().map(({ lead }) => statementOf(lead));

/** The id of the statement whose label or note this is, word for word. */
export const statementQuoted = (around: Surroundings, text: string): string | undefined =>
  around.statements().find(({ label, note, firstNote }) => [label, note, firstNote].includes(text))?.lead.id;

/** A hunch said to someone's face leads where the evidence would, once that evidence is held. */
export function hunchIn(
  { frame, known }: Surroundings,
  listener: string,
  isSaid: (keyWords: string) => boolean,
): { id: string; isNew: boolean } | undefined {
  const leads = frame.leads.filter((lead) => speakerOf(lead) === listener && lead.aloud?.some(isSaid));
  const [open] = leads.flatMap((lead) => waysInto(lead, known));
  const heard = leads.filter(({ id }) => known.has(id)).flatMap(({ when }) => when);
  const way = open ?? heard.find((each) => known.has(subjectOf(each)));
  return way && { id: subjectOf(way), isNew: way === open };
}

/** The positions with the highest count, or nearly, if that is at least `least`. */
export function highest(counts: readonly number[], least: number, slack = 0): number[] {
  const bar = Math.max(least, Math.max(...counts) - slack);
  return counts.flatMap((count, at) => (count >= bar ? at : []));
}
