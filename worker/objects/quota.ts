/** Limits on new games, so that a flood of them cannot spend the day's writes, and on guessing at secrets. */
import { DurableObject } from "cloudflare:workers";

const DAY_SECONDS = 24 * 60 * 60;

const MOST_WRONG_GUESSES = 10;
const LOCKOUT_MS = 10 * 60 * 1000;

/** A counter: one for the day's new games, and one for each address that guesses wrongly. */
export class Quota extends DurableObject {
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

  /** A locked-out address is refused even when it is right, or it could go on guessing until it was. */
  async guess(right: boolean): Promise<number> {
    const now = Date.now();
    const saved = this.ctx.storage.kv.get<{ until: number; wrong: number }>("guesses");
    const { until, wrong } = saved && saved.until > now ? saved : { until: now + LOCKOUT_MS, wrong: 0 };
    if (wrong >= MOST_WRONG_GUESSES) return Math.ceil((until - now) / 1000);
    if (right) return 0;
    this.ctx.storage.kv.put("guesses", { until, wrong: wrong + 1 });
    if (wrong === 0) await this.ctx.storage.setAlarm(until);
    return 0;
  }

  override alarm(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }
}
