/** Finds the names that results have given, anywhere in a sentence. The server knows the aliases, and has the last word. */

import { CODE_WORDS, codeIn } from "../../../base/codes.ts";
import type { Memory } from "../../memory.ts";
import { plainWords } from "./plain.ts";

export interface Span {
  start: number;
  end: number;
  text: string;
}

const SMALL_WORDS = new Set("the a an his her their of in on to and with for at from mr mrs ms miss".split(" "));
const TITLE = "(?:(?:the|that|this|mr|mrs|ms|miss|mister|doctor|dr|reverend|father|professor) )*";

const telling = (names: readonly string[]): string[] =>
  plainWords(names).filter((word) => word.length > 1 && !SMALL_WORDS.has(word));

/** Each stretch that names a suspect, with its title. An owner, as in "the cook's key", is not one. */
export function peopleIn(sentence: string, { people }: Memory): Span[] {
  const words = `(?:${telling(people).join("|")})`;
  if (people.length === 0) return [];
  const names = new RegExp(
    `\\b${TITLE}${words}(?: ${words}(?!'s))*(?:-san)?\\b(?!'s (?!hiding|lying|been|not|got))`,
    "g",
  );
  return [...sentence.matchAll(names)].map(({ 0: text, index }) => ({ start: index, end: index + text.length, text }));
}

/** The word that a label is known by: "the key to the cellar" is a key. */
const headOf = (label: string): string | undefined =>
  telling([label.split(/ (?:of|to|in|on|from|with|for|at) /)[0] ?? label]).at(-1);

const singular = (word: string): string => word.replace(/s$/, "");

export function namesOneOf(sentence: string, labels: readonly string[]): boolean {
  const said = new Set(plainWords([sentence]).map(singular));
  return labels.some((label) => said.has(singular(headOf(label) ?? "")));
}

export function titleIn(sentence: string, { titles }: Memory): string | undefined {
  const said = plainWords([sentence]);
  return titles.find((title) => telling([title]).every((word) => said.includes(word)));
}

export function namesAnything(sentence: string, memory: Memory): boolean {
  return peopleIn(sentence, memory).length > 0 || namesOneOf(sentence, [...memory.things, ...memory.places]);
}

/** Five words of the game's list, or five words of which most are. */
export function gameCodeIn(sentence: string): string | undefined {
  const words = plainWords([sentence.replace(/^.*\bcode(?: is)?\b/, "")]);
  const isNearly = words.length === CODE_WORDS && words.filter((word) => codeIn(word, 1)).length >= CODE_WORDS - 1;
  return codeIn(sentence, CODE_WORDS) ?? (isNearly ? words.join("-") : undefined);
}
