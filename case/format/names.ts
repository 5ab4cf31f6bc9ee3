/** Everything that each entry of a case answers to. */
import { peopleOf } from "./rules.ts";
import type { BaseFrame, Named, Person, Suspect } from "./types.ts";
import { nameWords } from "./words.ts";

/** "the key to the cellar" is a key. */
export function headWord(label: string): string | undefined {
  return nameWords(label.split(/ (?:of|to|in|on|from|with|for|at|about|by|under|behind) /i)[0] ?? label).at(-1);
}

export function namesOfPerson(person: Person | Suspect): string[] {
  const titles = "role" in person ? [person.role, person.short] : [];
  return [person.name, ...nameWords(person.name), ...titles, ...person.called];
}

export function namesOfEntry(entry: Named): string[] {
  return [entry.label, ...entry.called];
}

export function allNames(frame: BaseFrame): string[] {
  const entries = [...frame.places, ...frame.things, ...frame.topics, ...frame.methods, ...frame.motives];
  return [
    frame.title,
    ...frame.called,
    ...[frame.victim ?? [], peopleOf(frame)].flat().flatMap(namesOfPerson),
    ...entries.flatMap(namesOfEntry),
    ...frame.leads.flatMap((lead) => [lead.label ?? "", ...lead.called, ...(lead.aloud ?? [])]),
  ];
}
