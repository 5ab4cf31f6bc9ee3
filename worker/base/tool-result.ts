/** A call of a tool and its result, as the server and our own clients both see them. docs/tools.md is the contract. */
export type ToolArguments = Record<string, string | number | boolean>;

export interface ToolCall {
  tool: string;
  arguments: ToolArguments;
}

/** The key in a call's `_meta` for an id that stays the same when the call is sent again. */
export const REQUEST_ID = "sealed-case/request-id";

/** The key in a result's `_meta` for what the screen view shows beside the words. */
export const GLANCE = "sealed-case/glance";

export interface Glance {
  language: string;
  /** The view's own words, unless they are the English ones that it has built in. It cannot fetch them. */
  words?: Record<string, string>;
  /** Newest first: a few, or all when the notes were asked for. */
  notes: string[];
  questions_left: number;
  /** Whom the player has met. `face` is the address of a portrait. */
  people: { name: string; face?: string }[];
}

/** The fields that more than one tool gives. Each tool adds its own. */
export interface ToolResult {
  ok: boolean;
  speech: string;
  narration: string;
  refusal?: string;
  asking?: string;
  choices?: string[];
  choice_calls?: ToolCall[];
  read_back?: string;
  retry_after?: number;
  more?: boolean;
  game?: string;
  phase?: string;
  said?: string;
  description?: string;
  briefing?: string;
  ending?: string;
  kind?: string;
  title?: string;
  level?: number;
  suspect?: string;
  suspect_id?: string;
  join_code?: string;
  case?: string;
  language?: string;
  stage?: string;
  round?: number;
  places_to_search?: string[];
  in_plain_view?: string[];
  committed?: boolean;
  topics?: { id: string; label: string }[];
  items?: { id: string; label: string }[];
  cases?: { id: string; title: string; kind: string }[];
  suspects?: { id: string; name: string; role: string }[];
  witnesses?: { id: string; name: string; role: string }[];
  objection?: string;
  [field: string]: unknown;
}

/** The author's own words in a result, if it has any. */
export function quoteIn(result: Pick<ToolResult, "said" | "description" | "briefing" | "ending">): string | undefined {
  return result.said ?? result.description ?? result.briefing ?? result.ending;
}
