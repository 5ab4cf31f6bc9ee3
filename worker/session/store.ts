/** A session's rows. A move rewrites one of them, the night's; the others change only when a night begins. */
import type { Player } from "../auth/tokens.ts";
import type { Notebook } from "../engine/notebook.ts";
import type { Hand } from "../engine/party.ts";
import type { LastCall, Tally } from "../tools/tool.ts";

export const STORED_FORMAT = 1;

export interface SessionRow {
  format: number;
  code: string;
  current: string;
  /** Every case with a saved night. */
  cases: string[];
  /** The linked player whose token alone may play here. */
  owner?: string;
  /** Set while these nights are on their way to a linked player. */
  leaving?: { id: string; to: Player };
  /** The latest moves of guest nights into this session, so that repeating one is harmless. */
  adopted?: { id: string; cases: string[] }[];
}

export interface NightRow {
  revision: string;
  variant: string;
  keypad?: string;
  notebook: Omit<Notebook, "clues"> & { clues: string[] };
  /** At a table: by seat. */
  hands?: Hand[];
  last?: LastCall;
  movedAt: number;
  tally: Tally;
  /** Set on a night begun on the page: the hash of the key that its browser holds. */
  guard?: { key: string; assistantMayConfirm: boolean };
}

interface Rows {
  session: SessionRow;
  /** When the ended MCP session's id expires, after which there is nothing to remember. */
  ended: number;
  /** Until when a repeated yes to erasing is answered as the first was. */
  erased: number;
  /** The player to whose session this guest code now leads. */
  forward: Player & { expiresAt: number };
  [night: `night:${string}`]: NightRow;
  /** The words a night was drawn with, read only if its case has since been edited or removed. */
  [script: `script:${string}`]: Uint8Array;
}

export type Changes = Partial<Rows>;

/** Rows are never changed in place, so one that has been read or written is kept for as long as the object is awake. */
export class Store {
  readonly #storage: DurableObjectStorage;
  readonly #kept = new Map<string, unknown>();

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  get<K extends keyof Rows>(key: K): Rows[K] | undefined {
    if (!this.#kept.has(key)) this.#kept.set(key, this.#storage.kv.get(key));
    return this.#kept.get(key) as Rows[K] | undefined;
  }

  /** Writes all of the changes or none. A row set to undefined is deleted. */
  save(changes: Changes): void {
    const { kv } = this.#storage;
    const rows = Object.entries(changes);
    const write = (): void => {
      for (const [key, row] of rows) {
        if (row === undefined) kv.delete(key);
        else kv.put(key, row);
      }
    };
    if (rows.length === 1) write();
    else this.#storage.transactionSync(write);
    for (const [key, row] of rows) this.#kept.set(key, row);
  }
}

/** The changes that delete a session and its nights. */
export function deletionOf(session: SessionRow): Changes {
  const keys = ["session", ...session.cases.flatMap((id) => [`night:${id}`, `script:${id}`])];
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}
