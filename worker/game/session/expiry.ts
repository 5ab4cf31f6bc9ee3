import type { Settings } from "../../base/settings.ts";
import { LINKED_LIFETIME_MS } from "../../base/settings.ts";
import type { SessionContext } from "../dependencies.ts";
import { reportExpiry } from "./reports.ts";
import type { Changes, NightRow, SessionRow } from "./rows.ts";
export function lifetimeOf({ owner }: SessionRow, settings: Settings): number {
  return owner ? LINKED_LIFETIME_MS : settings.SESSION_TTL_MS;
}

/** A move in any night counts, since phones play at a table while their host is in another case. */
export function expiryOf({ store, settings }: SessionContext, session: SessionRow): number {
  return (
    Math.max(...session.cases.map((id) => (store.get(`night:${id}`) as NightRow).movedAt)) +
    lifetimeOf(session, settings)
  );
}

/** Deletes the rows that have expired. Returns when the next will, or undefined if none is left. */
export function sweep(context: SessionContext): number | undefined {
  const { store } = context;
  const session = store.get("session");
  const deleteGame = (): Changes => {
    reportExpiry(context);
    return store.deletions();
  };
  const lives: [ends: number | undefined, rows: () => Changes][] = [
    [session && expiryOf(context, session), deleteGame],
    [store.get("erased"), () => ({ erased: undefined })],
    [store.get("ended"), () => ({ ended: undefined })],
    [store.get("forward")?.expiresAt, () => ({ forward: undefined })],
  ];
  const due: number[] = [];
  for (const [ends, rows] of lives) {
    if (ends === undefined) continue;
    if (ends > context.now()) due.push(ends);
    else store.save(rows());
  }
  return due.length > 0 ? Math.min(...due) : undefined;
}
