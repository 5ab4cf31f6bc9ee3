import type { StoredFormat } from "./migration.ts";
import { formatOf, migrateNight, migrateSession } from "./migration.ts";
import type { Changes, NightRow, NightRows, Rows, SessionRow } from "./rows.ts";
/** Where rows are kept: a Durable Object's storage, or a Map. */
export interface RowStorage {
  get(key: string): unknown;
  keys(): string[];
  /** Writes all of the rows or none. A row set to undefined is deleted. */
  write(rows: Record<string, unknown>): void;
}

const OUTLIVE_THE_GAME = ["ended", "erased", "forward", "invited"];

/**
 * A session's rows, always in today's format. Older ones are migrated as they are read, and the first change to the
 * game saves them all together, so a session is never half in one format.
 */
export class Store {
  readonly #storage: RowStorage;
  readonly #format: StoredFormat;

  constructor(storage: RowStorage, format: StoredFormat) {
    this.#storage = storage;
    this.#format = format;
  }

  /** A later release wrote this session. Only the fields that migration.ts lists may be read. */
  get isTooNew(): boolean {
    const session = this.#storage.get("session") as SessionRow | undefined;
    return session !== undefined && formatOf(session) > this.#format.number;
  }

  get<K extends keyof Rows>(key: K): Rows[K] | undefined {
    return (this.#migrated()?.[key] ?? this.#storage.get(key)) as Rows[K] | undefined;
  }

  nightRows(caseId: string): NightRows {
    return { row: this.get(`night:${caseId}`) as NightRow, script: this.get(`script:${caseId}`) as Uint8Array };
  }

  /** The changes that delete the game, with any rows of it that this release does not know. */
  deletions(): Changes {
    return Object.fromEntries(
      this.#storage
        .keys()
        .filter((key) => !OUTLIVE_THE_GAME.includes(key))
        .map((key) => [key, undefined]),
    );
  }

  save(changes: Changes): void {
    const rows: Record<string, unknown> = { ...changes };
    const stamped = Object.keys(rows).filter((key) => rows[key] && (key === "session" || key.startsWith("night:")));

    const replacesAll = (): boolean => Object.keys(this.deletions()).every((key) => key in rows);
    if (stamped.length > 0 && this.isTooNew && !replacesAll())
      throw new Error("A newer release's session must not be written to");
    for (const key of stamped) rows[key] = { ...(rows[key] as object), format: this.#format.number };
    this.#storage.write(stamped.length > 0 ? { ...this.#migrated(), ...rows } : rows);
  }

  #migrated(): Changes | undefined {
    const session = this.#storage.get("session") as SessionRow | undefined;
    if (!session || formatOf(session) >= this.#format.number) return undefined;
    const rows: Changes = { session: migrateSession(session, this.#format) };
    for (const id of session.cases) {
      const stored = { row: this.#storage.get(`night:${id}`), script: this.#storage.get(`script:${id}`) } as NightRows;
      ({ row: rows[`night:${id}`], script: rows[`script:${id}`] } = migrateNight(stored, this.#format));
    }
    return rows;
  }
}
