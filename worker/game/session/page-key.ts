/** A night begun on the page is guarded by a key that only that browser holds. The session keeps its hash. */
import type { Changes, NightHeader } from "./rows.ts";
import type { Store } from "./store.ts";

type Guard = NightHeader["guard"];

const guardsOf = (store: Store, cases: readonly string[]): Guard[] =>
  cases.map((id) => store.get(`night:${id}`)?.guard);

/** A session has one key, because a second would either lock the first out of erasing, or get round it. */
export function guardForNewNight(store: Store, cases: readonly string[], key: string | undefined): Guard {
  if (!key) return undefined;
  return { key: guardsOf(store, cases).find(Boolean)?.key ?? key, assistantMayConfirm: false };
}

/** False if only a click in the player's browser may end one of these nights. */
export function mayConfirm(store: Store, cases: readonly string[], key: string | undefined): boolean {
  return guardsOf(store, cases).every((guard) => !guard || guard.assistantMayConfirm || guard.key === key);
}

/** The rows that set "let my assistant confirm" on every night that this key guards. */
export function switched(
  store: Store,
  cases: readonly string[],
  key: string | undefined,
  assistantMayConfirm: boolean,
): Changes {
  const changes: Changes = {};
  for (const id of cases) {
    const row = store.get(`night:${id}`);
    if (row?.guard && row.guard.key === key)
      changes[`night:${id}`] = { ...row, guard: { key: row.guard.key, assistantMayConfirm } };
  }
  return changes;
}
