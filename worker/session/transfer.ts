/**
 * Moves a guest's nights to a linked player's session. The guest's side is frozen first and cleared last,
 * so after a crash at any point the move can be run again, and no night is ever playable in two places.
 */
import type { Player } from "../auth/tokens.ts";
import { LINKED_LIFETIME_MS } from "../gate/settings.ts";
import { type Changes, deletionOf, type NightRow, type SessionRow, STORED_FORMAT, type Store } from "./store.ts";
import { merged } from "./tally.ts";

const TRANSFERS_REMEMBERED = 20;

export interface Parcel {
  id: string;
  to: Player;
  /** The current night comes last. */
  nights: { caseId: string; row: NightRow; script: Uint8Array }[];
}

export function pack(store: Store, { cases, current, leaving }: SessionRow): Parcel | undefined {
  const ordered = [...cases.filter((id) => id !== current), current];
  const nights = ordered.map((id) => ({
    caseId: id,
    row: store.get(`night:${id}`) as NightRow,
    script: store.get(`script:${id}`) as Uint8Array,
  }));
  return leaving && { ...leaving, nights };
}

/** The player's side. A night of theirs that is under way is never replaced. Returns the cases taken. */
export function adopt(store: Store, { id, to, nights }: Parcel, now: number): string[] {
  const session = store.get("session");
  const earlier = session?.adopted?.find((each) => each.id === id);
  if (earlier) return earlier.cases;

  const changes: Changes = {};
  const taken: string[] = [];
  for (const { caseId, row, script } of nights) {
    const own = store.get(`night:${caseId}`);
    if (own && own.notebook.moves > 0 && !own.notebook.outcome) continue;
    // A linked session is read-only on the page, so no click could ever confirm there.
    changes[`night:${caseId}`] = { ...row, guard: undefined, movedAt: now, tally: merged(row.tally, own?.tally) };
    changes[`script:${caseId}`] = script;
    taken.push(caseId);
  }
  const current = taken.at(-1);
  if (!current) return [];
  const adopted = [...(session?.adopted ?? []), { id, cases: taken }].slice(-TRANSFERS_REMEMBERED);
  const cases = [...new Set([...(session?.cases ?? []), ...taken])];
  store.save({
    ...changes,
    session: { ...session, format: STORED_FORMAT, code: to.code, owner: to.id, current, cases, adopted },
  });
  return taken;
}

/** The guest's side, once the player's has answered. */
export function release(store: Store, parcel: Parcel, taken: readonly string[], now: number): void {
  const session = store.get("session");
  if (!session || session.leaving?.id !== parcel.id) return;
  const cases = session.cases.filter((id) => !taken.includes(id));
  const current = cases.includes(session.current) ? session.current : cases[0];
  const changes = deletionOf({ ...session, cases: [...taken] });
  if (current) {
    changes.session = { ...session, cases, current, leaving: undefined };
    // The session expires by its current night, which may now be an older one.
    changes[`night:${current}`] = { ...(store.get(`night:${current}`) as NightRow), movedAt: now };
  }
  if (taken.length > 0) changes.forward = { ...parcel.to, expiresAt: now + LINKED_LIFETIME_MS };
  store.save(changes);
}
