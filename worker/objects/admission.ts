import { settingsOf } from "../base/settings.ts";
import type { Env } from "./env.ts";
/** Returns 0 if a new game may start, else the seconds to wait. */
export async function admitNewGame(env: Env, address: string | undefined): Promise<number> {
  if (address !== undefined && !(await env.NEW_GAMES.limit({ key: address })).success) return 60;
  const limit = settingsOf(env).MAX_GAMES_PER_DAY;
  return limit === 0 ? 0 : env.QUOTA.getByName("new games").take(limit);
}
