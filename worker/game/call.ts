import type { Player } from "../base/codes.ts";
import { logFailure } from "../base/log.ts";
import type { ToolResult } from "../base/tool-result.ts";
import { toolsOf } from "./catalogue.ts";
import { offer } from "./choices.ts";
import type { SessionContext, Visitor } from "./dependencies.ts";
import { bareRefusal, refuse, toResult } from "./results.ts";
import { runTool } from "./run-tool.ts";
import { SessionDraft } from "./session/draft.ts";
import type { SessionRow } from "./session/rows.ts";
import { finishLeaving, freeze, isLeaving } from "./session/transfer.ts";
import type { Tool } from "./tool.ts";
import { invite, saveAndTell, tidyUp } from "./upkeep.ts";

export interface Call {
  tool: string;
  /** As the client sent them. */
  arguments: unknown;
}

/** What the caller must do in place of giving a result. */
export type Detour =
  /** This guest code now leads to the caller's own session, so the call belongs there. */
  { detour: "moved" } | { detour: "throttled"; retryAfter: number };

export const isDetour = (outcome: object): outcome is Detour => "detour" in outcome;

export async function runCall(context: SessionContext, call: Call, visitor: Visitor): Promise<ToolResult | Detour> {
  try {
    const outcome = await answerAndSave(context, call, visitor);
    if (!isDetour(outcome)) await invite(context, outcome.join_code);
    return outcome;
  } catch (error) {
    logFailure("session", error);
    return bareRefusal("try_again", context.language.lines.refusals.tryAgain);
  }
}

async function answerAndSave(
  context: SessionContext,
  call: Call,
  visitor: Visitor,
  admitted = false,
): Promise<ToolResult | Detour> {
  const { store, settings, platform, language } = context;
  const { player } = visitor;
  while (isLeaving(context)) await finishLeaving(context);

  // Nothing is awaited between reading the session here and saving it below, so calls cannot interleave.
  const draft = new SessionDraft(context, visitor);
  const before = draft.session;
  if (!before && player && store.get("forward")?.id === player.id) return { detour: "moved" };
  if (before?.owner && before.owner !== player?.id)
    return bareRefusal("not_allowed", language.lines.saves.belongsToAnother);
  const { result, last } = runTool(draft, toolsOf(context.kinds).get(call.tool) as Tool, call.arguments);
  if (draft.wantsLinking && player && before && !before.owner) return moveToPlayer(draft, before, player);
  const changes = result.ok ? draft.changes(last) : undefined;
  if (!changes) return result;

  if (!before && settings.SECRET && !admitted) {
    // Being admitted means waiting, so the call is then run again from the start.
    const retryAfter = await platform.admit(visitor.address);
    return retryAfter ? { detour: "throttled", retryAfter } : answerAndSave(context, call, visitor, true);
  }
  saveAndTell(context, changes);
  if (!before || !draft.session) await tidyUp(context);
  return result;
}

async function moveToPlayer(draft: SessionDraft, session: SessionRow, player: Player): Promise<ToolResult> {
  const { context } = draft;
  const { language } = context;
  const frames = draft.nights().map(({ sealed }) => sealed.frame);
  freeze(context, session, player);
  const receipt = await finishLeaving(context);
  const taken = receipt === "too_new" ? [] : receipt;
  const stayed = frames.filter(({ id }) => !taken.includes(id)).map(({ title }) => title);
  const { saves, refusals } = language.lines;
  const refusal = refuse(
    "not_allowed",
    receipt === "too_new" ? refusals.savedByNewerRelease : saves.clash(stayed),
    offer(language, "resume"),
  );
  const reply = taken.length > 0 ? { speech: saves.saved(stayed), saved: true } : refusal;
  const game = taken.includes(session.current) ? player.code : session.code;
  return toResult(reply, { tool: "", arguments: {} }, { game, phase: draft.night?.state.notebook.phase });
}
