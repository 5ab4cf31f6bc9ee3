/** Enforces what each event declares that it needs. Every move passes through here, so no tool can forget. */

import { SHARED_SAFEGUARDS } from "../decide.ts";
import type { Safeguard, SharedEvent, Tagged } from "../decider.ts";
import type { TwoStep } from "../notebook.ts";
import { isReadBack } from "../notebook.ts";
import type { Reply } from "../results.ts";
import { refuse } from "../results.ts";
import type { SessionDraft } from "./draft.ts";
import { mayConfirm } from "./page-key.ts";

/** Thrown past the tool, and turned into the call's refusal. */
export class Unconfirmed extends Error {
  readonly reply: Reply;
  readonly tellPages: Safeguard["tellPages"];

  constructor(reply: Reply, tellPages?: Safeguard["tellPages"]) {
    super(reply.refusal);
    this.reply = reply;
    this.tellPages = tellPages;
  }
}

export function safeguardOf({ night }: SessionDraft, { type }: Tagged): Safeguard | undefined {
  return night?.kind.safeguards[type] ?? SHARED_SAFEGUARDS[type as SharedEvent["type"]];
}

function holdsKey({ context, session, night, visitor }: SessionDraft, { key }: Safeguard): boolean {
  const cases = key === "night" && night ? [night.sealed.frame.id] : (session?.cases ?? []);
  return mayConfirm(context.store, cases, visitor.key);
}

/** A caller without the key gets even a harmless step read back, because the read-back raises the page's card. */
export function stepToReadBack(draft: SessionDraft, safeguard: Safeguard): TwoStep | undefined {
  // A yes that names a read-back was not meant for any other step, however harmless.
  const isWaived =
    !draft.answersReadBack &&
    draft.night &&
    safeguard.isHarmless?.(draft.night.state.notebook) &&
    holdsKey(draft, safeguard);
  return isWaived ? undefined : safeguard.readBack;
}

function wasReadBack({ night, context, now, answersReadBack }: SessionDraft, step: TwoStep): boolean {
  if (!night) return (context.store.get("erasing") ?? 0) >= now;
  const { notebook } = night.state;
  return (
    isReadBack(notebook, step, now) && (answersReadBack === undefined || answersReadBack === notebook.readBack?.id)
  );
}

export function enforce(draft: SessionDraft, event: Tagged): void {
  const safeguard = safeguardOf(draft, event);
  if (!safeguard) return;
  const { lines } = draft.language;
  const step = stepToReadBack(draft, safeguard);
  if (step && !wasReadBack(draft, step))
    throw new Unconfirmed(refuse("not_read_back", lines.refusals.notReadBack[step]));
  if (holdsKey(draft, safeguard)) return;
  throw new Unconfirmed(
    refuse("confirm_on_screen", safeguard.withoutKey?.(lines) ?? lines.refusals.confirmOnScreen),
    safeguard.tellPages,
  );
}
