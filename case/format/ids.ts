import { type Path, type Report, suggest } from "./diagnostics.ts";
import { ALIBI, VICTIM } from "./rules.ts";
import type { Draft } from "./schema.ts";
import type { Needs } from "./types.ts";

const SECTIONS = {
  suspects: "suspect",
  places: "place",
  things: "thing",
  topics: "topic",
  methods: "method",
  motives: "motive",
  clues: "clue",
} as const;

export type Kind = (typeof SECTIONS)[keyof typeof SECTIONS] | "version" | "standard topic";

/** Looks ids up, and reports those that are unknown or of the wrong kind. */
export interface Ids {
  kindOf(id: string): Kind | undefined;
  one(id: string, kinds: readonly Kind[], path: Path): string;
  all(ids: readonly string[], kinds: readonly Kind[], path: Path): string[];
  needs(written: readonly string[], kinds: readonly Kind[], path: Path): Needs;
}

export function indexIds(draft: Draft, report: Report): Ids {
  const kinds = new Map<string, Kind>([
    [ALIBI, "standard topic"],
    [VICTIM, "standard topic"],
  ]);
  const define = (id: string, kind: Kind, path: Path): void => {
    const taken = kinds.get(id);
    if (taken) report("duplicate-id", path, `"${id}" is already the id of a ${taken}.`, `Rename this ${kind}.`);
    else kinds.set(id, kind);
  };
  for (const [section, kind] of Object.entries(SECTIONS)) {
    for (const id of Object.keys(draft[section as keyof typeof SECTIONS]))
      define(id, kind, [section === "suspects" && draft.table ? "roles" : section, id]);
  }
  for (const [clue, { versions = {} }] of Object.entries(draft.clues)) {
    for (const id of Object.keys(versions)) define(id, "version", ["clues", clue, "versions", id]);
  }

  const one: Ids["one"] = (id, wanted, path) => {
    const kind = kinds.get(id);
    if (kind && wanted.includes(kind)) return id;
    const expected = wanted.filter((each) => each !== "standard topic").join(" or ");
    const message = kind ? `"${id}" is a ${kind}, not a ${expected}.` : `There is no ${expected} called "${id}".`;
    const accepted = [...kinds].filter(([, each]) => wanted.includes(each)).map(([each]) => each);
    report("unknown-id", path, message, suggest(id, accepted));
    return id;
  };
  return {
    kindOf: (id) => kinds.get(id),
    one,
    all: (ids, wanted, path) => ids.map((id, index) => one(id, wanted, [...path, index])),
    needs: (written, wanted, path) =>
      written.map((group, index) => group.split(" or ").map((id) => one(id, wanted, [...path, index]))),
  };
}
