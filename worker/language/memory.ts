import type { ToolCall, ToolResult } from "../base/tool-result.ts";
/** What a router keeps between sentences. It is all taken from results, so the router knows no case. */
export interface Memory {
  game?: string;
  /** The kind of the open case. */
  kind?: string;
  last?: { call: ToolCall; result: ToolResult };
  /** The suspects' names and roles. */
  people: string[];
  /** What has been offered for examining. */
  things: string[];
  /** The titles of the cases heard of. */
  titles: string[];
  /** The id of the suspect who was last spoken to. */
  listener?: string;
}

/** "repeat" asks for the last result again, and needs no call. Undefined is a sentence that was not understood. */
export type Routed = ToolCall | "repeat" | undefined;

export const BLANK_MEMORY: Memory = { people: [], things: [], titles: [] };

export function remember(memory: Memory, call: ToolCall, result: ToolResult): Memory {
  const { choices = [], choice_calls = [], items = [], cases = [] } = result;
  // Only a result that opens a case says its kind, and then the last case's things and listener are forgotten.
  const { things, listener } = result.kind ? BLANK_MEMORY : memory;
  const offered = choices.filter(
    (_, at) => choice_calls[at]?.tool === "examine_evidence" && !choice_calls[at].arguments.part,
  );
  return {
    game: result.game ?? memory.game,
    kind: result.kind ?? memory.kind,
    last: { call, result },
    people: result.suspects?.flatMap(({ name, role }) => [name, role]) ?? memory.people,
    things: [...new Set([...things, ...offered, ...items.map(({ label }) => label)])],
    titles: [...new Set([...memory.titles, ...[result, ...cases].flatMap(({ title }) => title ?? [])])],
    listener: result.suspect_id ?? listener,
  };
}

/** The author's words when there are any, as an assistant would read them. */
export function quoteIn({ said, description, briefing, ending }: ToolResult): string | undefined {
  return said ?? description ?? briefing ?? ending;
}
