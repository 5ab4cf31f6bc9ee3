/** One move, from decision to draft: decide, check the safeguards, then evolve. */

import { languageOf } from "../../../case/format/language-tags.ts";
import { editionIn, listingOf } from "../../../case/format/packing.ts";
import { decide } from "../decide.ts";
import type { SharedEvent, Tagged } from "../decider.ts";
import { evolve } from "../evolve.ts";
import { READ_BACK_MS } from "../notebook.ts";
import type { SessionDraft } from "./draft.ts";
import type { NightState } from "./night.ts";
import { drawNight, sceneOf, scriptOf, storyOf } from "./night.ts";
import { enforce, safeguardOf, stepToReadBack } from "./safeguards.ts";
import { tallied } from "./tally.ts";
import { isLocked } from "./unlocks.ts";

/** A session from a newer release can only be erased. Its night cannot hold the read-back, so a row of its own does. */
function eraseUnread(draft: SessionDraft, move: Tagged): undefined {
  if (move.type === "read_back") draft.write({ erasing: draft.now + READ_BACK_MS });
  else {
    enforce(draft, { type: "erased" });
    draft.erase();
  }
}

function restart(draft: SessionDraft, night: NightState): "withdrawn" | "locked" | undefined {
  const story = storyOf(draft.context, night.sealed.frame.id);
  if (!story) return "withdrawn";
  if (isLocked(draft.unlocks, listingOf(story))) return "locked";
  const fresh = drawNight(draft.context, draft.editionOf(story, languageOf(night.sealed.frame)), draft.now, night);
  const kept = fresh.kind === night.kind ? fresh.kind.carryOver?.(night.state, fresh.state) : undefined;
  draft.begin({ ...fresh, state: kept ?? fresh.state });
  return undefined;
}

/** Draws the variant now, if the kind has left that until this move. */
function drawIfLate(draft: SessionDraft, night: NightState, move: Tagged): "withdrawn" | undefined {
  const { kind, sealed, state } = night;
  const shelved = kind.drawLate && storyOf(draft.context, sealed.frame.id);
  const today = shelved && editionIn(shelved, languageOf(sealed.frame));
  const story = today?.frame.kind === kind.name ? today : undefined;
  const variant = kind.drawLate?.(sealed.frame, state, move, story, draft.context.random);
  if (variant === "withdrawn") return variant;
  if (story && variant) draft.begin({ ...night, ...scriptOf(story, variant) });
  return undefined;
}

function record(draft: SessionDraft, before: NightState, events: readonly Tagged[]): void {
  const state = events.reduce((each, event) => evolve(before.kind, each, event), before.state);
  const { readBack } = state.notebook;
  const named = readBack && !readBack.id && { ...state.notebook, readBack: { ...readBack, id: draft.readBackId() } };
  const night = { ...before, state: named ? { ...state, notebook: named } : state };
  const hasJustEnded = night.state.notebook.outcome && !before.state.notebook.outcome;
  draft.update(hasJustEnded ? { ...night, tally: tallied(night.tally, sceneOf(night, draft.context)) } : night);
}

/** Returns the rules' refusal, if there is one. Throws `Unconfirmed` if a safeguard is not met. */
export function makeMove(draft: SessionDraft, move: Tagged): string | undefined {
  if (!draft.night) return eraseUnread(draft, move);
  if (drawIfLate(draft, draft.night, move)) return "withdrawn";
  const { night } = draft;
  const { kind, sealed, state } = night;
  const decision = decide(
    kind,
    sealed,
    state,
    kind.withChance?.(sealed.frame, state, move, draft.context.random) ?? move,
  );
  if ("refusal" in decision) return decision.refusal;
  const { events } = decision;
  for (const event of events) enforce(draft, event);

  const type = events[0]?.type as SharedEvent["type"] | undefined;
  if (type === "restarted") return restart(draft, night);
  if (type === "erased") draft.erase();
  else if (type === "saved") draft.wantsLinking = true;
  else if (type) record(draft, night, events);
  return undefined;
}

export function needsReadBack(draft: SessionDraft, move: Tagged): boolean {
  const { kind, sealed, state } = draft.night as NightState;
  const decision = decide(kind, sealed, state, move);
  const safeguards = "events" in decision ? decision.events.map((event) => safeguardOf(draft, event)) : [];
  return safeguards.some((safeguard) => safeguard && stepToReadBack(draft, safeguard));
}
