import { ALIBI } from "../../case/format/rules.ts";
import { stockQuestionNamed } from "../../case/format/stock.ts";
import type { ToolCall, ToolResult } from "../base/tool-result.ts";
/** What a router keeps between sentences. It is all taken from results, so the router knows no case. */
export interface Memory {
  game?: string;
  /** The kind of the open case. */
  kind?: string;
  title?: string;
  last?: { call: ToolCall; result: ToolResult };
  /** What the accused has objected, while it stands. */
  objection?: string;
  /** The next part of a long reply. It outlasts a refusal, or a request for help, in between. */
  nextPart?: ToolCall;
  /** The suspects' names and roles. */
  people: string[];
  /** What has been offered for examining. */
  things: string[];
  /** The places that can be searched. */
  places: string[];
  /** Everything else that can be asked about. */
  topics: string[];
  /** The titles of the cases heard of. */
  titles: string[];
  /** The id of the suspect who was last spoken to. */ listener?: string;
  /** Where a hosted game stood when it was last heard of, as `leaving` names it. */
  stage?: string;
}

/** What a router says by itself, with no call: a question when it is unsure, or a word of acknowledgement. */
export interface Aside {
  say: string;
  choices?: { label: string; call: ToolCall }[];
}

/** A guess that the game makes nothing of counts as not understood. `orElse` is a second reading, tried in that event. */
export type Guessed = ToolCall & { isGuess?: true; orElse?: ToolCall };

/** "repeat" asks for the last result again. Undefined is a sentence that was not understood. */
export type Routed = Guessed | Aside | "repeat" | undefined;

export const BLANK_MEMORY: Memory = { people: [], things: [], places: [], topics: [], titles: [] };

function nextPartOf({ tool, arguments: sent }: ToolCall): ToolCall {
  const { confirmed: _, read_back: __, part = 1, ...kept } = sent;
  return { tool, arguments: { ...kept, part: Number(part) + 1 } };
}

export function remember(memory: Memory, call: ToolCall, result: ToolResult): Memory {
  const { choices = [], choice_calls = [], items = [], cases = [] } = result;
  // Only a result that opens a case says its kind, and then the last case's things and listener are forgotten.
  const met = [...(result.suspects ?? []), ...(result.witnesses ?? [])];
  const { people, things, places, topics, listener } =
    result.kind && result.title !== memory.title ? BLANK_MEMORY : memory;
  const offered = choices.filter(
    (_, at) => choice_calls[at]?.tool === "examine_evidence" && !choice_calls[at].arguments.part,
  );
  // The alibi and the stock questions are put in other words than their labels.
  const named = (result.topics ?? []).filter(({ id }) => id !== ALIBI && !stockQuestionNamed(id));
  const isAnInterruption = !result.ok || ["get_help", "get_progress", "list_suspects"].includes(call.tool);
  return {
    game: result.game ?? memory.game,
    kind: result.kind ?? memory.kind,
    title: result.title ?? memory.title,
    last: { call, result },
    objection:
      result.objection ??
      (isAnInterruption || /^(?:get_hint|review_notes)$/.test(call.tool) ? memory.objection : undefined),
    nextPart: result.more ? nextPartOf(call) : isAnInterruption ? memory.nextPart : undefined,
    people: [...new Set([...people, ...met.flatMap(({ name, role }) => [name, role])])],
    things: [...new Set([...things, ...offered, ...(result.in_plain_view ?? []), ...items.map(({ label }) => label)])],
    places: result.places_to_search ?? places,
    topics: [...new Set([...topics, ...named.map(({ label }) => label)])],
    titles: [...new Set([...memory.titles, ...[result, ...cases].flatMap(({ title }) => title ?? [])])],
    listener: result.suspect_id ?? listener,
    stage: result.stage === "round" ? `round ${result.round}` : (result.stage ?? memory.stage),
  };
}

/** Stands for the tool when the last result was an aside. */
export const ASIDE = "aside";
