import type { View } from "../../game/view.ts";
import type { Memory } from "../../language/memory.ts";

const labelsOf = (entries: readonly { label: string }[]): string[] => entries.map(({ label }) => label);

/** What the router would have learned of a night, had it heard every move. */
export function namesIn({ kind, title, suspects, things, places }: View): Partial<Memory> {
  const matters = suspects[0]?.topics.filter(({ id }) => id !== "alibi" && id !== suspects[0]?.id) ?? [];
  return {
    ...{ kind, title, things: labelsOf(things), places: labelsOf(places) },
    people: suspects.flatMap(({ name, role }) => [name, role]),
    topics: labelsOf([...matters, ...things]),
  };
}
