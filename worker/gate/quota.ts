/** Limits on new games, so that a flood of them cannot spend the day's writes. */
import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { settingsOf } from "./settings.ts";

const DAY_SECONDS = 24 * 60 * 60;

/** Counts the day's new games. Only opening a session comes here; no move does. */
export class Quota extends DurableObject<Env> {
  /** Returns 0 if the game may start, else the seconds until midnight UTC, when Cloudflare's own limits reset. */
  take(limit: number): number {
    const seconds = Math.floor(Date.now() / 1000);
    const day = Math.floor(seconds / DAY_SECONDS);
    const saved = this.ctx.storage.kv.get<{ day: number; games: number }>("count");
    const games = saved?.day === day ? saved.games : 0;
    if (games >= limit) return DAY_SECONDS - (seconds % DAY_SECONDS);
    this.ctx.storage.kv.put("count", { day, games: games + 1 });
    return 0;
  }
}

/** Returns 0 if a new game may start, else the seconds to wait. */
export async function admitNewGame(env: Env, address: string | undefined): Promise<number> {
  if (address !== undefined && !(await env.NEW_GAMES.limit({ key: address })).success) return 60;
  const limit = settingsOf(env).MAX_GAMES_PER_DAY;
  return limit === 0 ? 0 : env.QUOTA.getByName("new games").take(limit);
}
