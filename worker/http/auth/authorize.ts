/** /oauth/authorize: the page where a player makes a detective, or links theirs again. */

import { CODE_WORDS, wordsFrom } from "../../base/codes.ts";
import { settingsOf } from "../../base/settings.ts";
import type { Dependencies } from "../../game/dependencies.ts";
import { admitNewGame } from "../../objects/admission.ts";
import { detectiveId, PHRASE_WORDS } from "../../objects/detective.ts";
import type { Env } from "../../objects/env.ts";
import { addressOf } from "../address.ts";
import { publicOrigin } from "../guard.ts";
import { lockedOutFor } from "../guesses.ts";
import { linkPage, phrasePage, refusedPage } from "../pages/link.ts";
import { resourceAt } from "./discovery.ts";
import { issueGrant } from "./grants.ts";
import { PLAYER_SCOPES, SERVICE_SCOPE } from "./tokens.ts";

const CODE_LIFETIME_MS = 10 * 60 * 1000;

/** Clients ask for these out of habit, or because discovery lists them. They grant nothing here. */
const IGNORED_SCOPES = ["openid", "offline_access"];

interface Authorization {
  redirectUri: string;
  challenge: string;
  scope: string[];
  /** The client's redirect URI, with these parameters and its state. */
  back(parameters: Record<string, string>): string;
}

function scopeOf(query: URLSearchParams): string[] | undefined {
  const asked = (query.get("scope") ?? "").split(" ").filter((each) => each && !IGNORED_SCOPES.includes(each));
  const granted = asked.filter((each) => each !== SERVICE_SCOPE);
  if (asked.length === 0) return PLAYER_SCOPES;
  return granted.length > 0 && granted.every((each) => PLAYER_SCOPES.includes(each))
    ? [...new Set(granted)]
    : undefined;
}

async function readAuthorization(request: Request, env: Env): Promise<Authorization | Response> {
  const settings = settingsOf(env);
  const query = new URL(request.url).searchParams;
  const redirectUri = query.get("redirect_uri") ?? "";
  if (query.get("client_id") !== settings.OAUTH_CLIENT_ID)
    return refusedPage(400, "invalid_client: this server does not know the app that sent you here.");
  if (query.getAll("redirect_uri").length > 1 || !settings.OAUTH_REDIRECT_URIS.includes(redirectUri)) {
    return refusedPage(400, "invalid_request: the app's redirect URI is not in this server's OAUTH_REDIRECT_URIS.");
  }
  const back: Authorization["back"] = (parameters) => {
    const url = new URL(redirectUri);
    const state = query.get("state");
    for (const [name, value] of Object.entries(state === null ? parameters : { ...parameters, state }))
      url.searchParams.set(name, value);
    return url.href;
  };
  const refuse = (error: string, description: string): Response =>
    Response.redirect(back({ error, error_description: description }), 302);

  const challenge = query.get("code_challenge") ?? "";
  const scope = scopeOf(query);
  const resource = resourceAt(publicOrigin(env, request));
  if (query.get("response_type") !== "code") return refuse("unsupported_response_type", "Use response_type=code.");
  if (query.get("code_challenge_method") !== "S256" || !/^[\w-]{43}$/.test(challenge))
    return refuse("invalid_request", "PKCE with S256 is required.");
  if (!query.getAll("resource").every((each) => each === resource))
    return refuse("invalid_target", `The only resource is ${resource}.`);
  return scope
    ? { redirectUri, challenge, scope, back }
    : refuse("invalid_scope", `Ask for ${PLAYER_SCOPES.join(" and ")}.`);
}

export async function getAuthorize(request: Request, env: Env): Promise<Response> {
  const authorization = await readAuthorization(request, env);
  return authorization instanceof Response ? authorization : linkPage(authorization.redirectUri);
}

/** Stricter than the guard: not even an allowed origin may submit this form. */
function isFromOwnPage(request: Request, env: Env): boolean {
  const origin = request.headers.get("origin");
  const site = request.headers.get("sec-fetch-site") ?? "same-origin";
  return (
    site === "same-origin" &&
    (origin === null || origin === publicOrigin(env, request) || origin === new URL(request.url).origin)
  );
}

export async function postAuthorize(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const phrase = new URLSearchParams(await request.text()).get("phrase");
  if (!isFromOwnPage(request, env)) return refusedPage(403, "This form can be sent only from its own page.");
  const authorization = await readAuthorization(request, env);
  if (authorization instanceof Response) return authorization;
  const { redirectUri, challenge, scope, back } = authorization;
  const finish = async (id: string): Promise<string> => {
    const client = settingsOf(env).OAUTH_CLIENT_ID ?? "";
    const expiresAt = dependencies.now() + CODE_LIFETIME_MS;
    return back({
      code: await issueGrant(env, id, { kind: "code", client, scope, expiresAt, redirectUri, challenge }),
    });
  };

  if (phrase === null) {
    const retryAfter = await admitNewGame(env, addressOf(request));
    if (retryAfter)
      return linkPage(redirectUri, {
        status: 429,
        retryAfter,
        message: "Too many detectives have been made just now. Try again later.",
      });
    const made = wordsFrom(PHRASE_WORDS, (bound) => dependencies.random(bound));
    const id = await detectiveId(made);
    await env.DETECTIVES.getByName(id).create(wordsFrom(CODE_WORDS, (bound) => dependencies.random(bound)));
    return phrasePage(made.split("-"), await finish(id));
  }
  const id = await detectiveId(phrase);
  const known = await env.DETECTIVES.getByName(id).exists();
  const retryAfter = await lockedOutFor(env, request, "phrase", known);
  if (retryAfter)
    return linkPage(redirectUri, {
      status: 429,
      retryAfter,
      message: "That was too many wrong phrases. Try again in ten minutes.",
    });
  if (!known)
    return linkPage(redirectUri, {
      status: 400,
      message: "No detective has that phrase. Check the six words and their order.",
    });
  return Response.redirect(await finish(id), 303);
}
