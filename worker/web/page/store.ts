/** All that the page knows, and the few ways it changes. Components only read it. */

import { batch, signal } from "@preact/signals";
import pLimit from "p-limit";
import type { ToolResult } from "../../base/tool-result.ts";
import type { PageAnswer, PageRequest, PageState, Shelf } from "../../game/page-contract.ts";
import { keep, kept } from "../shared/kept.ts";
import { follower } from "../shared/live.ts";
import { Refused } from "../shared/retry.ts";
import { fetchShelf, send } from "./server.ts";

const MOST_REMEMBERED = 6;

export interface LoggedCall {
  number: number;
  by: "you" | "agent";
  tool: string;
  outcome: string;
}

export const store = {
  shelf: signal<Shelf>(),
  state: signal<PageState>(),
  /** The shelf is showing, though a game may be open. */
  browsing: signal(false),
  /** The result of the page's own last call, until the game moves on elsewhere. */
  latest: signal<{ tool: string; result: ToolResult }>(),
  notice: signal<string>(),
  needsToken: signal(false),
  wantsToSave: signal(false),
  calls: signal<LoggedCall[]>([]),
};

export function announce(notice: string | undefined): void {
  store.notice.value = notice;
}

export const recentGames = (): string[] => kept("games")?.split(" ").filter(Boolean) ?? [];
const letters = (code: string): string => code.toLowerCase().replace(/[^a-z]/g, "");
const without = (game: string): string[] => recentGames().filter((each) => letters(each) !== letters(game));

let ticket = "";
const follow = follower("/api/live", {
  pass: () => ticket,
  refresh,
  onFrame(frame) {
    if (frame === "wants-to-save") store.wantsToSave.value = true;
  },
});

function accept({ game, tool }: PageRequest, answer: PageAnswer): void {
  const { state, result } = answer;
  const before = store.state.value;
  if (game && !state) {
    keep("games", without(game).join(" "));
    const gone = answer.hasMoved
      ? "That game has moved to a linked account. Carry on with the assistant that you linked."
      : "No game has that code. It may have expired, or been erased.";
    announce(result?.ok || result?.retry_after ? result.speech : gone);
    // A mistyped code must not close the game that is open.
    if (game !== before?.game) return;
  } else announce(!state && result && !result.ok ? result.speech : undefined);
  if (state) keep("games", [state.game, ...without(state.game)].slice(0, MOST_REMEMBERED).join(" "));
  ticket = answer.ticket ?? "";
  follow(state?.game);

  const movedOn =
    state?.game !== before?.game || state?.view.case !== before?.view.case || state?.view.moves !== before?.view.moves;
  store.state.value = state;
  if (state && tool && result) store.latest.value = { tool, result };
  else if (movedOn) store.latest.value = undefined;
}

function fail(error: unknown): undefined {
  announce(
    error instanceof Refused
      ? error.message
      : "The server cannot be reached. Your game is safe: try again in a moment.",
  );
  store.needsToken.value = error instanceof Refused && error.status === 401;
}

/** Requests go one at a time, so that an old answer never lands on top of a new one. */
const inTurn = pLimit(1);

function ask(
  build: (game: string | undefined) => PageRequest | undefined,
  withKey = true,
): Promise<PageAnswer | undefined> {
  return inTurn(async () => {
    const asked = build(store.state.value?.game);
    if (!asked) return undefined;
    const answer = await send(asked, withKey, () => announce("The connection dropped. Trying again…"));
    // An agent's call shows no key, so the server cannot know that this browser holds it.
    if (!withKey && answer.state && store.state.value?.key === "yours") answer.state.key = "yours";
    batch(() => accept(asked, answer));
    return answer;
  }).catch(fail);
}

export async function refresh(): Promise<void> {
  await ask((game) => (game ? { game } : undefined));
}

export async function openGame(game: string): Promise<void> {
  if ((await ask(() => ({ game })))?.state) store.browsing.value = false;
}

/** `fresh` leaves the open game, and begins another under a new code. */
export async function call(
  tool: string,
  values: object = {},
  { by = "you", fresh = false }: { by?: LoggedCall["by"]; fresh?: boolean } = {},
): Promise<ToolResult | undefined> {
  // An agent may begin a night on the page, which takes the key. Nothing else it does carries it.
  const withKey = by === "you" || tool === "start_case";
  const result = (await ask((game) => ({ game: fresh ? undefined : game, tool, arguments: values }), withKey))?.result;
  const earlier = store.calls.value;
  const logged = {
    number: (earlier[0]?.number ?? 0) + 1,
    by,
    tool,
    outcome: result ? (result.refusal ?? "ok") : "failed",
  };
  store.calls.value = [logged, ...earlier].slice(0, 30);
  if (tool === "start_case" && result?.ok) store.browsing.value = false;
  return result;
}

export async function letAssistantConfirm(allowed: boolean): Promise<void> {
  await ask((game) => ({ game, assistant_may_confirm: allowed }));
}

/** A shared link names its game after the #, which browsers never send to a server. */
export async function begin(): Promise<void> {
  const linked = new URLSearchParams(location.hash.slice(1)).get("game");
  history.replaceState(null, "", location.pathname);
  try {
    const shelf = await fetchShelf();
    const game = linked ?? recentGames()[0];
    store.needsToken.value = false;
    announce(undefined);
    if (game) await openGame(game);
    store.shelf.value = shelf;
  } catch (error) {
    fail(error);
  }
}
