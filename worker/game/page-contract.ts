/** What the page and its routes send each other. */

import type { ToolResult } from "../base/tool-result.ts";
import type { Tagged } from "./decider.ts";
import type { View } from "./view.ts";

export interface PageRequest {
  game?: string;
  /** With no tool and no switch, the request only reads. */
  tool?: string;
  arguments?: unknown;
  assistant_may_confirm?: boolean;
  /** The same each time that this request is sent again. */ request_id?: string;
  /** The page's own language, for whatever is said outside a night. */
  language?: string;
}

export interface PageState<V extends View = View> {
  game: string;
  view: V;
  /** Who holds the key of a night begun on a page. */
  key: "none" | "yours" | "elsewhere";
  assistantMayConfirm: boolean;
  /** A linked player's game, opened by its code alone. */
  readOnly: boolean;
  /** When this night was drawn, and the time now, by the server's clock. */
  startedAt: number;
  now: number;
  /** Each case that this game has opened. */ record: CaseRecord[];
  /** The paid cases that it may play. Their covers are given only here. */
  unlocked: { case: string; cover?: string }[];
}

export interface CaseRecord {
  case: string;
  played: number;
  solved: number;
  bestScore: number | null;
  /** Its night is still going on, with this many notes made. */
  isOpen: boolean;
  notes: number;
}

export interface PageAnswer {
  result?: ToolResult;
  /** Absent when there is no such game. */
  state?: PageState;
  /** There is no state because the game has gone to a linked account. */
  hasMoved?: true;
  /** Opens the live socket. */
  ticket?: string;
}

export interface SeatRequest<Move = Tagged> {
  join: string;
  /** Without one, the request only reads. */ move?: Move;
  /** For what is said if the join code leads nowhere. */
  language?: string;
  /** Of the picture that is wanted, at `/api/seat/picture`. */
  name?: string;
}

export interface SeatAnswer<V = object> {
  language: string;
  title: string;
  /** Absent unless this phone has a seat. */ view?: V;
  /** The names of the pictures that this phone may fetch. */
  pictures: string[];
  refusal?: string;
  message?: string;
}

/** Frames carry no game: the page reads again when it hears one. */
export type LiveFrame = "changed" | "moved" | "wants-to-save";

export interface ShelfCase {
  id: string;
  title: string;
  kind: string;
  blurb: string;
  minutes: number;
  colour?: string;
  /** An SVG, shown only as an image, where it can run nothing. */
  picture?: string;
  /** The address of the cover, in any format. */ cover?: string;
  /** It takes an unlock code. */
  locked?: true;
  shopUrl?: string;
  author?: string;
  version?: string;
  warnings?: string[];
  isBuiltIn?: true;
  /** The language of this listing, and all that the case can be played in. */
  language: string;
  languages: string[];
}

export interface Shelf {
  /** All that the page can be shown in. */
  languages: readonly string[];
  cases: ShelfCase[];
  tools: {
    name: string;
    title?: string;
    description?: string;
    inputSchema: { properties?: object };
    annotations?: { readOnlyHint?: boolean };
  }[];
}
