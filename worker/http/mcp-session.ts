/** MCP session ids are signed, and the game code is derived from the signature, so neither needs a record. */

import { CODE_WORDS, wordsFrom } from "../base/codes.ts";
import { DAY_MS, type Settings } from "../base/settings.ts";
import { isSameSecret, sign, toHex } from "../base/signing.ts";
import type { Dependencies } from "../game/dependencies.ts";

const LIFETIME_MS = 7 * DAY_MS;

const HOST_SORTS = ["alexa", "openai", "claude", "chat"] as const;
export type HostSort = (typeof HOST_SORTS)[number];

const SESSION_ID = new RegExp(`^((?:(${HOST_SORTS.join("|")})-)?[0-9a-f]{32})\\.(\\d{1,15})\\.[0-9a-f]{32}$`);

export interface McpSession {
  id: string;
  /** What the client said that it was, at `initialize`. */
  host?: HostSort;
  code: string;
  expiresAt: number;
}

async function derive(settings: Settings, nonce: string, expiresAt: number): Promise<McpSession> {
  const claim = `${nonce}.${expiresAt}`;
  const mac = await sign(settings, "mcp session", claim);
  // The id shows the first half of the signature, and the code comes from the half it does not show.
  const hidden = new DataView(mac.buffer, 16);
  const code = wordsFrom(CODE_WORDS, (bound, index) => hidden.getUint16(2 * index) % bound);
  return { id: `${claim}.${toHex(mac.subarray(0, 16))}`, code, expiresAt };
}

export function issueMcpSession(settings: Settings, dependencies: Dependencies, host?: HostSort): Promise<McpSession> {
  const nonce = toHex(Uint8Array.from({ length: 16 }, () => dependencies.random(256)));
  return derive(settings, host ? `${host}-${nonce}` : nonce, dependencies.now() + LIFETIME_MS);
}

export async function verifyMcpSession(
  settings: Settings,
  dependencies: Dependencies,
  id: string,
): Promise<McpSession | undefined> {
  const [, nonce, host, expiry] = SESSION_ID.exec(id) ?? [];
  if (!nonce || Number(expiry) <= dependencies.now()) return undefined;
  const session = await derive(settings, nonce, Number(expiry));
  return isSameSecret(session.id, id) ? { ...session, host: host as HostSort | undefined } : undefined;
}
