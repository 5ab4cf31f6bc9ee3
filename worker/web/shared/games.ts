/** Which game this browser is playing. Every tab, and the voice simulator, reads it at the moment of a call. */

import { CODE_WORDS, codeIn, lettersOf } from "../../base/codes.ts";
import { forgetAll, keep, kept, keptKey } from "./kept.ts";

const MOST_REMEMBERED = 6;

/** A code in digits is the same game as its words. */
const letters = (code: string): string => lettersOf(codeIn(code, CODE_WORDS) ?? code) || code;
export const isSameGame = (a = "", b = ""): boolean => letters(a) === letters(b);

/** The name under which something is kept for as long as its game is. */
export const nameIn = (game: string, name: string): string => `of:${letters(game)}:${name}`;

/** Release 0.1.0 kept only this list, and the simulator's game apart from it. */
export function recentGames(): string[] {
  return [...new Set(`${kept("games") ?? ""} ${kept("voice-game") ?? ""}`.split(" ").filter(Boolean))];
}

/** The game that was last opened, which may be someone else's. */
export const currentGame = (): string | undefined => (kept("game") ?? recentGames()[0]) || undefined;

/** The last game that this browser could finish. */
export const ownGame = (): string | undefined => kept("own-game") || undefined;

function keepList(games: readonly string[]): void {
  keep("games", games.slice(0, MOST_REMEMBERED).join(" "));
  keep("voice-game", "");
}

export function rememberGame(game: string, isOwn: boolean): void {
  keepList([game, ...recentGames().filter((each) => !isSameGame(each, game))]);
  keep("game", game);
  if (isOwn) keep("own-game", game);
}

/** No other game takes its place: one that reopened by itself would look like the erased one come back. */
export function forgetGame(game: string): void {
  if (isSameGame(currentGame(), game)) keep("game", "");
  if (isSameGame(ownGame(), game)) keep("own-game", "");
  keepList(recentGames().filter((each) => !isSameGame(each, game)));
  forgetAll(nameIn(game, ""));
}

/** The key that another browser handed over for this game, or else this browser's own. */
export const keyFor = (game: string | undefined): string => (game && kept(nameIn(game, "key"))) || keptKey("key");

/** Two tabs that both have no game yet must not each start one. Over plain HTTP there are no locks. */
export function oneTabAtATime<T>(work: () => Promise<T>): Promise<T> {
  return navigator.locks && !currentGame() ? navigator.locks.request("sealed-case:game", work) : work();
}
