/** Finding the game and the case that an address, a link or a typed code stands for. */

import { nameIn } from "../shared/games.ts";
import { keep } from "../shared/kept.ts";
import { fetchShelf } from "../shared/play-route.ts";
import { preferredLanguage } from "../shared/preference.ts";
import { addressOf, caseInAddress, go } from "./address.ts";
import { announce, ask, call, fail, isVisiting, refresh, store } from "./store.ts";
import { unlock } from "./unlocking.tsx";

/** `key` comes from a link that hands the game over, and is kept only if the server knows it. */
export async function openGame(game: string, key?: string): Promise<boolean> {
  const state = (await ask(() => ({ game }), key))?.state;
  if (!state) return false;
  if (key && state.key === "yours") keep(nameIn(state.game, "key"), key);
  else if (key) await refresh();
  go(addressOf(state.view.case), key === undefined && store.shelf.value ? "pushState" : "replaceState");
  return true;
}

/** The address of a case that this game has begun goes back to that night. Any other shows the case's front page. */
export async function arrive(): Promise<void> {
  const [wanted, state] = [caseInAddress.value, store.state.value];
  if (!state || isVisiting(state) || wanted === state.view.case) return;
  if (state.record.some((each) => each.case === wanted)) await call("start_case", { case: wanted });
}

let link: URLSearchParams | undefined;

/** A shared link names its game after the #, which browsers never send to a server. */
export async function begin(): Promise<void> {
  if (location.hash) link = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  const shelf = await fetchShelf(preferredLanguage.value).catch(fail);
  if (!shelf) return;
  store.needsToken.value = false;
  announce(undefined);
  const [game, key, code] = [link?.get("game"), link?.get("key"), link?.get("unlock")];
  link = undefined;
  // A link that leads nowhere leaves this browser's own game open.
  if (!game || !(await openGame(game, key ?? undefined))) await refresh();
  await arrive();
  if (code) await unlock(code);
  store.shelf.value = shelf;
}
