import type { Player } from "../base/codes.ts";
import { logFailure } from "../base/log.ts";
import type { ToolResult } from "../base/tool-result.ts";
import { offer } from "./choices.ts";
import type { Platform, SessionContext, Visitor } from "./dependencies.ts";
import type { Call, Detour } from "./request.ts";
import { isDetour } from "./request.ts";
import { bareRefusal, refuse, toResult } from "./results.ts";
import { runTool } from "./run-tool.ts";
import { SessionDraft } from "./session/draft.ts";
import { isInvited, needsInvitations, syncInvitations } from "./session/invitations.ts";
import { noteUnheard } from "./session/reports.ts";
import type { SessionRow } from "./session/rows.ts";
import { finishLeaving, freeze, isLeaving } from "./session/transfer.ts";
import { dropUnlock, unlocksOf } from "./session/unlocks.ts";
import type { Redemption } from "./shop.ts";
import { reschedule, saveAndTell } from "./upkeep.ts";

/** How long a call that finds no game waits for a start that was sent beside it. */
const BESIDE_A_START_MS = 150;

/** By session: the admission that a first start is waiting for. */
const admissions = new WeakMap<Platform, Promise<unknown>>();

/** What a call has already waited for. */
interface Awaited {
  admitted?: boolean;
  redemption?: Redemption;
}

/** By session: the unlocks that have taken a use of a code, or may have, and are not yet saved. */
const redeeming = new WeakMap<Platform, Set<Promise<unknown>>>();

/** Whether this session still has a use of that code. If not, somebody else may take it. */
export const holdsUse = (context: SessionContext, id: string): boolean =>
  !!redeeming.get(context.platform)?.size || isLeaving(context) || Object.values(unlocksOf(context)).includes(id);

export async function revokeUse(context: SessionContext, id: string): Promise<void> {
  await Promise.allSettled(redeeming.get(context.platform) ?? []);
  while (isLeaving(context)) await finishLeaving(context);
  dropUnlock(context, id);
}

export async function runCall(context: SessionContext, call: Call, visitor: Visitor): Promise<ToolResult | Detour> {
  try {
    const outcome = await answerAndSave(context, call, visitor);
    if (isDetour(outcome) || outcome.refusal !== "no_game" || !visitor.newCode) return outcome;
    await context.platform.pause(BESIDE_A_START_MS);
    return await answerAndSave(context, call, visitor);
  } catch (error) {
    logFailure("session", error);
    return bareRefusal(
      "try_again",
      context.languages.get(visitor.language ?? context.settings.DEFAULT_LANGUAGE).lines.refusals.tryAgain,
    );
  }
}

async function answerAndSave(
  context: SessionContext,
  call: Call,
  visitor: Visitor,
  { admitted, redemption }: Awaited = {},
): Promise<ToolResult | Detour> {
  const { settings, platform } = context;
  const { player } = visitor;
  while (!admitted && admissions.has(platform)) await admissions.get(platform);
  while (isLeaving(context)) await finishLeaving(context);

  // Nothing is awaited between reading the session here and saving it below, so calls cannot interleave.
  const draft = new SessionDraft(context, visitor);
  draft.redemption = redemption;
  const before = draft.session;
  if (before?.owner && before.owner !== player?.id)
    return bareRefusal("not_allowed", draft.language.lines.saves.belongsToAnother);
  const answered = runTool(draft, call);
  if (isDetour(answered)) return answered;
  const { result, last, isWrongCode, unheard } = answered;
  if (draft.wantsToRedeem) return redeemAndRepeat(draft, call, draft.wantsToRedeem);
  if (unheard && before) noteUnheard(context, before.current, unheard);
  if (isWrongCode)
    return (
      refuseIfLimited(await platform.countWrongCode(visitor), draft.language.lines.refusals.tooManyCodes) ?? result
    );
  if (draft.wantsLinking && player && before && !before.owner) return moveToPlayer(draft, before, player);
  const changes = result.ok ? draft.changes(last, call.requestId) : undefined;
  if (changes && !before && settings.SECRET && !admitted) return admitAndRepeat(draft, call, redemption);
  if (changes) saveAndTell(context, changes);

  const opensOrCloses = changes && (!before || !draft.session);
  if ((changes && draft.mayChangeInvitations) || (result.join_code && !isInvited(context, result.join_code))) {
    const syncing = syncInvitations(context).catch((error) => logFailure("invitations", error));
    // A call that has already waited to be admitted does not wait a third time.
    if (!admitted) await syncing;
  }
  if (opensOrCloses || (changes && draft.mayChangeInvitations && needsInvitations(context))) await reschedule(context);
  return result;
}

function refuseIfLimited(seconds: number, line: (seconds: number) => string): ToolResult | undefined {
  return seconds > 0 ? { ...bareRefusal("not_allowed", line(seconds)), retry_after: seconds } : undefined;
}

function redeemAndRepeat(
  { context, visitor, session, unlocks }: SessionDraft,
  call: Call,
  code: string,
): Promise<ToolResult | Detour> {
  const { platform } = context;
  const underWay = redeeming.get(platform) ?? new Set();
  const done: Promise<ToolResult | Detour> = platform
    .redeem(code, session?.code ?? visitor.newCode ?? "", unlocks)
    .then((redemption) => answerAndSave(context, call, visitor, { redemption }))
    .finally(() => underWay.delete(done));
  redeeming.set(platform, underWay.add(done));
  return done;
}

/** Being admitted means waiting, so the call is then run again from the start. Other calls wait their turn behind it. */
function admitAndRepeat(
  { context, visitor, language }: SessionDraft,
  call: Call,
  redemption?: Redemption,
): Promise<ToolResult | Detour> {
  const { platform } = context;
  const done = platform
    .admit(visitor)
    .then(
      (seconds) =>
        refuseIfLimited(seconds, language.lines.refusals.tooManyGames) ??
        answerAndSave(context, call, visitor, { admitted: true, redemption }),
    )
    .finally(() => admissions.delete(platform));
  admissions.set(
    platform,
    done.catch(() => {}),
  );
  return done;
}

async function moveToPlayer(draft: SessionDraft, session: SessionRow, player: Player): Promise<ToolResult> {
  const { context, language } = draft;
  const frames = draft.nights().map(({ sealed }) => sealed.frame);
  freeze(context, session, player);
  const receipt = await finishLeaving(context);
  await syncInvitations(context);
  // A repeat has nothing left to move, and must be answered as the first was.
  const forward = context.store.get("forward");
  const gone = receipt !== "too_new" && forward?.id === player.id ? (forward.cases ?? []) : [];
  const stayed = frames.filter(({ id }) => context.store.get("session")?.cases.includes(id)).map(({ title }) => title);
  const { saves, refusals } = language.lines;
  const refusal = refuse(
    "not_allowed",
    receipt === "too_new" ? refusals.savedByNewerRelease : saves.clash(stayed, player.code),
    offer(language, "resume"),
  );
  const reply = gone.length > 0 ? { speech: saves.saved(stayed), saved: true } : refusal;
  const game = gone.length > 0 && forward?.tookCurrent ? player.code : session.code;
  return toResult(reply, { tool: "", arguments: {} }, { game, phase: draft.night?.state.notebook.phase });
}
