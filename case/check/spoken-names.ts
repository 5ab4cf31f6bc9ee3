/** Lints for the ear: can each name be told from the others? */

import type { Path, Report } from "../format/diagnostics.ts";
import { namesOfEntry } from "../format/names.ts";
import { type Naming, namingIn } from "../format/naming.ts";
import { peopleOf } from "../format/rules.ts";
import type { Frame } from "../format/types.ts";
import { pathOfSuspect } from "./phrasing.ts";

interface Claimant {
  path: Path;
  label: string;
  names: string[];
  /** The names that are not under `called`, by their key. */
  own: Record<string, string>;
}

function checkClaims(claimants: readonly Claimant[], { keyOf }: Naming, report: Report): void {
  const owners = new Map<string, Claimant>();
  for (const claimant of claimants) {
    for (const name of new Set(claimant.names)) {
      const owner = owners.get(keyOf(name)) ?? claimant;
      owners.set(keyOf(name), owner);
      if (owner === claimant) continue;
      const message = `"${name}" would mean both ${owner.label} and ${claimant.label}.`;
      const key = Object.keys(claimant.own).find((each) => claimant.own[each] === name) ?? "called";
      const fix =
        key === "called" ? "Keep it for one of them, or add a word to each." : `Give one of them another "${key}:".`;
      report("alias-twice", [...claimant.path, key], message, fix);
    }
  }
}

function checkSounds(
  people: readonly (Claimant & { called: string[] })[],
  { soundsOf, soundAlike }: Naming,
  report: Report,
): void {
  const spoken = people.flatMap((person) => soundsOf(person.label, person.called).map((word) => ({ person, word })));
  for (const [index, { person, word }] of spoken.entries()) {
    // A family may share a name; the player is asked which one is meant.
    const others = spoken.slice(0, index).filter((other) => other.person !== person && other.word !== word);
    const twin = others.find((other) => soundAlike(other.word, word));
    if (!twin) continue;
    const message = `"${word}" in ${person.label} sounds like "${twin.word}" in ${twin.person.label}.`;
    report("sound-alike", [...person.path, "name"], message, "Rename one, changing the first sound and the length.");
  }
}

export function lintSpokenNames(frame: Frame, report: Report): void {
  const { victim } = frame;
  const people = [
    ...(victim
      ? [
          {
            path: ["victim"],
            label: victim.name,
            own: { name: victim.name },
            called: victim.called,
            names: [victim.name, ...victim.called],
          },
        ]
      : []),
    ...peopleOf(frame).map(({ id, name, short, role, called }) => ({
      path: pathOfSuspect(frame, id),
      label: name,
      own: { name, short, role },
      called,
      names: [name, short, role, ...called],
    })),
  ];
  const entries = (section: "places" | "things" | "topics" | "methods" | "motives"): Claimant[] =>
    frame[section].map((entry) => ({
      path: [section, entry.id],
      label: entry.label,
      own: { label: entry.label },
      names: namesOfEntry(entry),
    }));
  const naming = namingIn(frame.language);
  checkSounds(people, naming, report);
  checkClaims([...people, ...entries("places"), ...entries("things"), ...entries("topics")], naming, report);
  checkClaims(entries("methods"), naming, report);
  checkClaims(entries("motives"), naming, report);
}
