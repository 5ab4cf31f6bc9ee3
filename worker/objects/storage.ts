import type { RowStorage } from "../game/session/store.ts";
/** A Durable Object's rows. None is ever changed in place, so each is kept in memory while the object is awake. */
export class DurableRows implements RowStorage {
  readonly #storage: DurableObjectStorage;
  readonly #kept = new Map<string, unknown>();

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  get(key: string): unknown {
    if (!this.#kept.has(key)) this.#kept.set(key, this.#storage.kv.get(key));
    return this.#kept.get(key);
  }

  keys(): string[] {
    return [...this.#storage.kv.list()].map(([key]) => key);
  }

  write(changes: Record<string, unknown>): void {
    const { kv } = this.#storage;
    const rows = Object.entries(changes);
    const writeAll = (): void => {
      for (const [key, row] of rows) {
        if (row === undefined) kv.delete(key);
        else kv.put(key, row);
      }
    };
    if (rows.length === 1) writeAll();
    else this.#storage.transactionSync(writeAll);
    for (const [key, row] of rows) this.#kept.set(key, row);
  }
}
