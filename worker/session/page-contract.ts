/** What the page and its routes send each other. */
import type { SeatMove } from "../engine/party.ts";
import type { SeatView } from "../tools/party-view.ts";
import type { Result } from "../tools/results.ts";
import type { View } from "../tools/view.ts";

export interface PageRequest {
  game?: string;
  /** With no tool and no switch, the request only reads. */
  tool?: string;
  arguments?: unknown;
  assistant_may_confirm?: boolean;
}

export interface PageState {
  game: string;
  view: View;
  /** Who holds the key of a night begun on a page. */
  key: "none" | "yours" | "elsewhere";
  assistantMayConfirm: boolean;
  /** A linked player's game, opened by its code alone. */
  readOnly: boolean;
}

export interface PageAnswer {
  result?: Result;
  /** Absent when there is no such game. */
  state?: PageState;
  /** Opens the live socket. */
  ticket?: string;
}

export interface SeatRequest {
  join: string;
  /** Without one, the request only reads. */
  move?: SeatMove | { type: "join"; name: string };
}

export interface SeatAnswer {
  title: string;
  /** Absent unless this phone has a seat. */
  view?: SeatView;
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
}

export interface Shelf {
  cases: ShelfCase[];
  tools: {
    name: string;
    title?: string;
    description?: string;
    inputSchema: { properties?: object };
    annotations?: { readOnlyHint?: boolean };
  }[];
}
