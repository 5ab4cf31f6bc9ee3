/** A case's words, apart from its structure. A translation replaces these and can touch nothing else. */

import type { Case } from "./types.ts";

/** One text, or all the ways of naming one thing. */
export type Words = string | string[];

/** Keys that hold a text, or texts that are each translated. */
const TOLD = new Set(
  `title blurb say note label name short role manner background intro ifAccused anyoneSays locked tooSoon nudge pointer
  because reply text ask shrugs warnings where failures`.split(/\s+/),
);
/** Keys that hold what a player might say. Another language has its own list, of any length. */
const HEARD = new Set(["called", "aloud"]);
/** Small talk is written afresh for each language. The rest hold no words. */
const LEFT_OUT = new Set(["chat", "lookalikes", "spots", "answer"]);

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const keyOf = (item: unknown, index: number): string => `${(isRecord(item) && (item.version ?? item.id)) || index + 1}`;

type Change = (path: string, words: Words) => Words;

function rewrite(value: unknown, path: string, isTold: boolean, change: Change): unknown {
  if (typeof value === "string") return isTold ? change(path, value) : value;
  if (Array.isArray(value)) return value.map((item, at) => rewrite(item, `${path}.${keyOf(item, at)}`, isTold, change));
  if (!isRecord(value)) return value;
  const under = (key: string): string =>
    key === "frame" ? path : [path, key === "versions" ? "clues" : key].filter(Boolean).join(".");
  // The keys of these are ids, which may be any word.
  const isById = /^(?:suspects|witnesses|variants)\.[^.]+\.(?:answers|sheets|endings)$/.test(path);
  const entries = Object.entries(value).map(([key, inner]) => {
    if (isById) return [key, rewrite(inner, under(key), false, change)];
    if (LEFT_OUT.has(key) && !isTold) return [key, inner];
    if (HEARD.has(key) && !isTold) return [key, change(under(key), (inner ?? []) as string[])];
    // A passage with no note of its own is its own note.
    const from = key === "note" && inner === value.say ? "say" : key;
    return [key, rewrite(inner, under(from), isTold || TOLD.has(key), change)];
  });
  return Object.fromEntries(entries);
}

/** The same case, with each of its words passed through `change`. */
export function reworded<C extends Case>(story: C, change: Change): C {
  // What a role's sheet says in several variants is one line, or its wording could tell which was drawn.
  const firstPaths = new Map<string, string>();
  return rewrite(story, "", false, (path, words) => {
    const role = /^variants\..+\.sheets\.([^.]+)\./.exec(path)?.[1];
    if (!role) return change(path, words);
    const first = firstPaths.get(`${role} ${words}`) ?? path;
    firstPaths.set(`${role} ${words}`, first);
    return change(first, words);
  }) as C;
}

/** By path, as in `things.glass.label`. */
export function wordsIn(story: Case): Map<string, Words> {
  const words = new Map<string, Words>();
  reworded(story, (path, each) => words.set(path, each).get(path) as Words);
  return words;
}
