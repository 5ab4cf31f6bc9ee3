// Signing in with nothing but the URL, as Claude and ChatGPT do.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, describe, test } from "node:test";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { notesOf, solve } from "../support/detective.js";
import { player, post, send, toolCall } from "../support/http.js";
import { featured } from "../support/library.js";
import { bearer, OAUTH, postForm } from "../support/oauth.js";
import { startServer } from "../support/server.js";

const CALLBACK = "https://chat.example/callback";
const DOCUMENT = "https://chat.example/client.json";
const fetched = [];
const documentAt = (url, changes) =>
  Response.json({
    client_id: url,
    client_name: "Documented",
    redirect_uris: [CALLBACK, "http://localhost/cb"],
    ...changes,
  });

/** Stands in for the whole network, so that no fetch leaves this process. */
function outbound({ url }) {
  fetched.push(url);
  const answers = {
    "/other.json": () => documentAt(DOCUMENT),
    "/huge.json": () => documentAt(url, { padding: "x".repeat(20_000) }),
    "/moved.json": () => new Response(null, { status: 302, headers: { location: DOCUMENT } }),
    "/broken.json": () => new Response("<html>"),
    "/script.json": () => documentAt(url, { redirect_uris: ["javascript:alert(1)", CALLBACK] }),
    "/stalled.json": () =>
      new Response(new ReadableStream({ start: (stream) => stream.enqueue(new TextEncoder().encode("{")) })),
  };
  return (answers[new URL(url).pathname] ?? (() => documentAt(url)))();
}

const server = await startServer({ rigged: true, settings: OAUTH, outbound });
const withGuests = await startServer({ settings: { ...OAUTH, GUESTS: "true" } });
after(() => Promise.all([server.stop(), withGuests.stop()]));

/** The player's tap on the link page. Returns where they are sent. */
async function tap(url) {
  const { text } = await postForm(`${url}`, {});
  return new URL(text.match(/href="([^"]+code=[^"]+)"/)[1].replaceAll("&amp;", "&"));
}

function newApp(more) {
  const kept = {};
  const keep = (name) => (value) => {
    kept[name] = value;
  };
  return {
    kept,
    redirectUrl: CALLBACK,
    clientMetadata: { client_name: "A chat", redirect_uris: [CALLBACK] },
    clientInformation: () => kept.client,
    saveClientInformation: keep("client"),
    tokens: () => kept.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep("verifier"),
    redirectToAuthorization: keep("url"),
    ...more,
  };
}

const transportFor = (url, authProvider) => new StreamableHTTPClientTransport(new URL(url), { authProvider });

async function connected(context, url, app) {
  const client = new Client({ name: "tests", version: "1" });
  context.after(() => client.close());
  await client.connect(transportFor(url, app));
  return async (name, values) => (await client.callTool({ name, arguments: values })).structuredContent;
}

const finishSignIn = async (url, app) =>
  transportFor(url, app).finishAuth((await tap(app.kept.url)).searchParams.get("code"));

describe("the official SDK client, given only the URL", () => {
  for (const [path, how, more] of [
    ["/mcp", "registers"],
    ["/chat", "registers"],
    ["/mcp/", "registers"],
    ["/chat", "gives its metadata document", { clientMetadataUrl: DOCUMENT }],
  ]) {
    test(`at ${path} ${how}, signs in, plays, and finds its night from a new connection an hour later`, async (context) => {
      const [url, app] = [server.origin + path, newApp(more)];
      await assert.rejects(connected(context, url, app), UnauthorizedError);
      await finishSignIn(url, app);
      assert.equal(app.kept.client.client_id === DOCUMENT, more !== undefined);
      const call = await connected(context, url, app);
      await call("start_case");
      await call("search_location", { place: featured.frame.places[0].id });
      const notes = await notesOf(call);

      await server.rig({ now: Date.now() + 3_700_000 });
      context.after(() => server.rig());
      const later = await connected(context, url, app);
      assert.deepEqual(await notesOf(later), notes);
      await solve(later, featured);
    });
  }

  test("plays as a guest at /chat, is asked to sign in when it saves, and keeps that night", async (context) => {
    const [url, app] = [`${withGuests.origin}/chat`, newApp()];
    const guest = await connected(context, url, app);
    const { game } = await guest("start_case");
    await guest("get_hint");
    await assert.rejects(guest("save_progress", { game }), UnauthorizedError);
    await finishSignIn(url, app);
    assert.equal((await guest("save_progress", { game })).saved, true);
    assert.equal((await (await connected(context, url, app))("start_case")).resumed, true);
  });
});

const VERIFIER = "v".repeat(43);
const register = (metadata, at = server) =>
  send(`${at.origin}/oauth/register`, {
    headers: { "content-type": "application/json" },
    body: JSON.stringify(metadata),
  });
const newClient = async (redirect_uris = [CALLBACK], client_name = "A chat") =>
  (await register({ redirect_uris, client_name })).json.client_id;
const token = (fields) => postForm(`${server.origin}/oauth/token`, fields);

function authorizeUrl(client_id, changes) {
  const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
  return `${server.origin}/oauth/authorize?${new URLSearchParams({ client_id, redirect_uri: CALLBACK, response_type: "code", code_challenge, code_challenge_method: "S256", ...changes })}`;
}
const consent = (...request) => send(authorizeUrl(...request), { method: "GET" });

async function redeem(client_id, changes) {
  const code = (await tap(authorizeUrl(client_id))).searchParams.get("code");
  return token({
    grant_type: "authorization_code",
    client_id,
    code,
    code_verifier: VERIFIER,
    redirect_uri: CALLBACK,
    ...changes,
  });
}

describe("a public client", () => {
  test("is named on the consent page, as text, with where the player will be sent, and is told the issuer", async () => {
    const id = await newClient([CALLBACK], "<i>Claude</i>\u202e");
    assert.match(
      (await consent(id)).text,
      /calls itself <b><bdi>&lt;i&gt;Claude&lt;\/i&gt;<\/bdi>.*sent back to <b>chat\.example</,
    );
    assert.match((await consent(DOCUMENT)).text, /Documented.*described at <b>chat\.example</);
    assert.equal((await tap(authorizeUrl(id))).searchParams.get("iss"), server.origin);
  });

  test("never gets a service token, whatever it registers or sends", async () => {
    const { json } = await register({
      redirect_uris: [CALLBACK],
      grant_types: ["client_credentials"],
      token_endpoint_auth_method: "client_secret_post",
    });
    assert.deepEqual(
      [json.client_secret, json.token_endpoint_auth_method, json.grant_types.includes("client_credentials")],
      [undefined, "none", false],
    );
    for (const client_id of [json.client_id, DOCUMENT]) {
      for (const client_secret of ["", "made up", OAUTH.OAUTH_CLIENT_SECRET])
        assert.match(
          (await token({ grant_type: "client_credentials", client_id, client_secret })).json.error,
          /^(?:invalid|unauthorized)_client$/,
        );
    }
    assert.equal((await consent(json.client_id, { scope: "mcp:service" })).status, 400);
  });

  test("needs PKCE, its own code and its own redirect URI, and is never redirected to with an error", async () => {
    const [id, other] = [await newClient(), await newClient()];
    for (const changes of [{ code_verifier: "" }, { code_verifier: "w".repeat(43) }, { client_id: other }])
      assert.equal((await redeem(id, changes)).json.access_token, undefined);
    for (const [client, changes] of [
      [id, { code_challenge: "" }],
      [id, { redirect_uri: `${CALLBACK}2` }],
      [`${id.slice(0, -4)}AAAA`],
      ["registered.nonsense"],
    ]) {
      const { status, headers } = await consent(client, changes);
      assert.deepEqual([status, headers.location], [400, undefined]);
    }
  });

  test("may come back to any port on the player's own device, or to an app's scheme, and to nowhere unsafe", async () => {
    assert.equal((await consent(DOCUMENT, { redirect_uri: "http://localhost:50123/cb" })).status, 200);
    for (const redirect_uri of ["http://localhost:1/other", "http://localhost:1@evil.example/cb"])
      assert.equal((await consent(DOCUMENT, { redirect_uri })).status, 400);
    assert.equal(
      (await consent(await newClient(["editor://auth/back"]), { redirect_uri: "editor://auth/back" })).status,
      200,
    );
    for (const uri of [
      "javascript:alert(1)",
      "http://chat.example/cb",
      "https://chat.example/#x",
      "https://a@chat.example/",
      "nonsense",
    ])
      assert.equal((await register({ redirect_uris: [uri] })).json.error, "invalid_redirect_uri");
    assert.equal((await register([])).json.error, "invalid_client_metadata");
  });

  test("has its refresh token rotated: the old one works until the new one is used, and for no other client", async () => {
    const client_id = await newClient();
    const refresh = async ({ refresh_token }, as = client_id) =>
      (await token({ grant_type: "refresh_token", client_id: as, refresh_token })).json;
    const first = (await redeem(client_id)).json;
    assert.equal((await refresh(first, await newClient())).error, "invalid_grant");
    const [lost, second] = [await refresh(first), await refresh(first)];
    assert.ok((await refresh(second)).access_token);
    assert.deepEqual([(await refresh(first)).error, (await refresh(lost)).error], ["invalid_grant", "invalid_grant"]);
  });

  test("is told where to sign in again when its token has expired, even at /mcp", async (context) => {
    const tokens = (await redeem(await newClient())).json;
    await server.rig({ now: Date.now() + 3_700_000 });
    context.after(() => server.rig());
    assert.match(
      (await post(server.url, toolCall("get_help", {}), bearer(tokens))).headers["www-authenticate"],
      /resource_metadata=.*invalid_token/,
    );
  });
});

describe("a client's metadata document", () => {
  test("is refused if it names another client, is too big, redirects, is not JSON, is unsafe or never ends", async () => {
    for (const name of ["other", "huge", "moved", "broken", "script", "stalled"]) {
      const id = `https://chat.example/${name}.json`;
      fetched.length = 0;
      assert.deepEqual([(await consent(id)).status, fetched], [400, [id]]);
    }
  });

  test("is fetched only over HTTPS, from a public name on the usual port", async () => {
    fetched.length = 0;
    const ids = [
      "http://chat.example/c.json",
      "https://127.0.0.1/c.json",
      "https://[::1]/c.json",
      "https://localhost/c.json",
      "https://app.localhost/c.json",
      "https://chat.example:8443/c.json",
      "https://chat.example/",
      "https://chat.example/a/../c.json",
    ];
    for (const id of ids) assert.equal((await consent(id)).status, 400, id);
    assert.deepEqual(fetched, []);
  });
});

test("PUBLIC_SIGN_IN=false keeps a server private, and PUBLIC_SIGN_IN=true needs no client of the operator's", async (context) => {
  const servers = await Promise.all(
    [
      { ...OAUTH, PUBLIC_SIGN_IN: "false" },
      { SECRET: "s", PUBLIC_SIGN_IN: "true", GUESTS: "false" },
    ].map((settings) => startServer({ settings })),
  );
  context.after(() => Promise.all(servers.map((each) => each.stop())));
  const [closed, open] = servers;
  const id = await newClient();
  assert.equal((await register({ redirect_uris: [CALLBACK] }, closed)).status, 404);
  assert.equal((await send(authorizeUrl(id).replace(server.origin, closed.origin), { method: "GET" })).status, 400);

  const app = newApp();
  await assert.rejects(connected(context, open.url, app), UnauthorizedError);
  await finishSignIn(open.url, app);
  assert.equal((await player(open, bearer(app.kept.tokens))("start_case")).ok, true);
});
