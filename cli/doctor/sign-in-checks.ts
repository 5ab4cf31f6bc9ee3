import { isLoopback } from "../../worker/base/loopback.ts";
import { expect, rpc, type Target, told, visit } from "./target.ts";

const SET_CLIENT = "Set SECRET, OAUTH_CLIENT_ID and OAUTH_CLIENT_SECRET on the server. npm run deploy does.";
const SET_URL = "Set PUBLIC_URL on the server to the origin that you register.";
const UNCHANGED = "Remove whatever proxy or rule rewrites this answer, or deploy again.";

export async function reachable({ mcp }: Target): Promise<string> {
  const loopback = isLoopback(mcp.hostname);
  expect(
    mcp.protocol === "https:" || loopback,
    "The URL is not https.",
    "Register the https URL that npm run deploy prints.",
  );
  const reply = await visit(`${mcp.origin}/health`);
  expect(
    reply.status === 200,
    `/health gave ${told(reply)}`,
    "Mend the setting that the message names, or check the URL.",
  );
  return loopback ? "on loopback; Alexa+ itself needs a public https URL" : "over https";
}

export async function resourceDocument({ mcp }: Target): Promise<string> {
  for (const suffix of ["", "/mcp"]) {
    const path = `/.well-known/oauth-protected-resource${suffix}`;
    const reply = await visit(mcp.origin + path);
    expect(reply.status === 200, `${path} gave ${told(reply)}`, SET_CLIENT);
    const { resource, authorization_servers, scopes_supported } = reply.json;
    expect(
      resource === mcp.href,
      `It names the resource ${resource}, which is not ${mcp.href} byte for byte.`,
      SET_URL,
    );
    expect(
      authorization_servers?.[0] && scopes_supported?.includes?.("mcp:service"),
      "It lacks its server or scopes.",
      UNCHANGED,
    );
  }
  return mcp.href;
}

export async function serverDocument(target: Target): Promise<string> {
  const { origin } = target.mcp;
  const reply = await visit(`${origin}/.well-known/oauth-authorization-server`);
  expect(reply.status === 200, `It gave ${told(reply)}`, SET_CLIENT);
  const { issuer, token_endpoint, authorization_endpoint, grant_types_supported, code_challenge_methods_supported } =
    reply.json;
  // The client secret is about to be sent to the token endpoint, so it must be this server's own.
  const isOwn = [token_endpoint, authorization_endpoint].every((url) => URL.parse(`${url}`)?.origin === origin);
  expect(issuer === origin && isOwn, `Its issuer and endpoints are not all at ${origin}.`, SET_URL);
  const lacking = ["client_credentials", "authorization_code", "refresh_token"].filter(
    (grant) => !grant_types_supported?.includes?.(grant),
  );
  expect(lacking.length === 0, `It does not offer ${lacking.join(" or ")}.`, UNCHANGED);
  expect(code_challenge_methods_supported?.includes?.("S256"), "It does not offer PKCE with S256.", UNCHANGED);
  target.tokenEndpoint = token_endpoint;
  return "three grants, with S256";
}

export async function serviceToken(target: Target): Promise<string> {
  const { clientId, clientSecret, tokenEndpoint, mcp } = target;
  const giveClient = "Give the credentials that the first deploy printed, in OAUTH_CLIENT_ID and OAUTH_CLIENT_SECRET.";
  expect(tokenEndpoint, "There is no token endpoint to ask.", "Mend the server's metadata first.");
  expect(clientId && clientSecret, "No client credentials were given to the doctor.", giveClient);
  const headers = {
    Authorization: `Basic ${btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`)}`,
    "Content-Type": "application/x-www-form-urlencoded",
  };
  const reply = await visit(
    tokenEndpoint,
    headers,
    `${new URLSearchParams({ grant_type: "client_credentials", scope: "mcp:service", resource: mcp.href })}`,
  );
  expect(
    reply.json.access_token,
    `The token endpoint gave ${told(reply)}`,
    reply.json.error === "invalid_target" ? SET_URL : giveClient,
  );
  target.token = reply.json.access_token;
  expect(
    reply.json.expires_in <= 3600 && !reply.json.refresh_token,
    "A service token must last at most an hour, with no refresh token.",
    UNCHANGED,
  );
  return `valid for ${reply.json.expires_in} s`;
}

export async function bareRefusal(target: Target): Promise<string> {
  const reply = await rpc(target, "tools/list", undefined, "eyJ.not.valid");
  expect(reply.status === 401, `A bad token got HTTP ${reply.status}, not 401.`, SET_CLIENT);
  expect(
    !reply.headers["www-authenticate"],
    "The 401 carries WWW-Authenticate, which Alexa+ does not accept.",
    "Remove whatever proxy adds that header.",
  );
  return "401, with no WWW-Authenticate";
}
