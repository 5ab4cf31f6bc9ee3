/** The slips that people make in YAML, each with what to say of it and how the text was meant to read. */
import type { Code } from "./diagnostics.ts";

export interface Slip {
  code: Code;
  message: string;
  fix: string;
  /** The file without the slip. Every line keeps its number. */
  lines: string[];
  /** The mended text parses, but may not be what the author meant. */
  isGuess?: boolean;
}

type Finder = (line: string, at: number, lines: readonly string[]) => Slip | undefined;

const KEYED = /^( *(?:- +)?[\w-]+: +| *- +)(\S.*?)\s*$/;
const LOOKS_LIKE_A_KEY = /^\s*(?:- |#|[\w-]+:(?:\s|$))/;

export const indentOf = (line: string): number => line.search(/\S/);

/** Double quotes cannot hold a double quote or a backslash as it stands. */
export const howToQuote = (text: string): string =>
  /["\\]/.test(text)
    ? "Write >- in its place, and the whole text indented on the line below."
    : 'Put the whole text in straight double quotes ("), or on the lines below a >- sign.';

const badYaml = (message: string, fix: string, lines: string[]): Slip => ({ code: "bad-yaml", message, fix, lines });

const tabs: Finder = (line, _, lines) => {
  if (!/^ *\t/.test(line)) return undefined;
  const count = lines.filter((each) => /^ *\t\s*\S/.test(each)).length;
  return {
    code: "tab-indent",
    message: "This line is indented with a tab, whose width YAML cannot know.",
    fix: `Indent with spaces${count > 1 ? `, on all ${count} such lines of this file` : ""}.`,
    lines: lines.map((each) => each.replace(/^[ \t]+/, (indent) => indent.replaceAll("\t", "  "))),
    isGuess: true,
  };
};

const fence: Finder = (line, _, lines) => {
  if (!line.startsWith("```")) return undefined;
  const bare = lines.map((each) => (each.startsWith("```") ? "" : each));
  return badYaml("This is a Markdown fence, pasted along with the text.", "Delete it, and its twin.", bare);
};

const oddIndent: Finder = (line, _, lines) => {
  if (!/^ *[\u00a0\u3000]/.test(line)) return undefined;
  const plain = (indent: string): string => indent.replaceAll("\u00a0", " ").replaceAll("\u3000", "  ");
  const message = "This line is indented with a no-break or wide space, as word processors make.";
  const retyped = lines.map((each) => each.replace(/^[ \u00a0\u3000]+/, plain));
  const fix = "Retype the indent with spaces, wherever this file has one.";
  return { ...badYaml(message, fix, retyped), isGuess: line.includes("\u3000") };
};

/** A keyboard that made the slip once has made it throughout, so it is one fault for the file. */
const afterKey =
  (pattern: RegExp, message: string, fix: string): Finder =>
  (line, _, lines) => {
    if (!pattern.test(line)) return undefined;
    const count = lines.filter((each) => pattern.test(each)).length;
    const retyped = lines.map((each) => each.replace(pattern, "$1: "));
    return badYaml(message, count > 1 ? `${fix} This file has ${count} such lines.` : fix, retyped);
  };

const unclosed: Finder = (line, at, lines) => {
  const value = KEYED.exec(line)?.[2] ?? "";
  const [opening = ""] = value;
  const closing = { '"': '"', "[": "]", "{": "}" }[opening];
  if (!closing || value.slice(1).includes(closing)) return undefined;
  const isCurly = opening === '"' && /[“”]$/.test(value);
  const fix = isCurly ? 'Retype the curly mark at its end as a straight one (").' : `Add ${closing} where it ends.`;
  return badYaml(`The ${opening} on this line is never closed.`, fix, lines.with(at, line.trimEnd() + closing));
};

function faultOfProse(text: string): [message: string, fix: string] | undefined {
  if (/^[“”„‘«「]/.test(text) && /:(?: |$)/.test(text)) {
    const message = "These quotation marks are curly, so YAML reads the colon inside them as the start of a key.";
    return [message, 'Retype the first and the last as straight ones ("), and turn off smart quotes in your editor.'];
  }
  if (/^'.*'.*'$/.test(text))
    return ["An apostrophe ends this single-quoted text early.", "Use double quotes around it."];
  if (/^["']/.test(text)) return ["YAML takes this text to end at its second quotation mark.", howToQuote(text)];
  if (/^[*@`%]|^\[[^\]]*\] *\w/.test(text))
    return [`YAML does not read what starts with ${text[0]} as text.`, howToQuote(text)];
  if (!/^[[{>|]/.test(text) && /:(?: |$)/.test(text))
    return ["A colon inside this text reads as the start of another key.", howToQuote(text)];
  return undefined;
}

const prose: Finder = (line, at, lines) => {
  const [, lead, first] = KEYED.exec(line) ?? [];
  if (!lead || !first) return undefined;
  let end = at + 1;
  while (indentOf(lines[end] ?? "") > indentOf(line) && !LOOKS_LIKE_A_KEY.test(lines[end] ?? "")) end++;
  const rest = lines.slice(at + 1, end).map((each) => each.trim());
  const text = [first, ...rest].join(" ");
  const fault = faultOfProse(text);
  if (!fault) return undefined;
  const quoted = lead + JSON.stringify(text.replace(/^[“„"'](.*)[”“"']$/, "$1"));
  return badYaml(...fault, lines.toSpliced(at, end - at, quoted, ...rest.map(() => "")));
};

const inlineProse: Finder = (line, at, lines) => {
  const found = /(?<=[{,] *\w+: +)(?![\s"'[{])[^,{}]*: [^,{}]*/.exec(line.slice(0, 2000));
  if (!found) return undefined;
  const message = "Inside { }, a colon in the text, or a missing comma, runs two keys together.";
  const fix = 'Put a comma before each key, and text with a colon in straight double quotes (").';
  const quoted = line.replace(found[0], () => JSON.stringify(found[0]));
  return { ...badYaml(message, fix, lines.with(at, quoted)), isGuess: true };
};

const secondDocument: Finder = (line, at, lines) => {
  if (!/^---\s*$/.test(line)) return undefined;
  const fix = "Remove it, or move the rest to a new file.";
  return badYaml("A line of --- starts a second document here.", fix, lines.with(at, ""));
};

const FINDERS: readonly Finder[] = [
  tabs,
  fence,
  oddIndent,
  afterKey(
    /^( *(?:- +)?\w+) *：[ \u3000]*/,
    "This colon is a full-width one (：), which YAML does not read.",
    "Retype it as a plain colon and a space.",
  ),
  afterKey(/^( *(?:- +)?\w+):[\u00a0\u3000]/, "The space after this colon is a no-break or wide one.", "Retype it."),
  afterKey(/^( *(?:- +)?[a-z]\w*):(?=[^\s/])/, "There is no space after this colon.", "Add one."),
  secondDocument,
  unclosed,
  prose,
  inlineProse,
];

/** What may be wrong with one line. Only parsing the mended text can tell which is. */
export const slipsAt = (lines: readonly string[], at: number): Slip[] =>
  FINDERS.flatMap((find) => find(lines[at] ?? "", at, lines) ?? []);
