/** A code or a refresh token is the detective's id, which finds their object, and a secret, which finds the grant. */

import type { Player } from "../../base/codes.ts";
import { randomHex, sha256 } from "../../base/signing.ts";
import type { Grant } from "../../objects/detective.ts";
import type { Env } from "../../objects/env.ts";

export async function issueGrant(env: Env, playerId: string, grant: Omit<Grant, "hash">): Promise<string> {
  const secret = randomHex(32);
  await env.DETECTIVES.getByName(playerId).add({ ...grant, hash: await sha256(secret) });
  return `${playerId}.${secret}`;
}

export async function redeemGrant(
  env: Env,
  kind: Grant["kind"],
  token: string,
): Promise<(Grant & { player: Player }) | undefined> {
  const [, id, secret] = /^([0-9a-f]{64})\.([0-9a-f]{64})$/.exec(token) ?? [];
  if (!id || !secret) return undefined;
  const grant = await env.DETECTIVES.getByName(id).use(kind, await sha256(secret));
  return grant && { ...grant, player: { id, code: grant.game } };
}

export const hashOfGrant = (token: string): Promise<string> => sha256(token.slice(token.indexOf(".") + 1));
