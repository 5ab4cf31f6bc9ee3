/** What a table's screens need of a language, beyond plain messages. */

import type { ComponentChildren } from "preact";
import { baseOf, ENGLISH } from "../../../case/format/language-tags.ts";
import { pageLanguage, partyWords, speak } from "../shared/words.ts";

export type PartyKey = Parameters<typeof partyWords>[0];

/** Read before `speak` changes it. */
const OPERATORS_LANGUAGE = document.documentElement.lang;

/** For a screen that has no table yet: the browser's language if the server has it, and otherwise the operator's. */
export async function speakAsBrowser(): Promise<void> {
  for (const tag of [navigator.language, OPERATORS_LANGUAGE]) {
    if (baseOf(tag) === ENGLISH) return speak(ENGLISH);
    // A server that is out of reach is reported by whatever asks it next.
    await speak(tag).catch(() => {});
    if (pageLanguage() !== ENGLISH) return;
  }
}

/** A message whose values are markup. The sentence stays whole, so each language has them in its own order. */
export function partyMarkup(key: PartyKey, parts: Record<string, ComponentChildren>): ComponentChildren[] {
  const marks = Object.fromEntries(Object.keys(parts).map((name) => [name, `\0${name}\0`]));
  return partyWords(key, marks)
    .split("\0")
    .map((piece, at) => (at % 2 ? parts[piece] : piece));
}

export const listOfNames = (names: string[]): string =>
  new Intl.ListFormat(pageLanguage(), { style: "narrow" }).format(names);
