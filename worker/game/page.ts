/** A request from the page: its call, if it makes one, and then what it should show. */

import { runCall } from "./call.ts";
import type { SessionContext, Visitor } from "./dependencies.ts";
import type { CaseRecord, PageAnswer, PageRequest, PageState } from "./page-contract.ts";
import { addressOfPicture } from "./pictures.ts";
import type { Detour } from "./request.ts";
import { isDetour, requestIdFrom } from "./request.ts";
import { SessionDraft } from "./session/draft.ts";
import { sceneOf, storyOf } from "./session/night.ts";
import { switched } from "./session/page-key.ts";
import type { NightRow } from "./session/rows.ts";
import { saveAndTell } from "./upkeep.ts";
import { viewOf } from "./view.ts";

export interface PageRefusal {
  status: 403 | 409 | 429;
  message: string;
}

function stateOf({ session, night, visitor, context, cases, now, unlocks }: SessionDraft): PageState | undefined {
  if (!session || !night) return undefined;
  const { guard } = night;
  const recordOf = (id: string): CaseRecord => {
    const { tally, notebook } = context.store.get(`night:${id}`) as NightRow;
    return { case: id, ...tally, isOpen: !notebook.outcome, notes: notebook.clues.length };
  };
  return {
    game: session.code,
    view: viewOf(sceneOf(night, context), visitor.origin ?? "", storyOf(context, session.current)),
    key: !guard ? "none" : guard.key === visitor.key ? "yours" : "elsewhere",
    assistantMayConfirm: guard?.assistantMayConfirm ?? false,
    readOnly: session.owner !== undefined && session.owner !== visitor.player?.id,
    startedAt: night.state.notebook.startedAt,
    now,
    record: cases.map(recordOf),
    unlocked: Object.keys(unlocks).map((id) => ({
      case: id,
      cover: addressOfPicture(storyOf(context, id)?.art?.cover),
    })),
  };
}

export async function answerPage(
  context: SessionContext,
  asked: PageRequest,
  visitor: Visitor,
): Promise<PageAnswer | PageRefusal | Detour> {
  const { refusals } = context.languages.get(visitor.language).lines;
  if (asked.assistant_may_confirm !== undefined) {
    const changes = switched(
      context.store,
      new SessionDraft(context, visitor).cases,
      visitor.key,
      asked.assistant_may_confirm,
    );
    if (Object.keys(changes).length === 0) return { status: 403, message: refusals.keyIsElsewhere };
    saveAndTell(context, changes);
  }
  const result = asked.tool
    ? await runCall(
        context,
        { tool: asked.tool, arguments: asked.arguments, requestId: requestIdFrom(asked.request_id) },
        visitor,
      )
    : undefined;
  if (result && isDetour(result)) return result;
  const draft = new SessionDraft(context, visitor);
  // With no state the page would take the game for gone, and forget its code.
  if (draft.isTooNew && !result) return { status: 409, message: refusals.savedByNewerRelease };
  if (!draft.session && !result && asked.game) {
    if (context.store.get("forward")) return { hasMoved: true };
    const wait = await context.platform.countWrongCode(visitor);
    if (wait) return { status: 429, message: refusals.tooManyCodes(wait) };
  }
  return { result, state: stateOf(draft) };
}
