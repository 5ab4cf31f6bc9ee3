/** Something that a player can name. */
export interface Option {
  id: string;
  label: string;
}

/** One reading of the player's words, or a reason to ask again, with the readings worth offering. */
export type Match =
  /** `isDoubtful`: most of the words were about something else, so nothing should be spent on this reading unasked. */
  { id: string; isDoubtful?: true } | { id?: undefined; unsure: "ambiguous" | "not_understood"; near: Option[] };

export const NOTHING: Match = { unsure: "not_understood", near: [] };

export function oneOf(options: readonly Option[]): Match {
  const [first, second] = options;
  if (!first) return NOTHING;
  return second ? { unsure: "ambiguous", near: [...options] } : { id: first.id };
}

/** An id or a label that a result gave is never second-guessed. */
export function asGiven(text: string, options: readonly Option[]): Match | undefined {
  const given = options.find(({ id, label }) => id === text || label === text);
  return given && { id: given.id };
}
