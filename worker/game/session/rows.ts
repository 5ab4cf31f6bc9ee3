/** The rows that a session stores. A change to any shape here needs a step in migration.ts. */

import type { Player } from "../../base/codes.ts";
import type { ToolResult } from "../../base/tool-result.ts";
import type { Notebook } from "../notebook.ts";

export interface SessionRow {
  /** Covers this row and every night and script beside it. `Store` stamps it. */
  format?: number;
  code: string;
  current: string;
  /** Every case with a saved night. */
  cases: string[] /** The language that was last asked for. */;
  language?: string;
  /** The linked player whose token alone may play here. */
  owner?: string;
  /** Set while these nights are on their way to a linked player. */
  leaving?: { id: string; to: Player };
  /** The title of the night that was current until it moved to a linked player. Opening a case clears it. */
  movedAway?: string;
  /** The latest moves of guest nights into this session, so that repeating one is harmless. */
  adopted?: { id: string; cases: string[] }[];
}

/** The call that made the last move, and its result if it was a confirmed step or had a request id. */
export interface LastCall {
  call: string;
  requestId?: string;
  result?: ToolResult;
}

/** Finished nights of one case. */
export interface Tally {
  played: number;
  solved: number;
  bestScore: number | null;
}

/** What a night has whatever its kind. */
export interface NightHeader {
  /** Absent means 1. A night carries its own, because it can travel to another session. */
  format?: number;
  revision: string;
  variant: string;
  last?: LastCall;
  /** The request ids of the latest moves, so that a late copy of one is not played again. */
  requests?: string[];
  movedAt: number;
  tally: Tally;
  /** Set on a night begun on the page: the hash of the key that its browser holds. */
  guard?: { key: string; assistantMayConfirm: boolean };
}

/** The header, and beside it the fields of the kind's state. Clues are named by id, so that a move writes little. */
export interface NightRow extends NightHeader {
  notebook: Omit<Notebook, "clues"> & { clues: string[] };
}

/** A night with the words that it was drawn with. */
export interface NightRows {
  row: NightRow;
  script: Uint8Array;
}

/** By case: the id of the code that unlocked it. */
export type Unlocks = Record<string, string>;

export interface Rows {
  session: SessionRow;
  /** When the ended MCP session's id expires, after which there is nothing to remember. */
  ended: number;
  /** Until when a yes may erase a session that this release cannot read. */
  erasing: number;
  /** Until when a repeated yes to erasing is answered as the first was. */
  erased: number;
  /** The player to whose session this guest code now leads, which cases went, and whether the current one was among them. */
  forward: Player & { expiresAt: number; cases?: string[]; tookCurrent?: boolean };
  /** The join codes that lead here. */ invited: string[];
  unlocks: Unlocks;
  /** What was not understood in a night, until the desk is told. `wasSent` is set once some of it has gone early. */
  [unheard: `unheard:${string}`]: { phrases: string[]; wasSent?: true };
  [night: `night:${string}`]: NightRow;
  /** The drawn variant's words, read only if its case has since been edited or removed. */
  [script: `script:${string}`]: Uint8Array;
}

/** A row set to undefined is deleted. */
export type Changes = Partial<Rows>;

export function nightDeletions(cases: readonly string[]): Changes {
  return Object.fromEntries(
    cases.flatMap((id) => [`night:${id}`, `script:${id}`, `unheard:${id}`]).map((key) => [key, undefined]),
  );
}
