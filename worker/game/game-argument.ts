import { listingOf } from "../../case/format/packing.ts";
import type { BaseFrame, BuiltCase } from "../../case/format/types.ts";
import { CODE_WORDS, codeIn, lettersOf, numbersIn, wordRuns } from "../base/codes.ts";
import { isMissing, MOST_CHARACTERS } from "./arguments.ts";
/** What the `game` argument holds. Models put all sorts of things there. */
export type GameArgument =
  | { is: "code"; code: string }
  /** It was meant for a code, so it must find that game or none. */
  | { is: "garbled" }
  /** Filler, or words that may be a title. */
  | { is: "no code"; words?: string };

export function readGameArgument(value: unknown, library: readonly BuiltCase<BaseFrame>[] = []): GameArgument {
  if (typeof value !== "string" || isMissing(value) || value.length > MOST_CHARACTERS) return { is: "no code" };
  const code = codeIn(value, CODE_WORDS);
  if (code) return { is: "code", code };
  const letters = lettersOf(value);
  const isTitle = library
    .map(listingOf)
    .some(({ id, title }) => (letters && lettersOf(title) === letters) || id === value);
  const codeWords = wordRuns(letters).flat().length;
  const pieces = value.trim().split(/[\s,-]+/);
  const hasItsShape = /^\p{L}+(?:-\p{L}+){4}$/u.test(value.trim());
  const isGarbled =
    numbersIn(value).join("").length >= 10 ||
    hasItsShape ||
    codeWords >= 3 ||
    (codeWords === 2 && pieces.length >= CODE_WORDS - 1);
  return isGarbled && !isTitle ? { is: "garbled" } : { is: "no code", words: value };
}
