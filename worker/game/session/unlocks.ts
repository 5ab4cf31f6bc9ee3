/** Which paid cases a session may draw a night of. A night that has been drawn needs nothing more. */

import type { Listing } from "../../../case/format/types.ts";
import type { SessionContext } from "../dependencies.ts";
import { expiryOf } from "./expiry.ts";
import type { Unlocks } from "./rows.ts";

/** An expired game has none, though its alarm may not yet have deleted them. */
export function unlocksOf(context: SessionContext): Unlocks {
  const session = context.store.get("session");
  return (session && expiryOf(context, session) > context.now() && context.store.get("unlocks")) || {};
}

export const isLocked = (unlocks: Unlocks, { id, needsCode }: Listing): boolean =>
  needsCode === true && !Object.hasOwn(unlocks, id);

export function dropUnlock(context: SessionContext, revoked: string): void {
  const unlocks = Object.entries(unlocksOf(context));
  const kept = unlocks.filter(([, id]) => id !== revoked);
  if (kept.length < unlocks.length) context.store.save({ unlocks: Object.fromEntries(kept) });
}
