/** All that the page knows, and the few ways it changes. Components only read it. */
import type { LiveFrame, PageAnswer, PageRequest, PageState, Shelf } from "../../session/page-contract.ts";
import type { Result } from "../../tools/results.ts";
import { keep, kept } from "../shared/kept.ts";
import { oneAtATime, Refused } from "../shared/patience.ts";
import { listen, RECONNECT_MS } from "../shared/requests.ts";
import { fetchShelf, send } from "./server.ts";

const MOST_REMEMBERED = 6;

export interface LoggedCall {
  number: number;
  by: "you" | "agent";
  tool: string;
  outcome: string;
}

export interface Store {
  shelf?: Shelf;
  state?: PageState;
  /** The shelf is showing, though a game may be open. */
  browsing: boolean;
  /** The result of the page's own last call, until the game moves on elsewhere. */
  latest?: { tool: string; result: Result };
  notice?: string;
  needsToken: boolean;
  wantsToSave: boolean;
  calls: LoggedCall[];
}

export let store: Store = { browsing: false, needsToken: false, wantsToSave: false, calls: [] };
export const watchers = new Set<() => void>();

export function update(changes: Partial<Store>): void {
  store = { ...store, ...changes };
  for (const watcher of watchers) watcher();
}

export const recentGames = (): string[] => kept("games")?.split(" ").filter(Boolean) ?? [];

const letters = (code: string): string => code.toLowerCase().replace(/[^a-z]/g, "");
const without = (game: string): string[] => recentGames().filter((each) => letters(each) !== letters(game));

let following: { game: string; socket: WebSocket } | undefined;

function hear(frame: LiveFrame): void {
  if (frame === "wants-to-save") update({ wantsToSave: true });
  else void refresh();
}

function follow({ state, ticket }: PageAnswer): void {
  if (following?.game === state?.game) return;
  const previous = following;
  following = undefined;
  previous?.socket.close();
  if (!state || !ticket) return;
  const socket = listen("/api/live", ticket, hear, () => {
    if (following?.socket !== socket) return;
    following = undefined;
    setTimeout(refresh, RECONNECT_MS);
  });
  following = { game: state.game, socket };
}

function accept(asked: PageRequest, answer: PageAnswer): void {
  const { state, result } = answer;
  const { game, tool } = asked;
  follow(answer);
  if (state) keep("games", [state.game, ...without(state.game)].slice(0, MOST_REMEMBERED).join(" "));
  if (game && !state) {
    keep("games", without(game).join(" "));
    const notice = result?.ok
      ? result.speech
      : "No game has that code. It may have expired, been erased, or moved to a linked account.";
    // A mistyped code must not close the game that is open.
    update({ notice, ...(game === store.state?.game ? { state: undefined, latest: undefined } : {}) });
    return;
  }
  const movedOn =
    JSON.stringify([state?.game, state?.view.case, state?.view.moves]) !==
    JSON.stringify([store.state?.game, store.state?.view.case, store.state?.view.moves]);
  const latest = tool && result ? { tool, result } : movedOn ? undefined : store.latest;
  update({ state, latest, notice: !state && result && !result.ok ? result.speech : undefined });
}

function fail(error: unknown): void {
  if (error instanceof Refused) update({ notice: error.message, needsToken: error.status === 401 });
  else update({ notice: "The server cannot be reached. Your game is safe: try again in a moment." });
}

const inTurn = oneAtATime();

function ask(build: () => PageRequest | undefined, withKey = true): Promise<PageAnswer | undefined> {
  return inTurn(async () => {
    const asked = build();
    if (!asked) return undefined;
    const answer = await send(asked, withKey, () => update({ notice: "The connection dropped. Trying again…" }));
    // An agent's call shows no key, so the server cannot know that this browser holds it.
    if (!withKey && answer.state && store.state?.key === "yours") answer.state.key = "yours";
    accept(asked, answer);
    return answer;
  }).catch((error) => void fail(error));
}

export async function refresh(): Promise<void> {
  const answer = await ask(() => store.state && { game: store.state.game });
  if (!answer && store.state && !following && !store.needsToken) setTimeout(refresh, RECONNECT_MS);
}

export async function openGame(game: string): Promise<void> {
  if ((await ask(() => ({ game })))?.state) update({ browsing: false });
}

/** `fresh` leaves the open game, and begins another under a new code. */
export async function call(
  tool: string,
  values: object = {},
  { by = "you", fresh = false }: { by?: LoggedCall["by"]; fresh?: boolean } = {},
): Promise<Result | undefined> {
  // An agent may begin a night on the page, which takes the key. Nothing else it does carries it.
  const withKey = by === "you" || tool === "start_case";
  const result = (await ask(() => ({ game: fresh ? undefined : store.state?.game, tool, arguments: values }), withKey))
    ?.result;
  const logged = {
    number: (store.calls[0]?.number ?? 0) + 1,
    by,
    tool,
    outcome: result ? (result.refusal ?? "ok") : "failed",
  };
  update({
    calls: [logged, ...store.calls].slice(0, 30),
    ...(tool === "start_case" && result?.ok ? { browsing: false } : {}),
  });
  return result;
}

export async function letAssistantConfirm(allowed: boolean): Promise<void> {
  await ask(() => ({ game: store.state?.game, assistant_may_confirm: allowed }));
}

/** A shared link names its game after the #, which browsers never send to a server. */
export async function begin(): Promise<void> {
  const linked = new URLSearchParams(location.hash.slice(1)).get("game");
  history.replaceState(null, "", location.pathname);
  try {
    const shelf = await fetchShelf();
    const game = linked ?? recentGames()[0];
    update({ needsToken: false, notice: undefined });
    if (game) await openGame(game);
    update({ shelf });
  } catch (error) {
    fail(error);
  }
}
