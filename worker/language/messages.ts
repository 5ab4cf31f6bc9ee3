/** Turns a catalogue of ICU messages into sentences. */

import { IntlMessageFormat } from "intl-messageformat";
import type { Messages } from "../../case/format/types.ts";

export type Values = Record<string, string | number | boolean | undefined>;
export type Say<Key extends string> = (key: Key, values?: Values) => string;

/** A message is parsed when it is first said. `check` has reported any that `own` lacks, and English stands in for it. */
export function sayer<Key extends string>(tag: string, english: Record<Key, string>, own: Messages = {}): Say<Key> {
  const parsed = new Map<Key, IntlMessageFormat>();
  return (key, values) => {
    const message =
      parsed.get(key) ??
      new IntlMessageFormat(own[key] || english[key], own[key] ? tag : "en", undefined, { ignoreTag: true });
    parsed.set(key, message);
    return message.format(values) as string;
  };
}
