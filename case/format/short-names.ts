/** What the game calls each person, where the author has not said. */
import type { Report } from "./diagnostics.ts";
import { namingIn } from "./naming.ts";
import type { Draft } from "./schema.ts";

type Person = Draft["suspects"][string];

/** The surname, or the whole name if that word is also someone else's. */
export function shortNameOf(
  id: string,
  { name, short }: Pick<Person, "name" | "short">,
  draft: Draft,
  report: Report,
): string {
  if (short) return short;
  const { keyOf, wordsOf, surnameOf } = namingIn(draft.language);
  const surname = surnameOf(name);
  const others = [...Object.values({ ...draft.suspects, ...draft.witnesses }), draft.victim ?? []].flat();
  const namesakes = others.filter(
    (other) => other.name !== name && wordsOf(other.name).includes(wordsOf(surname)[0] ?? ""),
  );
  const [namesake] = namesakes;
  if (!namesake) return surname;
  const section = draft.table ? "roles" : Object.hasOwn(draft.suspects, id) ? "suspects" : "witnesses";
  const own = name.split(/[ ・]/).find((word) => keyOf(word) && !namesakes.some((other) => other.name.includes(word)));
  const message = `"${surname}" could also mean ${namesake.name}, so the game says "${name}" in full each time.`;
  report("shared-name", [section, id, "name"], message, `Add "short: ${own ?? name}", or what else it should say.`);
  return name;
}
