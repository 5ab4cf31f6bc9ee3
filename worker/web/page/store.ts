/** What the server has told the page, and the requests that change it. Components only read it. */

import { batch, signal } from "@preact/signals";
import pLimit from "p-limit";
import type { ToolResult } from "../../base/tool-result.ts";
import type { PageAnswer, PageRequest, PageState, Shelf } from "../../game/page-contract.ts";
import { currentGame, forgetGame, isSameGame, keyFor, oneTabAtATime, ownGame, rememberGame } from "../shared/games.ts";
import { loadLanguage } from "../shared/grammars.ts";
import { follower } from "../shared/live.ts";
import { send } from "../shared/play-route.ts";
import { Refused } from "../shared/retry.ts";
import { pageLanguage, pageWords } from "../shared/words.ts";
import { addressOf, caseInAddress, go } from "./address.ts";

export interface LoggedCall {
  number: number;
  by: "you" | "agent";
  tool: string;
  outcome: string;
}

export const store = {
  shelf: signal<Shelf>(),
  state: signal<PageState>(),
  notice: signal<string>(),
  needsToken: signal(false),
  wantsToSave: signal(false),
  calls: signal<LoggedCall[]>([]),
  /** How far this browser's clock is behind the server's. */
  clockOffset: 0,
};

/** The language that the player has asked for, until the restart that it takes is made or declined. */
export const nextDraw: { language?: string } = {};

export function announce(notice: string | undefined): void {
  store.notice.value = notice;
}

/** This browser can follow the game, and could not end a night of it. */
export const isVisiting = ({ readOnly, key, assistantMayConfirm }: PageState): boolean =>
  readOnly || (key === "elsewhere" && !assistantMayConfirm);

let ticket = "";
let isTroubled = false;
const follow = follower("/api/live", {
  pass: () => ticket,
  refresh,
  onFrame(frame) {
    if (frame === "wants-to-save") store.wantsToSave.value = true;
  },
});

function whyGone({ result, hasMoved }: PageAnswer): string {
  if (result?.retry_after) return result.speech;
  if (result?.ok) return pageWords("notice.erased");
  return hasMoved ? pageWords("notice.movedToAccount") : pageWords("notice.noSuchGame");
}

/** A game has one open case, so when that changes, in this tab or anywhere else, the address follows. */
function followCase(before: PageState | undefined, { game, view }: PageState, isOwnMove: boolean): void {
  if (before?.game !== game || before.view.case === view.case || caseInAddress.value !== before.view.case) return;
  go(addressOf(view.case));
  if (!isOwnMove) announce(pageWords("notice.caseChanged", { title: view.title, earlier: before.view.title }));
}

function accept({ game, tool }: PageRequest, answer: PageAnswer): void {
  const { state, result } = answer;
  const before = store.state.value;
  if (tool || isTroubled) announce(!state && result && !result.ok ? result.speech : undefined);
  isTroubled = false;
  if (game && !state) {
    if (!result?.retry_after) forgetGame(game);
    announce(whyGone(answer));
    // A mistyped code must not close the game that is open.
    if (!isSameGame(game, before?.game)) return;
    go("/", "replaceState");
  }
  if (state && (tool || state.game !== before?.game)) rememberGame(state.game, !isVisiting(state));
  if (state) {
    store.clockOffset = state.now - Date.now();
    followCase(before, state, tool !== undefined);
  }
  ticket = answer.ticket ?? "";
  follow(state?.game);
  store.state.value = state;
}

function trouble(notice: string): void {
  isTroubled = true;
  announce(notice);
}

export function fail(error: unknown): undefined {
  const needsToken = error instanceof Refused && error.status === 401;
  // A server that lets nobody in has only English to say so in.
  if (needsToken && pageLanguage() !== "en") trouble(pageWords("private.title"));
  else trouble(error instanceof Refused ? error.message : pageWords("notice.unreachable"));
  store.needsToken.value = needsToken;
}

/** Requests go one at a time, so that an old answer never lands on top of a new one. */
const inTurn = pLimit(1);

/** `build` is given the game to play in, and `key` is null for a request that must not carry one. */
export function ask(
  build: (game: string | undefined) => PageRequest | undefined,
  key?: string | null,
): Promise<PageAnswer | undefined> {
  const work = async (): Promise<PageAnswer | undefined> => {
    const asked = build(store.state.value?.game ?? currentGame());
    if (!asked) return undefined;
    const sent = key === null ? undefined : (key ?? keyFor(asked.game));
    const answer = await send(asked, sent, () => trouble(pageWords("notice.retrying")));
    if (answer.state) await loadLanguage(answer.state.view.language);
    // An agent's call shows no key, so the server cannot know that this browser holds it.
    if (!sent && answer.state && store.state.value?.key === "yours") answer.state.key = "yours";
    batch(() => accept(asked, answer));
    return answer;
  };
  return inTurn(() => oneTabAtATime(work)).catch(fail);
}

export async function refresh(): Promise<void> {
  await ask((game) => (game ? { game } : undefined));
}

/** A visitor who picks another case plays it in a game of their own. */
function gameFor(tool: string, values: { case?: unknown }, game: string | undefined): string | undefined {
  const state = store.state.value;
  const isLeaving = (tool === "unlock_case" || (tool === "start_case" && values.case)) && state && isVisiting(state);
  return isLeaving ? ownGame() : game;
}

export async function call(
  tool: string,
  values: object = {},
  by: LoggedCall["by"] = "you",
): Promise<ToolResult | undefined> {
  // An agent may begin a night on the page, which takes the key. Nothing else it does carries it.
  const opens = tool === "start_case" || tool === "unlock_case";
  const key = by === "you" || opens ? undefined : null;
  const language = (tool === "restart_case" && nextDraw.language) || pageLanguage();
  const attempt = (): Promise<PageAnswer | undefined> =>
    ask((game) => ({ game: gameFor(tool, values, game), tool, arguments: values, language }), key);
  const first = await attempt();
  // The game that this browser remembered has gone, and has just been forgotten.
  const answer = opens && first?.result?.refusal === "no_game" ? await attempt() : first;
  const result = answer?.result;
  if (result && !answer?.state?.view.readBack) nextDraw.language = undefined;
  if (tool === "start_case" && result?.ok && answer?.state) go(addressOf(answer.state.view.case));
  const earlier = store.calls.value;
  const outcome = result ? (result.refusal ?? "ok") : "failed";
  store.calls.value = [{ number: (earlier[0]?.number ?? 0) + 1, by, tool, outcome }, ...earlier].slice(0, 30);
  return result;
}

export async function letAssistantConfirm(allowed: boolean): Promise<void> {
  await ask((game) => ({ game, assistant_may_confirm: allowed }));
}
