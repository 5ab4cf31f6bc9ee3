import type { Pronoun } from "../../../case/format/types.ts";
import type { Spelling } from "./spelling.ts";

/** When two candidates claim the same words, the stronger claim wins. */
export const STRENGTH = { listed: 3, derived: 2, slip: 1 } as const;

export interface Name {
  /** The stems run together, so that split and joined words meet. */
  key: string;
  letters: string;
  length: number;
  strength: number;
  sound?: string;
}

/** Something a phrase might mean. */
export interface Candidate {
  id: string;
  label: string;
  names: Name[];
  /** The names under their keys, and under the stem of their letters run together. */
  byKey: ReadonlyMap<string, Name[]>;
  /** Every telling word in its names, and their stems. */
  words: string[];
  vocabulary: ReadonlySet<string>;
  pronoun?: Pronoun;
}

function toName({ stem }: Spelling, words: readonly string[], strength: number): Name {
  return { key: words.map(stem).join(""), letters: words.join(""), length: words.length, strength };
}

export function soundOfName({ respell }: Spelling, name: Name): string {
  name.sound ??= respell(name.letters);
  return name.sound;
}

export function makeCandidate(
  spelling: Spelling,
  entry: Pick<Candidate, "id" | "label" | "pronoun">,
  listed: readonly string[],
  derived: readonly string[] = [],
): Candidate {
  const { nameWords, stem, isLight, tradeOf } = spelling;
  const spelled = [listed, derived].map((names) => names.map(nameWords).filter((words) => words.length > 0));
  const [strong = [], weak = []] = spelled;
  const telling = spelled.flat(2).filter((word) => !isLight(word));

  const trades = entry.pronoun ? telling.map(tradeOf) : [];
  const names = [
    ...strong.map((words) => toName(spelling, words, STRENGTH.listed)),
    ...weak.map((words) => toName(spelling, words, STRENGTH.derived)),
  ];
  const byKey = new Map<string, Name[]>();
  for (const name of names) {
    for (const key of new Set([name.key, name.length > 1 ? stem(name.letters) : name.key]))
      byKey.set(key, [...(byKey.get(key) ?? []), name]);
  }
  return {
    id: entry.id,
    label: entry.label,
    pronoun: entry.pronoun,
    names,
    byKey,
    words: [...new Set(telling)],
    vocabulary: new Set([...telling, ...trades].map(stem)),
  };
}
