import type { Path } from "../format/diagnostics.ts";
import type { Frame, Version } from "../format/types.ts";

const AND = new Intl.ListFormat("en-GB");

export function listOf(items: readonly string[]): string {
  return AND.format(items);
}

export function someOf(items: readonly string[]): string {
  return listOf(items.length > 13 ? [...items.slice(0, 12), `${items.length - 12} more`] : items);
}

export function variantNames(ids: readonly string[]): string {
  return `variant${ids.length === 1 ? "" : "s"} ${listOf(ids)}`;
}

/** A suspect, method or motive as the story calls it. */
export function answerName(frame: Frame, id: string): string {
  const suspect = frame.suspects.find((each) => each.id === id);
  return suspect?.name ?? [...frame.methods, ...frame.motives].find((each) => each.id === id)?.label ?? id;
}

export function pathOf({ id, version }: Version): Path {
  return id === version ? ["clues", id] : ["clues", id, "versions", version];
}

export function pathOfSuspect({ kind, witnesses }: Frame, id: string): Path {
  if (witnesses?.some((each) => each.id === id)) return ["witnesses", id];
  return [kind === "table" ? "roles" : "suspects", id];
}
