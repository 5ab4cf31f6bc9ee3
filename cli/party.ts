/** `sealed-case party`: a server for the phones in one home. */

import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { Failure } from "./failure.ts";
import { openDoor, serveAt } from "./serve.ts";
import { DEFAULT_STATE } from "./state.ts";

interface PartyOptions {
  host?: string;
  bind?: string;
  port: number;
  state?: string;
  cases?: string;
}

/** Home routers give out the first two ranges. The third is more often a container's or a VPN's. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(?:1[6-9]|2\d|3[01])\./];

export function homeAddresses(interfaces = networkInterfaces()): string[] {
  const addresses = Object.values(interfaces).flatMap((each = []) => each.map(({ address }) => address));
  return HOME_RANGES.flatMap((range) => addresses.filter((address) => range.test(address)));
}

/** It is kept beside the games, so that a party outlasts a restart. */
function secretIn(state: string): string {
  const file = join(state, "party-secret");
  mkdirSync(state, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString("base64url"), { mode: 0o600 });
  return readFileSync(file, "utf8");
}

export async function party({
  host,
  bind,
  port,
  state = join(DEFAULT_STATE, "party"),
  cases,
}: PartyOptions): Promise<void> {
  const [name, ...others] = host ? [host] : homeAddresses();
  if (!name) throw new Failure("This computer is on no home network. Join the Wi-Fi, or name its address with --host.");
  const door = await openDoor(bind ?? name, port);
  const origin = new URL(`http://${name}:${door.port}`);
  const settings = { SECRET: secretIn(state), ALLOWED_HOSTS: origin.host, ALLOWED_ORIGINS: origin.origin };
  await serveAt(door, state, { cases, settings });
  console.log(`${renderUnicodeCompact(`${origin}join`, { border: 2 })}

Host:    open ${origin} and choose a table game. It shows the join code.
Players: on the same Wi-Fi, scan the square or open ${origin}join

Anyone on this network can play here, and nothing is encrypted. Press Ctrl+C to stop. Games are kept in ${state}.`);
  if (others.length > 0) console.log(`If the phones cannot connect, try --host ${others.join(" or --host ")}.`);
}
