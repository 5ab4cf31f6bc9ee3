/** Who is calling. */

import type { Player } from "../base/codes.ts";
import { type HttpReply, rpcError } from "../base/rpc.ts";
import { settingsOf } from "../base/settings.ts";
import { isSameSecret } from "../base/signing.ts";
import type { Env } from "../objects/env.ts";
import { resourceAt } from "./auth/discovery.ts";
import { readAccessToken, TOOLS_SCOPE } from "./auth/tokens.ts";
import { publicOrigin } from "./guard.ts";
import { lockedOutFor } from "./guesses.ts";

/** A guest, or the operator with the static token, has none of these set. */
export interface Caller {
  /** Every unlinked Alexa+ customer arrives under one service token. */
  service?: boolean;
  player?: Player;
  /** A player's token that was granted resources but not tools. */
  readOnly?: boolean;
}

/** Never with WWW-Authenticate: Alexa+ is documented to require a bare 401. */
export const unauthorized = (message: string): HttpReply => rpcError(401, message);

export async function identify(request: Request, env: Env, now: number): Promise<Caller | HttpReply> {
  const settings = settingsOf(env);
  const { ACCESS_TOKEN, OAUTH_CLIENT_ID } = settings;
  const credentials = Boolean(ACCESS_TOKEN || OAUTH_CLIENT_ID);
  if (request.url.includes("access_token="))
    return unauthorized("Send a token in the Authorization header, never in the URL.");
  const header = request.headers.get("authorization");
  if (header === null || !credentials)
    return (settings.GUESTS ?? !credentials) ? {} : unauthorized("This server needs a bearer token.");

  const token = /^Bearer +(\S+)$/i.exec(header)?.[1] ?? "";
  const access =
    OAUTH_CLIENT_ID && (await readAccessToken(settings, resourceAt(publicOrigin(env, request)), now, token));
  if (access)
    return access.player ? { player: access.player, readOnly: !access.scope.includes(TOOLS_SCOPE) } : { service: true };
  const right = ACCESS_TOKEN !== undefined && isSameSecret(token, ACCESS_TOKEN);
  // An expired signed token is no guess at the static one, and must keep getting its 401.
  const isGuess = ACCESS_TOKEN !== undefined && token.startsWith("eyJ") === ACCESS_TOKEN.startsWith("eyJ");
  const retryAfter = isGuess ? await lockedOutFor(env, request, "token", right) : 0;
  if (retryAfter) return { ...rpcError(429, "Too many wrong tokens."), headers: { "Retry-After": `${retryAfter}` } };
  return right ? {} : unauthorized("The token is not valid, or has expired.");
}
