/** Picks a wording by the turn and not by chance, so that a replayed call gets the same words. */
export function vary<T>(turn: number, wordings: readonly T[]): T {
  return wordings[turn % wordings.length] as T;
}
