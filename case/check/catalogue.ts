/** Checks one file of a catalogue against the English that it translates. */
import { IntlMessageFormat } from "intl-messageformat";
import type { Code, Diagnostic } from "../format/diagnostics.ts";
import { isRecord } from "../format/join-files.ts";
import type { SourceFile } from "../format/parse-yaml.ts";
import type { Messages } from "../format/types.ts";
import { listOf, someOf } from "./phrasing.ts";

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

const [LITERAL, POUND] = [0, 7];

const within = (elements: readonly Element[]): Element[] =>
  elements.flatMap((each) => [
    each,
    ...("options" in each ? Object.values(each.options).flatMap(({ value }) => within(value)) : []),
  ]);

const elementsOf = (message: string): Element[] =>
  within(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst());

const placeholdersOf = (message: string): string[] => [
  ...new Set(
    elementsOf(message).flatMap((each) =>
      [LITERAL, POUND].includes(each.type) || !("value" in each) ? [] : each.value,
    ),
  ),
];

const hasWords = (message: string): boolean =>
  elementsOf(message).some((each) => each.type === LITERAL && "value" in each && /\p{L}/u.test(each.value));

function faultIn(key: string, message: unknown, english: string): [message: string, fix: string] | undefined {
  if (typeof message !== "string") return [`"${key}" should be text.`, "Put it in straight double quotes."];
  const known = placeholdersOf(english);
  const braced = (names: string[]): string => listOf(names.map((name) => `{${name}}`));
  try {
    const unknown = placeholdersOf(message).filter((name) => !known.includes(name));
    if (unknown.length === 0) return undefined;
    const fix = known.length > 0 ? `Leave the names in braces in English: ${braced(known)}.` : "Remove the braces.";
    return [`"${key}" has ${braced(unknown)}, which the game does not fill in.`, fix];
  } catch (error) {
    const reason = (error as Error).message.toLowerCase().replaceAll("_", " ");
    return [`"${key}" is not an ICU message: ${reason}.`, `Keep the braces and keywords of the English: ${english}`];
  }
}

/** `same` holds the keys whose English is right in this language too. */
export function checkMessages({ file, text }: SourceFile, english: Messages, same: readonly string[]): Diagnostic[] {
  const at = (offset: number, code: Code, message: string, fix: string): Diagnostic => {
    const lines = text.slice(0, Math.max(0, offset)).split("\n");
    return { code, file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message, fix };
  };
  const offsetOf = (key: string): number => text.indexOf(JSON.stringify(key));
  let own: unknown;
  try {
    own = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const offset = Number(/at position (\d+)/.exec(message)?.[1] ?? 0);
    const fix =
      'Write each as "key": "message", with straight quotes, \\" for one inside, and no comma after the last.';
    return [
      at(offset, "bad-catalogue", `This is not JSON: ${message.replace(/ in JSON.*|, (?:\.{3})?".*/s, "")}.`, fix),
    ];
  }
  if (!isRecord(own))
    return [at(0, "bad-catalogue", "This is not a set of messages.", 'Write { "key": "message" }, as in the English.')];

  const faults: Diagnostic[] = [];
  const inEnglish: string[] = [];
  for (const [key, original] of Object.entries(english)) {
    const message = own[key] === undefined || own[key] === "" ? original : own[key];
    const fault = faultIn(key, message, original);
    if (fault) faults.push(at(offsetOf(key), "bad-catalogue", ...fault));
    else if (message === original && hasWords(original) && !same.includes(key)) inEnglish.push(key);
  }
  if (inEnglish.length === 0) return faults;
  const amount = inEnglish.length === 1 ? "1 message is" : `${inEnglish.length} messages are`;
  const message = `${amount} missing or still English, and players would get English: ${someOf(inEnglish)}.`;
  const fix =
    "Translate them; `sealed-case language` adds any that are missing. List in same.txt those that are right as they are.";
  return [...faults, at(offsetOf(inEnglish[0] ?? ""), "english-message", message, fix)];
}
