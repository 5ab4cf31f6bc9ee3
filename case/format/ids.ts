import { type Path, type Report, suggest } from "./diagnostics.ts";
import { ALIBI, VICTIM } from "./rules.ts";
import type { Draft } from "./schema.ts";
import { STOCK_QUESTIONS, stockQuestionNamed, stockTopic } from "./stock.ts";
import type { Needs } from "./types.ts";

const SECTIONS = {
  suspects: "suspect",
  witnesses: "witness",
  places: "place",
  things: "thing",
  topics: "topic",
  methods: "method",
  motives: "motive",
  clues: "clue",
} as const;

export type Kind = (typeof SECTIONS)[keyof typeof SECTIONS] | "version" | "standard topic";

const ASKABLE: readonly Kind[] = ["standard topic", "suspect", "witness", "place", "thing", "topic", "clue"];

/** Looks ids up, and reports those that are unknown or of the wrong kind. */
export interface Ids {
  kindOf(id: string): Kind | undefined;
  one(id: string, kinds: readonly Kind[], path: Path): string;
  /** Anything that a suspect can be asked about. */
  topic(id: string, path: Path): string;
  all(ids: readonly string[], kinds: readonly Kind[], path: Path): string[];
  needs(written: readonly string[], kinds: readonly Kind[], path: Path): Needs;
}

export function indexIds(draft: Draft, report: Report): Ids {
  const kinds = new Map<string, Kind>([
    [ALIBI, "standard topic"],
    [VICTIM, "standard topic"],
  ]);
  const doubled = new Set<string>();
  const define = (id: string, kind: Kind, path: Path): void => {
    const taken = kinds.get(id);
    if (!taken) return void kinds.set(id, kind);
    doubled.add(id);
    report("duplicate-id", path, `"${id}" is already the id of a ${taken}.`, `Rename this ${kind}, and its uses.`);
  };
  for (const [section, kind] of Object.entries(SECTIONS)) {
    for (const id of Object.keys(draft[section as keyof typeof SECTIONS]))
      define(id, kind, [section === "suspects" && draft.table ? "roles" : section, id]);
  }
  for (const [clue, { versions = {} }] of Object.entries(draft.clues)) {
    for (const id of Object.keys(versions)) define(id, "version", ["clues", clue, "versions", id]);
  }

  // A case that has given one of these names to something of its own keeps it.
  for (const question of STOCK_QUESTIONS) if (!kinds.has(question)) kinds.set(question, "standard topic");

  const one: Ids["one"] = (id, wanted, path) => {
    const kind = kinds.get(id);
    if (doubled.has(id) || (kind && wanted.includes(kind))) return id;
    // The first few say what is usual here. The suggestion covers the rest.
    const expected = wanted
      .filter((each) => each !== "standard topic" && each !== "witness")
      .slice(0, 4)
      .join(" or ");
    const message = kind ? `"${id}" is a ${kind}, not a ${expected}.` : `There is no ${expected} called "${id}".`;
    const accepted = [...kinds].filter(([, each]) => wanted.includes(each)).map(([each]) => each);
    report("unknown-id", path, message, suggest(id, accepted));
    return id;
  };
  return {
    kindOf: (id) => kinds.get(id),
    one,
    topic(id, path) {
      const question = kinds.get(id) === "standard topic" && stockQuestionNamed(id);
      return question ? stockTopic(question) : one(id, ASKABLE, path);
    },
    all: (ids, wanted, path) => ids.map((id, index) => one(id, wanted, [...path, index])),
    needs: (written, wanted, path) =>
      written.map((group, index) => group.split(" or ").map((id) => one(id, wanted, [...path, index]))),
  };
}

export const SPEAKERS: readonly Kind[] = ["suspect", "witness"];
