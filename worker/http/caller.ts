/** Who is calling. */

import type { Player } from "../base/codes.ts";
import type { HttpReply } from "../base/rpc.ts";
import { rpcError } from "../base/rpc.ts";
import { TOOLS_SCOPE } from "../base/scopes.ts";
import { offersSignIn, settingsOf, takesGuests, takesPublicClients } from "../base/settings.ts";
import { isSameSecret } from "../base/signing.ts";
import type { Limited } from "../game/dependencies.ts";
import { SERVICE } from "../objects/admission.ts";
import type { Env } from "../objects/env.ts";
import { addressOf } from "./address.ts";
import { resourceAt } from "./auth/discovery.ts";
import { readAccessToken } from "./auth/tokens.ts";
import { publicOrigin } from "./guard.ts";
import { isGuessable, lockedOutFor } from "./guesses.ts";

export interface Caller {
  /** How they came in: with no token, with the operator's own, or through the operator's client or a public one. */
  by: "guest" | "operator" | "own client" | "public client";
  /** Every unlinked Alexa+ customer arrives under one service token. */
  service?: boolean;
  player?: Player;
  /** A player's token that was granted resources but not tools. */
  readOnly?: boolean;
}

export const unauthorized = (message: string): HttpReply => rpcError(401, message);

export const bearerOf = (request: Request): string =>
  /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";

export async function identify(request: Request, env: Env, now: number): Promise<Caller | HttpReply> {
  const settings = settingsOf(env);
  const { ACCESS_TOKEN } = settings;
  if (request.url.includes("access_token="))
    return unauthorized("Send a token in the Authorization header, never in the URL.");
  if (!request.headers.has("authorization") || !(ACCESS_TOKEN || offersSignIn(settings)))
    return takesGuests(settings) ? { by: "guest" } : unauthorized("This server needs a bearer token.");

  const token = bearerOf(request);
  const access =
    offersSignIn(settings) && (await readAccessToken(settings, resourceAt(publicOrigin(env, request)), now, token));
  if (access && (!access.isPublic || takesPublicClients(settings))) {
    const { player, scope, isPublic } = access;
    const by = isPublic ? "public client" : "own client";
    return player ? { by, player, readOnly: !scope.includes(TOOLS_SCOPE) } : { by, service: true };
  }
  const right = ACCESS_TOKEN !== undefined && isSameSecret(token, ACCESS_TOKEN);
  // An expired signed token is no guess at the static one, and must keep getting its 401.
  const isGuess = ACCESS_TOKEN !== undefined && isGuessable(ACCESS_TOKEN) && isGuessable(token);
  const retryAfter = isGuess
    ? await lockedOutFor(env, request, { at: "token", sent: token, right, guessable: true })
    : 0;
  if (retryAfter) return { ...rpcError(429, "Too many wrong tokens."), headers: { "Retry-After": `${retryAfter}` } };
  return right ? { by: "operator" } : unauthorized("The token is not valid, or has expired.");
}

/** `subject` is the host's own name for its user, if it gives one. All of a host's users may share an address. */
export function limitedAs(request: Request, { service, player }: Caller, subject?: unknown): Limited {
  if (service) return { source: SERVICE };
  const source = addressOf(request);
  const named = typeof subject === "string" && subject ? `subject ${subject.slice(0, 200)}` : source;
  return { source, player, person: player ? `player ${player.id}` : named };
}
