/** Tokens are signed, so checking one needs no storage and they outlive a restart. */

import { decodeJwt, jwtVerify, SignJWT } from "jose";
import type { Player } from "../../base/codes.ts";
import type { Settings } from "../../base/settings.ts";
import { sign } from "../../base/signing.ts";

export const ACCESS_SECONDS = 3600;

export interface Access {
  scope: string[];
  player?: Player;
  /** It was issued to an app that registered itself. */
  isPublic?: boolean;
}

const TYPE = "at+jwt";
const keys = new WeakMap<Settings, CryptoKey>();

/** Changing the client's id or secret changes the key, and so withdraws its access tokens. */
async function keyFor(settings: Settings): Promise<CryptoKey> {
  const known = keys.get(settings);
  if (known) return known;
  const material = await sign(
    settings,
    "access tokens",
    `${settings.OAUTH_CLIENT_ID}\n${settings.OAUTH_CLIENT_SECRET}`,
  );
  const key = await crypto.subtle.importKey("raw", material, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
    "verify",
  ]);
  keys.set(settings, key);
  return key;
}

export async function issueAccessToken(
  settings: Settings,
  resource: string,
  now: number,
  { scope, player, isPublic }: Access,
): Promise<string> {
  const seconds = Math.floor(now / 1000);
  return new SignJWT({ scope: scope.join(" "), sub: player?.id, game: player?.code, public: isPublic })
    .setProtectedHeader({ alg: "HS256", typ: TYPE })
    .setAudience(resource)
    .setJti(crypto.randomUUID())
    .setIssuedAt(seconds)
    .setExpirationTime(seconds + ACCESS_SECONDS)
    .sign(await keyFor(settings));
}

export async function readAccessToken(
  settings: Settings,
  resource: string,
  now: number,
  token: string,
): Promise<Access | undefined> {
  const checks = { algorithms: ["HS256"], typ: TYPE, audience: resource, currentDate: new Date(now) };
  const verified = await jwtVerify<{ scope: string; game?: string; public?: boolean }>(
    token,
    await keyFor(settings),
    checks,
  ).catch(() => undefined);
  if (!verified) return undefined;
  const { scope, sub, game } = verified.payload;
  return {
    scope: scope.split(" "),
    isPublic: verified.payload.public,
    player: sub && game ? { id: sub, code: game } : undefined,
  };
}

/** Unverified, so it may decide only how a refusal is worded. */
export function claimsToBePublic(token: string): boolean {
  try {
    return decodeJwt(token).public === true;
  } catch {
    return false;
  }
}
