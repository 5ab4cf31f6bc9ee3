/** What a session does apart from answering calls. */

import type { SessionContext } from "./dependencies.ts";
import { sweep } from "./session/expiry.ts";
import { needsInvitations, syncInvitations } from "./session/invitations.ts";
import type { Parcel, Receipt } from "./session/parcel.ts";
import { nightsBefore, reportNights } from "./session/reports.ts";
import type { Changes } from "./session/rows.ts";
import { adopt, finishLeaving, isLeaving } from "./session/transfer.ts";

export function saveAndTell(context: SessionContext, changes: Changes): void {
  const before = nightsBefore(context, changes);
  context.store.save(changes);
  context.platform.tell("changed");
  reportNights(context, before, changes);
}

const RETRY_INVITATIONS_MS = 2000;

/** Deletes what has expired, and sleeps until the next thing could. A move never needs it. */
export async function reschedule(context: SessionContext): Promise<void> {
  const { store, platform } = context;
  const next = sweep(context);
  if (!store.get("session")) platform.tell("changed");
  // The alarm finishes the work on join codes if a crash has cut it short.
  const isBehind = needsInvitations(context) || (!store.get("session") && store.get("invited"));
  await platform.wakeAt(isBehind ? context.now() + RETRY_INVITATIONS_MS : next);
}

/** What the alarm runs. */
export async function tidyUp(context: SessionContext): Promise<void> {
  if (isLeaving(context)) await finishLeaving(context);
  sweep(context);
  await syncInvitations(context, true);
  await reschedule(context);
}

/** Takes a guest's nights into a linked player's session. */
export async function receiveNights(context: SessionContext, parcel: Parcel): Promise<Receipt> {
  sweep(context);
  const receipt = adopt(context, parcel);
  await reschedule(context);
  await syncInvitations(context);
  return receipt;
}

export const hasMcpSessionEnded = ({ store }: SessionContext): boolean => store.get("ended") !== undefined;

/**
 * Ends the MCP session that names this one. False if it had already ended. Some hosts end one after every call, so
 * nothing is written unless there is a game here for its id to reach.
 */
export async function endMcpSession(context: SessionContext, expiresAt: number): Promise<boolean> {
  if (hasMcpSessionEnded(context)) return false;
  if (!context.store.get("session")) return true;
  context.store.save({ ended: expiresAt });
  await reschedule(context);
  return true;
}
