/** /oauth/token. The library runs the three grants; this gives it our client, tokens and storage. */

import OAuth2Server from "@node-oauth/oauth2-server";
import type { Player } from "../../base/codes.ts";
import { logFailure } from "../../base/log.ts";
import { grantedScopes, SERVICE_SCOPE } from "../../base/scopes.ts";
import { settingsOf } from "../../base/settings.ts";
import { isSameSecret } from "../../base/signing.ts";
import type { Env } from "../../objects/env.ts";
import { isGuessable, lockedOutFor } from "../guesses.ts";
import { grantHolder, isPublicId } from "./clients.ts";
import { isOwnResource, resourceAt } from "./discovery.ts";
import { oauthError } from "./errors.ts";
import { hashOfGrant, issueGrant, redeemGrant } from "./grants.ts";
import { ACCESS_SECONDS, issueAccessToken } from "./tokens.ts";

const { OAuthError } = OAuth2Server;

type User = { player?: Player };
type Holder = { id: string; isPublic?: true };

const PLAYER_GRANTS = ["authorization_code", "refresh_token"];

interface TokenRequest {
  env: Env;
  request: Request;
  body: Record<string, string>;
  origin: string;
  now: number;
}

/** RFC 6749 has Basic credentials form-encoded, and many clients do not bother. */
function isCredential(sent: string | undefined, expected = ""): boolean {
  const decoded = new URLSearchParams(`v=${sent}`).get("v") ?? "";
  return sent !== undefined && (isSameSecret(sent, expected) || isSameSecret(decoded, expected));
}

function modelFor({ env, request, body, origin, now }: TokenRequest): OAuth2Server.ServerOptions["model"] {
  const settings = settingsOf(env);
  const resource = resourceAt(origin);

  /** The library lets any client leave the secret out. The operator's is confidential, so this does not. */
  async function authenticate(id: string, secret: string | undefined): Promise<OAuth2Server.Client | undefined> {
    // A public client proves itself by PKCE or by its refresh token, and both are tied to its id.
    if (isPublicId(settings, id)) return { id: await grantHolder(id, true), isPublic: true, grants: PLAYER_GRANTS };
    const { OAUTH_CLIENT_ID, OAUTH_CLIENT_SECRET } = settings;
    if (!OAUTH_CLIENT_ID || !OAUTH_CLIENT_SECRET || !isCredential(id, OAUTH_CLIENT_ID)) return undefined;
    const right = isCredential(secret, OAUTH_CLIENT_SECRET);
    const attempt = { at: "client", sent: secret?.slice(0, 200) ?? "", right, guessable: true } as const;
    if (isGuessable(OAUTH_CLIENT_SECRET) && (await lockedOutFor(env, request, attempt)))
      throw new OAuthError("Too many failed attempts.", { code: 429, name: "slow_down" });
    return right ? { id: OAUTH_CLIENT_ID, grants: ["client_credentials", ...PLAYER_GRANTS] } : undefined;
  }

  const model = {
    async getClient(id: string, secret?: string) {
      const client = await authenticate(id, secret);
      if (client && body.resource !== undefined && !isOwnResource(origin, body.resource))
        throw new OAuthError(`The only resource is ${resource}.`, { code: 400, name: "invalid_target" });
      return client;
    },
    getUserFromClient: async (): Promise<User> => ({}),
    async validateScope({ player }: User, _: unknown, scope?: string[]) {
      const granted = player ? scope : grantedScopes(scope?.join(" "), [SERVICE_SCOPE]);
      return granted?.length ? granted : false;
    },
    async getAuthorizationCode(authorizationCode: string) {
      const grant = await redeemGrant(env, "code", authorizationCode);
      if (!grant || (grant.expiresAt ?? 0) <= now) return false;
      const { scope, player, redirectUri, challenge } = grant;
      if (body.redirect_uri !== redirectUri)
        throw new OAuthError("The redirect URI is not the code's.", { code: 400, name: "invalid_grant" });
      const pkce = { codeChallenge: challenge, codeChallengeMethod: "S256" };
      return {
        authorizationCode,
        scope,
        ...pkce,
        expiresAt: new Date(grant.expiresAt ?? 0),
        client: { id: grant.client },
        user: { player },
      };
    },
    async getRefreshToken(refreshToken: string) {
      const grant = await redeemGrant(env, "refresh", refreshToken);
      // The library reads the scope after this, and would refuse the whole request for one that was never granted.
      if (grant && body.scope) body.scope = grantedScopes(body.scope, grant.scope).join(" ") || body.scope;
      return (
        grant && { refreshToken, scope: grant.scope, client: { id: grant.client }, user: { player: grant.player } }
      );
    },
    // The detective's object spends codes and replaced refresh tokens as it reads them.
    revokeAuthorizationCode: async () => true,
    revokeToken: async () => true,
    generateAccessToken: ({ isPublic }: Holder, { player }: User, scope: string[]) =>
      issueAccessToken(settings, resource, now, { scope, player, isPublic }),
    // Alexa+ may repeat a refresh, so only a public client's token is rotated.
    async generateRefreshToken({ id, isPublic }: Holder, { player }: User, scope: string[]) {
      const used = body.grant_type === "refresh_token" ? body.refresh_token : undefined;
      if (used && !isPublic) return used;
      return issueGrant(env, player?.id ?? "", {
        kind: "refresh",
        client: id,
        scope,
        isPublic,
        replaces: used && (await hashOfGrant(used)),
      });
    },
    saveToken: async (token: object, client: Holder, user: User) => ({ ...token, client, user }),
  };
  return model as unknown as OAuth2Server.ServerOptions["model"];
}

export async function postToken(request: Request, env: Env, origin: string, now: number): Promise<Response> {
  const text = await request.text();
  const form = new URLSearchParams(text);
  const body = Object.fromEntries([...form].filter(([, value]) => value !== ""));
  if (new Set(form.keys()).size < form.size) return oauthError(400, "invalid_request", "A parameter is repeated.");
  const server = new OAuth2Server({
    model: modelFor({ env, request, body, origin, now }),
    requireClientAuthentication: { authorization_code: false, refresh_token: false },
    accessTokenLifetime: ACCESS_SECONDS,
  });
  const headers = { ...Object.fromEntries(request.headers), "content-length": `${text.length}` };
  const answer = new OAuth2Server.Response();
  try {
    await server.token(new OAuth2Server.Request({ method: "POST", query: {}, headers, body }), answer);
    return Response.json(answer.body, { headers: answer.headers });
  } catch (error) {
    const { code, name, message } = error as OAuth2Server.OAuthError;
    if (code < 500) return oauthError(code, name, message, code === 429 ? { "Retry-After": "600" } : answer.headers);
    logFailure("oauth", error);
    return oauthError(503, "temporarily_unavailable", "Try again.");
  }
}
