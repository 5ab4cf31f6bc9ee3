/** Who may start what. Each function returns 0 if the caller may go on, and otherwise the seconds to wait. */

import { settingsOf } from "../base/settings.ts";
import type { Limited } from "../game/dependencies.ts";
import type { Env } from "./env.ts";

/** The source of every call under the service token. */
export const SERVICE = "service";
/** The period of the rate limiters in wrangler.toml. */
const MINUTE_SECONDS = 60;
/** The part of the day's cap that guests cannot spend. */
const LINKED_SHARE = 0.2;

async function withinRate(limiter: RateLimit, key: string | undefined): Promise<number> {
  return key === undefined || (await limiter.limit({ key })).success ? 0 : MINUTE_SECONDS;
}

/** Detectives are counted apart from games, so that a flood of games never stops a player from linking. */
export async function admitNew(
  env: Env,
  what: "games" | "detectives",
  { source = "", person, player }: Limited,
): Promise<number> {
  const wait = await withinRate(env.NEW_GAMES, person && `${what} ${person}`);
  const cap = settingsOf(env).MAX_GAMES_PER_DAY;
  if (wait || cap === 0) return wait;
  const reserved = what === "games" && !player ? Math.round(cap * LINKED_SHARE) : 0;
  // A host's word for who is playing cannot be checked, and a detective takes one tap, so the hour is counted by where
  // the calls come from. Only the operator holds the service token, and all of Alexa+ arrives under it.
  const hour = source === SERVICE ? cap : Math.max(100, Math.floor(cap / 10));
  const allowance = { day: cap - reserved, caller: player ? `linked ${source}` : source, hour };
  return env.QUOTA.getByName(`new ${what}`).take(allowance);
}

export async function countWrongCode(env: Env, { person }: Limited): Promise<number> {
  return settingsOf(env).SECRET ? withinRate(env.WRONG_CODES, person) : 0;
}
