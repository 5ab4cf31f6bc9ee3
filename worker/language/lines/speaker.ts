/** One language's messages, and how it says numbers, lists, codes and addresses. */

import { baseOf, ENGLISH } from "../../../case/format/language-tags.ts";
import type { Messages } from "../../../case/format/types.ts";
import { DIGIT_WORDS } from "../../../case/format/words.ts";
import { digitsOf } from "../../base/codes.ts";
import { dictated, inWords, pausedList } from "../en/aloud.ts";
import english from "../en/messages/game.json" with { type: "json" };
import type { Say, Values } from "../messages.ts";
import { sayer } from "../messages.ts";
import { capital, isEnded } from "./marks.ts";

export type Key = keyof typeof english;
export type NameIn<Area extends string, Each = Key> = Each extends `${Area}.${infer Name}` ? Name : never;
type Listed = (items: readonly string[]) => string;

export interface Speaker {
  tag: string;
  isEnglish: boolean;
  /** A number `n` also comes as `nSpoken`: words in English, and digits in any other language. */
  say: Say<Key>;
  /** Every message of an area that has no placeholder, by its name. */
  fixed<Area extends string>(area: Area): { [Name in NameIn<Area>]: string };
  /** Puts items together with a message that joins two. */
  chain(key: `grammar.two${string}` & Key, items: readonly string[]): string;
  and: Listed;
  or: Listed;
  digit(digit: string): string;
  code(code: string): string;
  address(url: string): string;
}

export function speakerOf(tag: string, messages?: Messages): Speaker {
  const isEnglish = baseOf(tag) === ENGLISH;
  const format = sayer<Key>(tag, english, messages);

  function say(key: Key, values: Values = {}): string {
    const withSpoken = { ...values };
    for (const [name, value] of Object.entries(values))
      if (typeof value === "number") withSpoken[`${name}Spoken`] = isEnglish ? inWords(value) : `${value}`;
    const text = format(key, withSpoken);
    // A translator may begin a sentence with any label.
    return !isEnglish && isEnded(text) ? capital(text, tag) : text;
  }

  function fixed<Area extends string>(area: Area): { [Name in NameIn<Area>]: string } {
    const keys = (Object.keys(english) as Key[]).filter(
      (key) => key.startsWith(`${area}.`) && !english[key].includes("{"),
    );
    const named = keys.map((key) => [key.slice(area.length + 1), say(key)]);
    return Object.fromEntries(named);
  }

  function listOf(type: Intl.ListFormatType): Listed {
    if (isEnglish) return pausedList(type);
    const list = new Intl.ListFormat(tag, { type });
    return (items) => list.format(items);
  }

  const chain: Speaker["chain"] = (key, [head = "", ...rest]) =>
    rest.reduce((first, second) => format(key, { first, second }), head);

  return {
    tag,
    isEnglish,
    say,
    fixed,
    chain,
    and: listOf("conjunction"),
    or: listOf("disjunction"),
    digit: (digit) => (isEnglish && DIGIT_WORDS[Number(digit)]) || digit,
    code: (code) => chain("grammar.twoPartsOfCode", (isEnglish || !code ? code : digitsOf(code)).split("-")),
    address(url) {
      const address = url.replace(/^https?:\/\/|#.*/g, "");
      return isEnglish ? dictated(address) : address;
    },
  };
}
