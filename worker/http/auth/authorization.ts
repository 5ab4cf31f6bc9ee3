/** Reads and checks the request with which an app sends a player to /oauth/authorize. */

import { grantedScopes, PLAYER_SCOPES } from "../../base/scopes.ts";
import { settingsOf, takesPublicClients } from "../../base/settings.ts";
import type { Env } from "../../objects/env.ts";
import { addressOf } from "../address.ts";
import { publicOrigin } from "../guard.ts";
import { refusedPage } from "../pages/link.ts";
import { documentedMetadata } from "./client-document.ts";
import type { Client } from "./clients.ts";
import { acceptsRedirect, isPublicId, isRegisteredId, registeredMetadata } from "./clients.ts";
import { isOwnResource, resourceAt } from "./discovery.ts";

export interface Authorization {
  client: Client;
  redirectUri: string;
  challenge: string;
  scope: string[];
  /** The client's redirect URI, with these parameters and its state. */
  back(parameters: Record<string, string>): string;
}

async function findClient(request: Request, env: Env, id: string): Promise<Client | undefined> {
  const settings = settingsOf(env);
  if (id === settings.OAUTH_CLIENT_ID) return { id, isPublic: false, redirectUris: settings.OAUTH_REDIRECT_URIS };
  if (!isPublicId(settings, id)) return undefined;
  const mayFetch = async (): Promise<boolean> =>
    (await env.NEW_GAMES.limit({ key: `documents ${addressOf(request)}` })).success;
  const metadata = await (isRegisteredId(id) ? registeredMetadata(settings, id) : documentedMetadata(id, mayFetch));
  const publisher = isRegisteredId(id) ? undefined : URL.parse(id)?.hostname;
  return (
    metadata && {
      id,
      isPublic: true,
      name: metadata.client_name || undefined,
      publisher,
      redirectUris: metadata.redirect_uris,
    }
  );
}

export async function readAuthorization(request: Request, env: Env): Promise<Authorization | Response> {
  const query = new URL(request.url).searchParams;
  const redirectUri = query.get("redirect_uri") ?? "";
  const client = await findClient(request, env, query.get("client_id") ?? "");
  if (!client)
    return refusedPage(
      settingsOf(env),
      400,
      "invalid_client: this server does not know the app that sent you here, or could not read its description.",
    );
  if (query.getAll("redirect_uri").length > 1 || !acceptsRedirect(client, redirectUri)) {
    const list = client.isPublic ? "one that it registered" : "in this server's OAUTH_REDIRECT_URIS";
    return refusedPage(settingsOf(env), 400, `invalid_request: the app's redirect URI is not ${list}.`);
  }

  const origin = publicOrigin(env, request);
  const back: Authorization["back"] = (parameters) => {
    const url = new URL(redirectUri);
    const state = query.get("state");
    for (const [name, value] of Object.entries(state === null ? parameters : { ...parameters, state }))
      url.searchParams.set(name, value);
    // Discovery promises it to every client once public ones are taken.
    if (takesPublicClients(settingsOf(env))) url.searchParams.set("iss", origin);
    return url.href;
  };
  // Anyone can register any address, so to redirect a public client's error would make this an open redirector.
  const refuse = (error: string, description: string): Response | Promise<Response> =>
    client.isPublic
      ? refusedPage(settingsOf(env), 400, `${error}: ${description}`)
      : Response.redirect(back({ error, error_description: description }), 302);
  const challenge = query.get("code_challenge") ?? "";
  const scope = grantedScopes(query.get("scope"), PLAYER_SCOPES);
  if (query.get("response_type") !== "code") return refuse("unsupported_response_type", "Use response_type=code.");
  if (query.get("code_challenge_method") !== "S256" || !/^[\w-]{43}$/.test(challenge))
    return refuse("invalid_request", "PKCE with S256 is required.");
  if (!query.getAll("resource").every((each) => isOwnResource(origin, each)))
    return refuse("invalid_target", `The only resource is ${resourceAt(origin)}.`);
  return scope.length > 0
    ? { client, redirectUri, challenge, scope, back }
    : refuse("invalid_scope", `Ask for ${PLAYER_SCOPES.join(" and ")}.`);
}
