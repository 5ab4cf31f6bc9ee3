import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { solve } from "../support/detective.js";
import { player, post, send, toolCall } from "../support/http.js";
import { featured } from "../support/library.js";
import { bearer, OAUTH, oauthClient, postForm, REDIRECT } from "../support/oauth.js";
import { startServer } from "../support/server.js";

const settings = { ...OAUTH, ACCESS_TOKEN: "static-token", ALLOWED_ORIGINS: "https://friend.example" };
const server = await startServer({ rigged: true, durable: true, settings });
after(() => server.stop());
const client = await oauthClient(server);

const PING = { id: 1, method: "ping" };
const CREDENTIALS = { client_id: OAUTH.OAUTH_CLIENT_ID, client_secret: OAUTH.OAUTH_CLIENT_SECRET };
const token = (fields, headers) => postForm(`${server.origin}/oauth/token`, { ...CREDENTIALS, ...fields }, headers);
const from = (last) => ({ "cf-connecting-ip": `203.0.113.${last}` });

function assertOAuthError({ status, json, headers }, error, expected = 400) {
  assert.deepEqual([status, json.error, headers["cache-control"]], [expected, error, "no-store"]);
}

function assertBare401({ status, headers }) {
  assert.deepEqual([status, headers["www-authenticate"]], [401, undefined]);
}

describe("the three grants", () => {
  test("a night is won under a service token, through a restart", async () => {
    const issued = await client.service();
    assert.deepEqual([issued.scope, issued.refresh_token, issued.expires_in <= 3600], ["mcp:service", undefined, true]);
    const call = player(server, bearer(issued));
    await call("start_case");
    await server.crash();
    await solve(call, featured);
  });

  test("a night is won under a player's token with no game, through a restart and a repeated refresh", async () => {
    let tokens = await client.link();
    assert.equal(tokens.scope, "mcp:tools mcp:resources");
    const call = async (tool, values) =>
      (await post(server.url, toolCall(tool, values), bearer(tokens))).json.result.structuredContent;
    assert.equal((await call("start_case")).reminder, undefined);
    await server.crash();
    await client.refresh(tokens);
    tokens = await client.refresh(tokens);
    assert.ok(tokens.refresh_token);
    await solve(call, featured);
  });

  test("the scopes that can be granted are, at each grant", async () => {
    assert.equal(
      (await token({ grant_type: "client_credentials", scope: "mcp:service mcp:tools mcp:resources" })).json.scope,
      "mcp:service",
    );
    for (const [scope, granted] of [
      ["mcp:tools admin", "mcp:tools"],
      ["mcp:service mcp:resources", "mcp:resources"],
      ["profile", "mcp:tools mcp:resources"],
    ]) {
      const linked = await client.link(undefined, { scope });
      const refreshed = await token({
        grant_type: "refresh_token",
        refresh_token: linked.refresh_token,
        scope: "openid mcp:service mcp:tools mcp:resources",
      });
      assert.deepEqual([linked.scope, refreshed.json.scope], [granted, granted]);
    }
  });

  test("the recovery phrase links the same detective again, however it is typed", async () => {
    const first = await client.link();
    const { game } = await player(server, bearer(first))("start_case");
    const again = await client.link(` ${first.phrase.toUpperCase().replaceAll(" ", ", ")}`);
    assert.equal((await player(server, bearer(again))("get_progress")).game, game);
  });
});

describe("refusals", () => {
  const service = { grant_type: "client_credentials" };

  test("a wrong secret, resource, scope or grant", async () => {
    assertOAuthError(await token({ ...service, client_secret: "wrong" }, from(1)), "invalid_client");
    assertOAuthError(
      await token(service, { ...from(1), authorization: `Basic ${btoa("assistant:wrong")}` }),
      "invalid_client",
      401,
    );
    assertOAuthError(await token({ ...service, resource: "https://elsewhere.example/mcp" }), "invalid_target");
    assertOAuthError(await token({ ...service, scope: "mcp:tools" }), "invalid_scope");
    for (const grant_type of ["magic", "constructor"])
      assertOAuthError(await token({ grant_type }), "unsupported_grant_type");
    assertOAuthError(await token({}), "invalid_request");
  });

  test("a code with a wrong verifier, redirect URI or resource, with no secret, or late", async () => {
    const redeem = async (changes, between) => {
      const { code, verifier } = await client.authorize();
      await between?.();
      return token(
        { grant_type: "authorization_code", code, code_verifier: verifier, redirect_uri: REDIRECT, ...changes },
        from(2),
      );
    };
    assert.equal((await redeem({})).status, 200);
    for (const code_verifier of ["x".repeat(43), ""])
      assertOAuthError(await redeem({ code_verifier }), "invalid_grant");
    assertOAuthError(await redeem({ redirect_uri: "https://other.example/" }), "invalid_grant");
    assertOAuthError(await redeem({ resource: "https://elsewhere.example/mcp" }), "invalid_target");
    assertOAuthError(await redeem({ client_secret: "" }), "invalid_client");
    assertOAuthError(await redeem({}, () => server.rig({ now: Date.now() + 601_000 })), "invalid_grant");
    await server.rig();
  });

  test("a code works once, even when raced", async () => {
    const authorized = await client.authorize();
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => client.exchange(authorized)));
    assert.deepEqual(outcomes.map(({ reason }) => reason?.error ?? "ok").sort(), [
      "invalid_grant",
      "invalid_grant",
      "ok",
    ]);
  });

  test("a refresh cannot widen its scope or use another kind of token", async () => {
    const narrow = await client.link(undefined, { scope: "mcp:resources" });
    assert.equal((await post(server.url, toolCall("start_case", {}), bearer(narrow))).status, 403);
    assertOAuthError(
      await token({ grant_type: "refresh_token", refresh_token: narrow.refresh_token, scope: "mcp:tools" }),
      "invalid_scope",
    );
    for (const refresh_token of [narrow.access_token, (await client.authorize()).code]) {
      assertOAuthError(await token({ grant_type: "refresh_token", refresh_token }), "invalid_grant");
    }
  });

  test("plain PKCE, no PKCE, a wrong scope or resource go back to the client as errors", async () => {
    for (const [changes, error] of [
      [{ code_challenge_method: "plain" }, "invalid_request"],
      [{ code_challenge: "" }, "invalid_request"],
      [{ scope: "mcp:service" }, "invalid_scope"],

      [{ resource: "https://elsewhere.example/mcp" }, "invalid_target"],
      [{ response_type: "token" }, "unsupported_response_type"],
    ]) {
      for (const method of ["GET", "POST"]) {
        const { searchParams } = new URL(
          (await send((await client.authorizeUrl(changes)).url, { method })).headers.location,
        );
        assert.deepEqual(
          ["error", "state", "region", "code"].map((name) => searchParams.get(name)),
          [error, "a b&c", "eu", null],
        );
      }
    }
  });

  test("a bad redirect URI or client is never redirected to", async () => {
    for (const changes of [
      { redirect_uri: "https://evil.example/" },
      { redirect_uri: `${REDIRECT}x` },
      { redirect_uri: "" },
      { client_id: "<b>x" },
    ]) {
      for (const method of ["GET", "POST"]) {
        const { status, headers, text } = await send(
          (await client.authorizeUrl({ ...changes, response_type: "token" })).url,
          { method },
        );
        assert.deepEqual([status, headers.location, /evil|<b>/.test(text)], [400, undefined, false]);
      }
    }
  });

  test("an expired, altered or unsigned token, a refresh token, a token in the query and none at all get a bare 401", async () => {
    const linked = await client.link();
    const [header, claims, signature] = linked.access_token.split(".");
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
    const altered = encode({ ...JSON.parse(Buffer.from(claims, "base64url")), sub: "another" });
    for (const access_token of [
      `${header}.${altered}.${signature}`,
      `${encode({ alg: "none", typ: "at+jwt" })}.${claims}.`,
      linked.refresh_token,
    ]) {
      assertBare401(await post(server.url, PING, { ...bearer({ access_token }), ...from(3) }));
    }
    assertBare401(await post(`${server.url}?access_token=${linked.access_token}`, PING));
    assertBare401(await post(server.url, toolCall("start_case", {})));
    assertBare401(await send(server.url, { method: "DELETE" }));
    assert.equal((await post(server.url, PING, bearer(linked))).status, 200);
    await server.rig({ now: Date.now() + 3_601_000 });
    assertBare401(await post(server.url, PING, bearer(linked)));
    await server.rig();
  });

  test("the link page cannot be framed, or submitted from another site", async () => {
    const { url } = await client.authorizeUrl();
    const { headers } = await send(url, { method: "GET" });
    assert.equal(headers["x-frame-options"], "DENY");
    assert.match(headers["content-security-policy"], /frame-ancestors 'none'/);
    for (const sent of [
      { origin: "https://evil.example" },
      { origin: "https://friend.example" },
      { origin: "null" },
      { "sec-fetch-site": "cross-site" },
    ]) {
      assert.equal((await postForm(url, {}, sent)).status, 403);
    }
  });

  test("ten wrong guesses lock an address out, even when right if the secret is short, and others are not", async () => {
    const { phrase } = await client.link();
    const { url } = await client.authorizeUrl();
    for (const [attempt, right, isShort = true] of [
      [(client_secret, headers) => token({ ...service, client_secret }, headers), OAUTH.OAUTH_CLIENT_SECRET],
      [(words, headers) => postForm(url, { phrase: words }, headers), phrase, false],
      [(access_token, headers) => post(server.url, PING, { ...bearer({ access_token }), ...headers }), "static-token"],
    ]) {
      const guesses = await Promise.all(Array.from({ length: 14 }, (_, at) => attempt(`wrong${at}`, from(50))));
      assert.equal(guesses.filter(({ status }) => status === 429).length, 4);
      const locked = await attempt(right, from(50));
      assert.deepEqual(
        [locked.status, Number(locked.headers["retry-after"]) > 0],
        isShort ? [429, true] : [303, false],
      );
      assert.ok((await attempt(right, from(51))).status < 400);
    }
  });
});

test("GUESTS lets callers with no token back in, and half a client fails closed", async (context) => {
  const [open, half, none] = await Promise.all(
    [{ ACCESS_TOKEN: "t", GUESTS: "true" }, { OAUTH_CLIENT_ID: "x", SECRET: "s" }, {}].map((each) =>
      startServer({ settings: each }),
    ),
  );
  context.after(() => Promise.all([open, half, none].map((each) => each.stop())));
  assert.equal((await player(open)("start_case")).ok, true);
  assertBare401(await post(open.url, PING, bearer({ access_token: "wrong" })));
  assert.match((await post(half.url, PING)).json.error.message, /OAUTH_CLIENT_SECRET/);
  for (const path of ["/.well-known/oauth-protected-resource", "/oauth/authorize"])
    assert.equal((await fetch(none.origin + path)).status, 404);
});

test(
  "on a phone, one tap makes a detective that a reload keeps, Cancel goes back, and a mistyped phrase can be mended",
  needsBrowser("the link page"),
  async (context) => {
    const browser = await launchBrowser();
    context.after(() => browser.close());
    const callback = `${server.origin}/health`.replace("127.0.0.1", "localhost");
    await server.crash({ settings: { ...settings, OAUTH_REDIRECT_URIS: callback } });
    const page = await browser.newPage({ viewport: { width: 390, height: 700 } });
    const { url } = await client.authorizeUrl({ redirect_uri: callback });
    await page.goto(url);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await page.getByRole("button", { name: "Make my detective" }).click();
    const phrase = await page.locator("#recovery-phrase").innerText();
    await page.reload();
    assert.equal(await page.locator("#recovery-phrase").innerText(), phrase);
    await page.goBack();
    await page.getByRole("button", { name: "Make my detective" }).click();
    assert.equal(await page.locator("#recovery-phrase").innerText(), phrase);
    await page.getByRole("link", { name: "Finish linking" }).click();
    const detective = () => new URL(page.url()).searchParams.get("code").split(".")[0];
    const first = detective();
    await page.goto(url);
    await page.getByRole("link", { name: "Cancel" }).click();
    assert.deepEqual(
      ["error", "state", "code"].map((name) => new URL(page.url()).searchParams.get(name)),
      ["access_denied", "a b&c", null],
    );

    await page.goto(url);
    await page.getByLabel("recovery phrase").fill(phrase.split(" ").slice(1).join(" "));
    await page.getByRole("button", { name: "Link that detective" }).click();
    await page.getByText(/If it is a game code/).waitFor();
    const mistyped = phrase.replace(" ", "q ");
    await page.getByLabel("recovery phrase").fill(mistyped);
    await page.getByRole("button", { name: "Link that detective" }).click();
    await page.getByText(/is in no phrase/).waitFor();
    assert.ok((await page.getByRole("alert").innerText()).includes(`Did you mean “${phrase.split(" ")[0]}”`));
    assert.equal(await page.getByLabel("recovery phrase").inputValue(), mistyped);
    await page.getByLabel("recovery phrase").fill(phrase);
    await page.getByRole("button", { name: "Link that detective" }).click();
    await page.waitForURL(`${callback}?*`);
    assert.equal(detective(), first);
  },
);

test("the logs name each tool, outcome and duration, and nothing else", async () => {
  const call = player(server, bearer({ access_token: "static-token" }));
  await call("start_case");
  await call("examine_evidence", { item: "my secret words" });
  await server.rig({ failWrites: true });
  await call("get_hint");
  await server.rig();
  const lines = server.logs.map((line) => JSON.parse(line));
  assert.ok(lines.some(({ tool, outcome }) => tool === "examine_evidence" && outcome === "not_understood"));
  const shapes = new Set(lines.map((line) => Object.keys(line).join()));
  assert.deepEqual(shapes, new Set(["event,tool,outcome,duration_ms", "event,where,error,at"]));
  assert.doesNotMatch(server.logs.join(), new RegExp(`secret words|static-token|eyJ|${call.game}`));
});
