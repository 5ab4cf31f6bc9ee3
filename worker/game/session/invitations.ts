/** Keeps the join codes that lead to this session the same as those that its nights hold. */
import { listingOf } from "../../../case/format/packing.ts";
import { DAY_MS } from "../../base/settings.ts";
import type { SessionContext } from "../dependencies.ts";
import { lifetimeOf } from "./expiry.ts";
import { joinCodeOf, loadNight, storyOf } from "./night.ts";

function heldCodes(context: SessionContext): string[] {
  // Loading a night unpacks its case, so those of a kind with no phones are passed over.
  const mayHoldOne = (id: string): boolean => {
    const story = storyOf(context, id);
    return !story || context.kinds.some(({ name, phones }) => phones && name === listingOf(story).kind);
  };
  return (context.store.get("session")?.cases ?? [])
    .filter(mayHoldOne)
    .flatMap((id) => joinCodeOf(loadNight(context, id)) ?? []);
}

const invitedCodes = ({ store }: SessionContext): string[] => store.get("invited") ?? [];

export const isInvited = (context: SessionContext, joinCode: string): boolean =>
  invitedCodes(context).includes(joinCode);

export function needsInvitations(context: SessionContext): boolean {
  return !context.store.isTooNew && heldCodes(context).some((code) => !isInvited(context, code));
}

/**
 * `renewing` points every code again. The session's alarm does that, and a code outlasts the next alarm, so no move
 * has to.
 */
export async function syncInvitations(context: SessionContext, renewing = false): Promise<void> {
  const { store, settings, platform } = context;
  // Another call may draw a night while this one waits, so it looks again until nothing differs.
  for (let renew = renewing; !store.isTooNew; renew = false) {
    const [session, held] = [store.get("session"), heldCodes(context)];
    const added = held.filter((code) => renew || !isInvited(context, code));
    const dropped = invitedCodes(context).filter((code) => !held.includes(code));
    if (added.length + dropped.length === 0) return;
    await Promise.all([
      ...added.map((code) => session && platform.invite(code, session.code, lifetimeOf(session, settings) + DAY_MS)),
      ...dropped.map((code) => platform.uninvite(code)),
    ]);
    const invited = [...new Set([...invitedCodes(context), ...added])].filter((code) => !dropped.includes(code));
    store.save({ invited: invited.length > 0 ? invited : undefined });
  }
}
