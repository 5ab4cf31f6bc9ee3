/** What a session does apart from answering calls. */

import type { SessionContext } from "./dependencies.ts";
import { lifetimeOf, sweep } from "./session/expiry.ts";
import { joinCodeOf, loadNight } from "./session/night.ts";
import type { Parcel, Receipt } from "./session/parcel.ts";
import type { Changes } from "./session/rows.ts";
import { adopt, finishLeaving, isLeaving } from "./session/transfer.ts";

export function saveAndTell({ store, platform }: SessionContext, changes: Changes): void {
  store.save(changes);
  platform.tell("changed");
}

/** Deletes what has expired, and sleeps until the next thing could. A move never needs it. */
export async function tidyUp(context: SessionContext): Promise<void> {
  if (isLeaving(context)) await finishLeaving(context);
  const next = sweep(context);
  if (!context.store.get("session")) context.platform.tell("changed");
  await context.platform.wakeAt(next);
}

/** Run whenever a join code is given out, so that one which failed to register, or has lapsed, is mended. */
export async function invite(
  { store, settings, platform }: SessionContext,
  joinCode: string | undefined,
): Promise<void> {
  const session = store.get("session");
  if (joinCode && session) await platform.invite(joinCode, session.code, lifetimeOf(session, settings));
}

/** Takes a guest's nights into a linked player's session. */
export async function receiveNights(context: SessionContext, parcel: Parcel): Promise<Receipt> {
  sweep(context);
  const receipt = adopt(context, parcel);
  await tidyUp(context);
  for (const caseId of receipt === "too_new" ? [] : receipt)
    await invite(context, joinCodeOf(loadNight(context, caseId)));
  return receipt;
}

export const hasMcpSessionEnded = ({ store }: SessionContext): boolean => store.get("ended") !== undefined;

/** Ends the MCP session that names this one. False if it had already ended. */
export async function endMcpSession(context: SessionContext, expiresAt: number): Promise<boolean> {
  if (hasMcpSessionEnded(context)) return false;
  context.store.save({ ended: expiresAt });
  await tidyUp(context);
  return true;
}
