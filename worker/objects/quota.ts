/** Counts new games, so that a flood of them cannot spend the day's writes, and wrong guesses at secrets. */
import { DurableObject } from "cloudflare:workers";

const HOUR_SECONDS = 60 * 60;
const DAY_SECONDS = 24 * HOUR_SECONDS;
export const MOST_WRONG_GUESSES = 10;
export const LOCKOUT_MS = 10 * 60 * 1000;

export interface Allowance {
  /** This caller is turned away once the day's count has reached this. */
  day: number;
  caller: string;
  /** The most that this caller may take in one hour. */
  hour: number;
}

/** One of these counts the day's new games, one its new detectives, and one each address that guesses wrongly. */
export class Quota extends DurableObject {
  /** Kept only in memory. A caller who is busy enough to matter keeps the object awake. */
  #thisHour = { hour: 0, taken: new Map<string, number>() };

  /** Returns 0 if one more may start, else the seconds to wait. The day ends at midnight UTC, as Cloudflare's does. */
  take(allowance: Allowance): number {
    const seconds = Math.floor(Date.now() / 1000);
    const [day, hour] = [Math.floor(seconds / DAY_SECONDS), Math.floor(seconds / HOUR_SECONDS)];
    const saved = this.ctx.storage.kv.get<{ day: number; games: number }>("count");
    const games = saved?.day === day ? saved.games : 0;
    if (games >= allowance.day) return DAY_SECONDS - (seconds % DAY_SECONDS);
    if (this.#thisHour.hour !== hour) this.#thisHour = { hour, taken: new Map() };
    const taken = this.#thisHour.taken.get(allowance.caller) ?? 0;
    if (taken >= allowance.hour) return HOUR_SECONDS - (seconds % HOUR_SECONDS);
    this.#thisHour.taken.set(allowance.caller, taken + 1);
    this.ctx.storage.kv.put("count", { day, games: games + 1 });
    return 0;
  }

  /**
   * Counts a wrong guess, known by its hash, so that one stale secret sent again and again is one guess. Returns the
   * time until which the address had already been locked out, or 0.
   */
  async countGuess(hash: string): Promise<number> {
    const now = Date.now();
    const saved = this.ctx.storage.kv.get<{ until: number; hashes: string[] }>("wrong");
    const { until, hashes } = saved && saved.until > now ? saved : { until: now + LOCKOUT_MS, hashes: [] as string[] };
    if (hashes.length >= MOST_WRONG_GUESSES) return until;
    if (hashes.includes(hash)) return 0;
    this.ctx.storage.kv.put("wrong", { until, hashes: [...hashes, hash] });
    if (hashes.length === 0) await this.ctx.storage.setAlarm(until);
    return 0;
  }

  override alarm(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }
}
