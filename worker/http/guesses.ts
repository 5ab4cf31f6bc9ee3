import { settingsOf } from "../base/settings.ts";
import { sign, toHex } from "../base/signing.ts";
import type { Env } from "../objects/env.ts";
import { addressOf } from "./address.ts";
/** Counts an attempt at a secret. Returns 0 if its result may be told, else the seconds to wait. */
export async function lockedOutFor(
  env: Env,
  request: Request,
  secret: "client" | "phrase" | "token",
  right: boolean,
): Promise<number> {
  const address = toHex(await sign(settingsOf(env), "address", addressOf(request)));
  return env.QUOTA.getByName(`${secret}:${address}`).guess(right);
}
