/** What Claude and ChatGPT are documented to do with nothing but the server's address. */

import { createHash, randomBytes } from "node:crypto";
import type { Reply, Target } from "./target.ts";
import { expect, told, visit } from "./target.ts";

const CALLBACK = "http://127.0.0.1/sealed-case-doctor";
const FORM = { "Content-Type": "application/x-www-form-urlencoded" };
const TURN_ON =
  "Deploy the current version, with PUBLIC_SIGN_IN unset or true. For a private server, pass --only alexa.";
const UNCHANGED = "Remove whatever proxy or rule rewrites this answer, or deploy again.";
const UNBLOCK = `${UNCHANGED} On a custom domain, turn off Cloudflare's "Block AI bots".`;

function asHost({ mcp }: Target, agent: string, method: string, params?: object, token?: string): Promise<Reply> {
  const headers = {
    "Content-Type": "application/json",
    "User-Agent": agent,
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return visit(`${mcp.origin}/chat`, headers, JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
}

/** Registers, makes a detective as a player's tap would, and keeps its token for the checks that follow. */
export async function publicSignIn(target: Target): Promise<string> {
  const { origin } = target.mcp;
  const { json: found } = await visit(`${origin}/.well-known/oauth-authorization-server`);
  expect(
    found.registration_endpoint === `${origin}/oauth/register`,
    "It offers no dynamic client registration.",
    TURN_ON,
  );
  const isOffered =
    found.client_id_metadata_document_supported && found.token_endpoint_auth_methods_supported?.includes?.("none");
  expect(isOffered, "It does not offer client metadata documents to public clients.", UNCHANGED);
  const metadata = JSON.stringify({ client_name: "sealed-case doctor", redirect_uris: [CALLBACK] });
  const registered = await visit(found.registration_endpoint, { "Content-Type": "application/json" }, metadata);
  expect(registered.json.client_id, `Registering gave ${told(registered)}`, UNCHANGED);

  const verifier = randomBytes(32).toString("base64url");
  const shared = { client_id: registered.json.client_id, redirect_uri: CALLBACK, resource: `${origin}/chat` };
  const challenge = {
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
  };
  const page = await visit(
    `${origin}/oauth/authorize?${new URLSearchParams({ ...shared, ...challenge, response_type: "code" })}`,
    FORM,
    "",
  );
  const back = URL.parse(/href="(http:[^"]+code=[^"]+)"/.exec(`${page.bytes}`)?.[1]?.replaceAll("&amp;", "&") ?? "");
  expect(
    back,
    `The link page gave HTTP ${page.status}, and no way back.`,
    page.status === 429 ? "Raise MAX_GAMES_PER_DAY, or wait." : UNCHANGED,
  );
  expect(
    back.searchParams.get("iss") === origin,
    "The way back does not name this server as its issuer.",
    "Set PUBLIC_URL on the server to this origin.",
  );

  const exchange = {
    ...shared,
    grant_type: "authorization_code",
    code: back.searchParams.get("code") ?? "",
    code_verifier: verifier,
  };
  const tokens = await visit(`${origin}/oauth/token`, FORM, `${new URLSearchParams(exchange)}`);
  expect(tokens.json.access_token && tokens.json.refresh_token, `The token endpoint gave ${told(tokens)}`, UNCHANGED);
  target.playerToken = tokens.json.access_token;
  return "registered and signed in, with no secret";
}

export async function claudePath(target: Target): Promise<string> {
  const refused = await asHost(target, "Claude-User", "tools/call", { name: "save_progress" });
  const pointer = /resource_metadata="([^"]+)"/.exec(`${refused.headers["www-authenticate"]}`)?.[1];
  expect(
    refused.status === 401,
    `Saving with no token gave ${told(refused)}, not a 401.`,
    refused.status === 403 ? UNBLOCK : TURN_ON,
  );
  expect(
    URL.parse(pointer ?? "")?.origin === target.mcp.origin,
    "The 401 from /chat does not say where to sign in.",
    UNCHANGED,
  );
  const { resource } = (await visit(pointer ?? "")).json;
  expect(
    resource === `${target.mcp.origin}/chat`,
    `Its metadata names the resource ${resource}.`,
    "Set PUBLIC_URL on the server to this origin.",
  );
  const signedIn = await asHost(target, "Claude-User", "tools/call", { name: "list_cases" }, target.playerToken);
  expect(signedIn.json.result?.structuredContent?.ok, `A signed-in call gave ${told(signedIn)}`, UNBLOCK);
  return "a 401 that says where to sign in, and a signed-in call";
}

export async function chatGptPath(target: Target): Promise<string> {
  const ask = (method: string, params?: object, token?: string): Promise<Reply> =>
    asHost(target, "openai-mcp/1.0.0", method, params, token);
  const listing = await ask("tools/list", undefined, target.playerToken);
  const tools: Reply["json"][] = listing.json.result?.tools ?? [];
  const schemes: { type: string }[] = tools.find(({ name }) => name === "save_progress")?.securitySchemes ?? [];
  expect(
    schemes.some(({ type }) => type === "oauth2"),
    `save_progress does not offer linking (${told(listing)}).`,
    TURN_ON,
  );
  expect(tools.filter(({ _meta }) => _meta?.ui).length <= 4, "More than four tools name the view.", UNCHANGED);
  if (!schemes.some(({ type }) => type === "noauth")) return "every tool asks for sign-in";

  const game = (await ask("tools/call", { name: "start_case" })).json.result?.structuredContent?.game;
  const saving = await ask("tools/call", { name: "save_progress", arguments: { game } });
  for (const confirmed of [false, true])
    await ask("tools/call", { name: "erase_my_data", arguments: { game, confirmed } });
  expect(saving.json.result?._meta?.["mcp/www_authenticate"], "A guest who saves is not offered linking.", UNCHANGED);
  return "a guest who saves is offered linking";
}
