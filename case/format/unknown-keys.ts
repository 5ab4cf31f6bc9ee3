/** Works out why a key is one that the format does not have. */
import { likelyMeant, type Path, suggest } from "./diagnostics.ts";
import { isRecord, type Source } from "./join-files.ts";
import { valueAt } from "./schema-issues.ts";
import { howToQuote } from "./syntax-slips.ts";

export interface Cause {
  message?: string;
  fix: string;
  /** Where the value was meant to be. */
  meant?: Path;
  /** Keys that are missing only because of this one. */
  explains?: Path[];
}

/** What authors reach for, by section and key, where the format has another way. */
const OTHER_WAYS: [wish: RegExp, fix: string, explains?: string][] = [
  [
    / (?:picture|image|portrait|art)$/,
    "Remove it. A picture is found by its name: art/ID.png, or picture.png for the cover.",
  ],
  [/^places (?:needs|requires|key)$/, 'Write "locked:" with what a search says, and put "needs:" on its search clue.'],
  [/^clues after_(?:questions|turns|moves)$/, 'Write "when: event" and "after_spending:".', "when"],
  [
    /^variants \w*(?:wrong|lost|los[et]|fail)\w*$/,
    'Move it to a top-level "lost_ending:", which every variant shares.',
  ],
];

export function causeOf(source: Source, path: Path, key: string, allowed: string[], missing: readonly Path[]): Cause {
  const owner = valueAt(source.data, path);
  const value = valueAt(owner, [key]);
  const unwritten = allowed.filter((each) => valueAt(owner, [each]) === undefined);
  const siblings = unwritten.map((each) => [...path, each]);

  const [, joined, colon] = /^(\w+) *([:：])/.exec(key) ?? [];
  if (joined && allowed.includes(joined)) {
    const message = colon === ":" ? "There is no space after this colon." : "This colon is a full-width one (：).";
    return { message, fix: "Type a plain colon and a space.", explains: [[...path, joined]] };
  }
  if (!value && source.isInBraces(path)) {
    const message = `"${key}" is cut off from the text before it, and would be lost.`;
    return { message, fix: 'Inside { }, a comma ends the text. Put the text in straight double quotes (").' };
  }
  const [, fix, explains] = OTHER_WAYS.find(([wish]) => wish.test(`${path[0] ?? ""} ${key}`)) ?? [];
  if (fix) return { fix, explains: explains ? [[...path, explains]] : [] };

  const spelling = likelyMeant(key, unwritten);
  if (spelling) return { fix: `Did you mean "${spelling}"?`, meant: [...path, spelling] };
  const home = missing.find(
    (each) => each.at(-1) === key && (each.length === 1 || path.length === 0 || each[0] === path[0]),
  );
  if (home) {
    const fix = home.length > 1 ? `Indent it under "${home.at(-2)}".` : "Start it at the left margin.";
    return { fix, meant: home };
  }
  if (key.includes(" ") && path.length > 0 && isRecord(owner) && Object.keys(owner).length === 1) {
    const message = "A colon inside this text reads as the start of a key.";
    return { message, fix: howToQuote(`${key}${value}`), explains: siblings };
  }
  return {
    fix: unwritten.length > 0 ? `Remove it. ${suggest(key, unwritten)}`.replace(". Use", ", or use") : "Remove it.",
  };
}
