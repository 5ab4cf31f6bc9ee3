/** /oauth/token. The library runs the three grants; this gives it our client, tokens and storage. */
import type OAuth2Server from "@node-oauth/oauth2-server";
import type { Player } from "../../base/codes.ts";
import { logFailure } from "../../base/log.ts";
import { settingsOf } from "../../base/settings.ts";
import { isSameSecret } from "../../base/signing.ts";
import type { Env } from "../../objects/env.ts";
import { lockedOutFor } from "../guesses.ts";
import { issueGrant, redeemGrant } from "./grants.ts";
import { ACCESS_SECONDS, issueAccessToken, SERVICE_SCOPE } from "./tokens.ts";

type Library = typeof OAuth2Server;
type User = { player?: Player };

interface TokenRequest {
  env: Env;
  request: Request;
  body: Record<string, string>;
  resource: string;
  now: number;
}

function oauthError(status: number, error: string, description: string, headers?: HeadersInit): Response {
  const response = Response.json({ error, error_description: description }, { status, headers });
  response.headers.set("Cache-Control", "no-store");
  return response;
}

/** RFC 6749 has Basic credentials form-encoded, and many clients do not bother. */
function isCredential(sent: string | undefined, expected = ""): boolean {
  const decoded = new URLSearchParams(`v=${sent}`).get("v") ?? "";
  return sent !== undefined && (isSameSecret(sent, expected) || isSameSecret(decoded, expected));
}

function modelFor(
  { OAuthError }: Library,
  { env, request, body, resource, now }: TokenRequest,
): OAuth2Server.ServerOptions["model"] {
  const settings = settingsOf(env);
  const client = {
    id: settings.OAUTH_CLIENT_ID ?? "",
    grants: ["client_credentials", "authorization_code", "refresh_token"],
  };
  const model = {
    // The library lets a PKCE request leave the secret out. Our client is confidential, so this does not.
    async getClient(id: string, secret?: string) {
      const right = isCredential(id, client.id) && isCredential(secret, settings.OAUTH_CLIENT_SECRET);
      if (await lockedOutFor(env, request, "client", right))
        throw new OAuthError("Too many failed attempts.", { code: 429, name: "slow_down" });
      if (right && body.resource !== undefined && body.resource !== resource) {
        throw new OAuthError(`The only resource is ${resource}.`, { code: 400, name: "invalid_target" });
      }
      return right && client;
    },
    getUserFromClient: async (): Promise<User> => ({}),
    async validateScope({ player }: User, _: unknown, scope: string[] = [SERVICE_SCOPE]) {
      return player || scope.every((each) => each === SERVICE_SCOPE) ? scope : false;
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
      return (
        grant && { refreshToken, scope: grant.scope, client: { id: grant.client }, user: { player: grant.player } }
      );
    },
    // A code is spent as it is read, and a refresh token is not rotated.
    revokeAuthorizationCode: async () => true,
    revokeToken: async () => true,
    generateAccessToken: (_: unknown, { player }: User, scope: string[]) =>
      issueAccessToken(settings, resource, now, { scope, player }),
    generateRefreshToken: async (_: unknown, { player }: User, scope: string[]) =>
      body.grant_type === "refresh_token"
        ? body.refresh_token
        : issueGrant(env, player?.id ?? "", { kind: "refresh", client: client.id, scope }),
    saveToken: async (token: object, _: unknown, user: User) => ({ ...token, client, user }),
  };
  return model as unknown as OAuth2Server.ServerOptions["model"];
}

export async function postToken(request: Request, env: Env, resource: string, now: number): Promise<Response> {
  const text = await request.text();
  const form = new URLSearchParams(text);
  const body = Object.fromEntries([...form].filter(([, value]) => value !== ""));
  if (new Set(form.keys()).size < form.size) return oauthError(400, "invalid_request", "A parameter is repeated.");
  if (body.grant_type === "refresh_token" && body.scope)
    body.scope = body.scope.replace(/\b(?:openid|offline_access)\b/g, "").trim();
  if (!body.scope) delete body.scope;

  // Loaded on first use, to keep it out of the Worker's start-up.
  const { default: library } = await import("@node-oauth/oauth2-server");
  const server = new library({
    model: modelFor(library, { env, request, body, resource, now }),
    accessTokenLifetime: ACCESS_SECONDS,
  });
  const headers = { ...Object.fromEntries(request.headers), "content-length": `${text.length}` };
  const answer = new library.Response();
  try {
    await server.token(new library.Request({ method: "POST", query: {}, headers, body }), answer);
    return Response.json(answer.body, { headers: answer.headers });
  } catch (error) {
    const { code, name, message } = error as OAuth2Server.OAuthError;
    if (code < 500) return oauthError(code, name, message, code === 429 ? { "Retry-After": "600" } : answer.headers);
    logFailure("oauth", error);
    return oauthError(503, "temporarily_unavailable", "Try again.");
  }
}
