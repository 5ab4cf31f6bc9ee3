/** Limits guessing at secrets. A right one never waits on an object. */

import QuickLRU from "quick-lru";
import { settingsOf } from "../base/settings.ts";
import { sign, toHex } from "../base/signing.ts";
import type { Env } from "../objects/env.ts";
import { LOCKOUT_MS, MOST_WRONG_GUESSES } from "../objects/quota.ts";
import { addressOf } from "./address.ts";

/** A secret this long cannot be found by guessing, so a caller who has it is never locked out. */
const UNGUESSABLE_LENGTH = 20;

/** This isolate's own count. It is taken before anything is awaited, so guesses sent all at once are counted too. */
const counted = new QuickLRU<string, { until: number; guesses: Set<string>; isLocked: boolean }>({ maxSize: 2000 });

export const isGuessable = (secret: string): boolean => secret.length < UNGUESSABLE_LENGTH;

interface Attempt {
  at: "client" | "phrase" | "token" | "admin";
  sent: string;
  right: boolean;
  /** A right one is then refused during a lock-out too, or the caller could go on guessing until it was. */
  guessable: boolean;
}

/** Returns 0 if the attempt's result may be told, else the seconds to wait. */
export async function lockedOutFor(
  env: Env,
  request: Request,
  { at, sent, right, guessable }: Attempt,
): Promise<number> {
  if (sent === "" || (right && !guessable)) return 0;
  const [who, now] = [`${at} ${addressOf(request)}`, Date.now()];
  const known = counted.get(who);
  const count =
    known && known.until > now ? known : { until: now + LOCKOUT_MS, guesses: new Set<string>(), isLocked: false };
  const wait = (): number => Math.ceil((count.until - now) / 1000);
  if (count.isLocked || count.guesses.size >= MOST_WRONG_GUESSES) return wait();
  if (right || count.guesses.has(sent)) return 0;
  count.guesses.add(sent);
  counted.set(who, count);

  // The object counts for all isolates together.
  const hashOf = async (text: string): Promise<string> => toHex(await sign(settingsOf(env), "guess", text));
  const lockedUntil = await env.QUOTA.getByName(await hashOf(who)).countGuess(await hashOf(sent));
  if (lockedUntil) Object.assign(count, { until: lockedUntil, isLocked: true });
  return lockedUntil && wait();
}
