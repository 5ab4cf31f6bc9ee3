/** Messages that hold markup. */

import type { ComponentChildren } from "preact";
import { partyWords } from "../shared/words.ts";

export type PartyKey = Parameters<typeof partyWords>[0];

/** A message whose values are markup. The sentence stays whole, so each language has them in its own order. */
export function partyMarkup(key: PartyKey, parts: Record<string, ComponentChildren>): ComponentChildren[] {
  const marks = Object.fromEntries(Object.keys(parts).map((name) => [name, `\0${name}\0`]));
  return partyWords(key, marks)
    .split("\0")
    .map((piece, at) => (at % 2 ? parts[piece] : piece));
}
