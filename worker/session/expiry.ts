import { LINKED_LIFETIME_MS, type Settings } from "../gate/settings.ts";
import { deletionOf, type NightRow, type SessionRow, type Store } from "./store.ts";

export function lifetimeOf({ owner }: SessionRow, settings: Settings): number {
  return owner ? LINKED_LIFETIME_MS : settings.SESSION_TTL_MS;
}

export function expiryOf(session: SessionRow, { movedAt }: Pick<NightRow, "movedAt">, settings: Settings): number {
  return movedAt + lifetimeOf(session, settings);
}

/** Deletes the rows that have expired. Returns when the next will, or undefined if none is left. */
export function sweep(store: Store, settings: Settings, now: number): number | undefined {
  const session = store.get("session");
  const lives = [
    {
      ends: session && expiryOf(session, store.get(`night:${session.current}`) as NightRow, settings),
      rows: session && deletionOf(session),
    },
    { ends: store.get("erased"), rows: { erased: undefined } },
    { ends: store.get("ended"), rows: { ended: undefined } },
    { ends: store.get("forward")?.expiresAt, rows: { forward: undefined } },
  ];
  const due: number[] = [];
  for (const { ends, rows } of lives) {
    if (ends === undefined || !rows) continue;
    if (ends > now) due.push(ends);
    else store.save(rows);
  }
  return due.length > 0 ? Math.min(...due) : undefined;
}
