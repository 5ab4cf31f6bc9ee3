/**
 * Moves a guest's nights to a linked player's session, in three steps: the guest's side is frozen, the player's adopts
 * them, and the guest's lets go. Any step can be run again after a crash, and no night is ever playable in two places.
 */

import type { Player } from "../../base/codes.ts";
import { LINKED_LIFETIME_MS } from "../../base/settings.ts";
import type { SessionContext } from "../dependencies.ts";
import { formatOf, migrateNight } from "./migration.ts";
import { joinCodeOf, loadNight } from "./night.ts";
import type { Parcel, Receipt } from "./parcel.ts";
import type { Changes, NightRow, SessionRow } from "./rows.ts";
import { nightDeletions } from "./rows.ts";
import { merged } from "./tally.ts";

const TRANSFERS_REMEMBERED = 20;

export function freeze({ store }: SessionContext, session: SessionRow, to: Player): void {
  store.save({ session: { ...session, leaving: { id: crypto.randomUUID(), to } } });
}

/** The player's side. A night of theirs that is under way is never replaced. */
export function adopt({ store, storedFormat, now }: SessionContext, { id, to, nights, unlocks }: Parcel): Receipt {
  if (store.isTooNew || nights.some(({ row }) => formatOf(row) > storedFormat.number)) return "too_new";
  const session = store.get("session");
  const earlier = session?.adopted?.find((each) => each.id === id);
  if (earlier) return earlier.cases;

  const changes: Changes = unlocks ? { unlocks: { ...store.get("unlocks"), ...unlocks } } : {};
  const taken: string[] = [];
  for (const night of nights) {
    const { caseId } = night;
    const own = store.get(`night:${caseId}`);
    const { row, script } = migrateNight(night, storedFormat);
    if (own && own.notebook.moves > 0 && !own.notebook.outcome) {
      if (!night.isBlank) continue;
      // Someone who opens a case on a new device, and then signs in, has come for the night that they left.
      changes[`night:${caseId}`] = { ...own, movedAt: now(), tally: merged(own.tally, row.tally) };
      taken.push(caseId);
      continue;
    }
    // A linked session is read-only on the page, so no click could ever confirm there.
    changes[`night:${caseId}`] = { ...row, guard: undefined, movedAt: now(), tally: merged(row.tally, own?.tally) };
    changes[`script:${caseId}`] = script;
    taken.push(caseId);
  }
  const current = taken.at(-1);
  if (!current) {
    store.save(changes);
    return [];
  }
  const adopted = [...(session?.adopted ?? []), { id, cases: taken }].slice(-TRANSFERS_REMEMBERED);
  const cases = [...new Set([...(session?.cases ?? []), ...taken])];
  store.save({ ...changes, session: { ...session, code: to.code, owner: to.id, current, cases, adopted } });
  return taken;
}

/** The guest's side, once the player's has answered. */
function release(context: SessionContext, parcel: Parcel, taken: readonly string[]): void {
  const { store, now } = context;
  const session = store.get("session");
  if (!session || session.leaving?.id !== parcel.id) return;
  const cases = session.cases.filter((id) => !taken.includes(id));
  const current = cases.includes(session.current) ? session.current : cases[0];
  const changes: Changes = { ...nightDeletions(taken), session: undefined };
  const tookCurrent = taken.includes(session.current);
  if (current) {
    const movedAway = tookCurrent ? loadNight(context, session.current).sealed.frame.title : session.movedAway;
    changes.session = { ...session, cases, current, movedAway, leaving: undefined };
    // The session expires by its latest move, which may have gone with the nights.
    changes[`night:${current}`] = { ...(store.get(`night:${current}`) as NightRow), movedAt: now() };
  }
  const earlier = store.get("forward");
  const gone = [...(earlier?.id === parcel.to.id ? (earlier.cases ?? []) : []), ...taken];
  if (taken.length > 0)
    changes.forward = { ...parcel.to, expiresAt: now() + LINKED_LIFETIME_MS, cases: gone, tookCurrent };
  store.save(changes);
}

export const isLeaving = ({ store }: SessionContext): boolean =>
  !store.isTooNew && store.get("session")?.leaving !== undefined;

/** Takes a frozen session through the other two steps. */
export async function finishLeaving(context: SessionContext): Promise<Receipt> {
  const { store, platform } = context;
  const { cases, code, current, leaving } = store.get("session") as Required<SessionRow>;
  const ordered = [...cases.filter((id) => id !== current), current];
  const unlocks = store.get("unlocks");
  const nights = ordered.map((caseId) => {
    const night = loadNight(context, caseId);
    return { caseId, ...store.nightRows(caseId), isBlank: night.state.notebook.moves === 0 && !joinCodeOf(night) };
  });
  const parcel = { ...leaving, unlocks, nights };
  const receipt = await platform.deliver(parcel);
  if (unlocks && receipt !== "too_new") {
    await platform.moveUses(Object.values(unlocks), code, leaving.to.code);
    store.save({ unlocks: undefined });
  }
  release(context, parcel, receipt === "too_new" ? [] : receipt);
  platform.tell("moved");
  return receipt;
}
