import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { initialize, openSession, player, post, send, toolCall } from "../support/http.js";
import { startServer } from "../support/server.js";

const server = await startServer({ rigged: true });
after(() => server.stop());

const JSON_TYPE = { "content-type": "application/json" };
const PING = { id: 1, method: "ping" };

function assertRpcError(response, status, pattern = /./) {
  assert.equal(response.status, status, response.text);
  assert.equal(response.json.jsonrpc, "2.0");
  assert.match(response.json.error.message, pattern);
  assert.doesNotMatch(response.text, /\bat .*:\d+|\\n/);
}

async function withSettings(context, settings) {
  const own = await startServer({ settings });
  context.after(() => own.stop());
  return own;
}

describe("the protocol", () => {
  test("initialize echoes a known version, and answers an unknown one with 2025-11-25", async () => {
    for (const [asked, given = asked] of [
      ["2025-03-26"],
      ["2025-06-18"],
      ["2025-11-25"],
      ["1999-01-01", "2025-11-25"],
      ["2024-11-05", "2025-11-25"],
    ]) {
      const response = await post(server.url, initialize(asked));
      assert.deepEqual(
        [response.json.result.protocolVersion, response.headers["content-type"]],
        [given, "application/json"],
      );
    }
  });

  test("any Accept header, or none, is served plain JSON", async () => {
    for (const headers of [
      {},
      { accept: "*/*" },
      { accept: "application/json" },
      { accept: "application/json, text/event-stream" },
    ]) {
      assert.deepEqual((await post(server.url, PING, headers)).json, { jsonrpc: "2.0", id: 1, result: {} });
    }
  });

  test("a notification gets an empty 202, and a tool call sent as one does nothing", async () => {
    const call = player(server);
    const before = await call("start_case");
    const { id: _, ...question } = toolCall("question_suspect", {
      game: call.game,
      suspect: before.suspects[0].id,
      topic: "alibi",
    });
    for (const message of [{ method: "notifications/initialized" }, question]) {
      const { status, text } = await post(server.url, message);
      assert.deepEqual([status, text], [202, ""]);
    }
    assert.equal((await call("get_progress")).questions_left, before.questions_left);
  });

  test("a session id that was not issued here, was altered, or has expired gets 404", async () => {
    const issued = await openSession(server.url);
    const altered = issued.replace(/\.\d/, ".9");
    for (const id of ["made-up", crypto.randomUUID(), altered])
      assertRpcError(await post(server.url, PING, { "mcp-session-id": id }), 404);
    assert.equal((await post(server.url, PING, { "mcp-session-id": issued })).status, 200);
    await server.rig({ now: Date.now() + 8 * 24 * 3600 * 1000 });
    assertRpcError(await post(server.url, PING, { "mcp-session-id": issued }), 404);
    await server.rig();
  });

  test("DELETE ends the MCP session, and the game lives on under its code", async () => {
    const headers = { "mcp-session-id": await openSession(server.url) };
    const { game } = await player(server, headers)("start_case");
    const { game: elsewhere } = await player(server)("start_case");
    assert.equal((await send(server.url, { method: "DELETE", headers })).status, 200);
    for (const message of [PING, toolCall("get_progress", {})])
      assertRpcError(await post(server.url, message, headers), 404);
    // Some hosts go on using an id, and never initialize again.
    for (const named of [game, elsewhere])
      assert.equal((await player(server, headers)("get_progress", { game: named })).ok, true);
    assertRpcError(await send(server.url, { method: "DELETE", headers }), 404);
    assertRpcError(await send(server.url, { method: "DELETE" }), 400);
    assert.equal((await player(server)("get_progress", { game })).ok, true);
  });

  test("GET /mcp is 405, and GET /health is 200", async () => {
    const response = await send(server.url, { method: "GET", headers: { accept: "text/event-stream" } });
    assertRpcError(response, 405);
    assert.equal(response.headers.allow, "POST, DELETE");
    assert.equal((await send(`${server.origin}/health`, { method: "GET" })).status, 200);
  });

  test("a subscription on 2026-07-28 holds no stream open", async () => {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const message = {
      id: 1,
      method: "subscriptions/listen",
      params: { _meta, notifications: { toolsListChanged: true } },
    };
    const response = await post(server.url, message, {
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": message.method,
    });
    assert.match(response.text, /subscriptions\/acknowledged/);
  });

  test("a batch is refused whole, so one request cannot stage and commit", async () => {
    const call = player(server);
    await call("start_case");
    const batch = [{}, { confirmed: true }].map((values, id) => ({
      jsonrpc: "2.0",
      ...toolCall("give_up", { game: call.game, ...values }, id),
    }));
    assertRpcError(await post(server.url, batch), 400, /one message/);
    assert.equal((await call("give_up", { confirmed: true })).refusal, "not_read_back");
  });

  test("broken JSON is 400, a body over 64 KB is 413, and another content type is 415", async () => {
    for (const body of [
      "{",
      "",
      "null",
      "7",
      '{"jsonrpc":"2.0"}',
      '{"jsonrpc":"2.0","id":1,"method":"ping","params":[]}',
    ]) {
      assertRpcError(await send(server.url, { headers: JSON_TYPE, body }), 400);
    }
    const padded = (size) => JSON.stringify({ jsonrpc: "2.0", ...PING }).padEnd(size);
    assert.equal((await send(server.url, { headers: JSON_TYPE, body: padded(65536) })).status, 200);
    for (const framing of [{}, { "transfer-encoding": "chunked" }]) {
      assertRpcError(
        await send(server.url, { headers: { ...JSON_TYPE, ...framing, connection: "close" }, body: padded(65537) }),
        413,
      );
    }
    for (const headers of [{ "content-type": "text/plain" }, {}])
      assertRpcError(await send(server.url, { headers, body: padded(0) }), 415);
  });

  test("malformed params, an unknown tool and deep nesting get plain answers", async () => {
    for (const message of [
      { id: 1, method: "tools/call" },
      { id: 1, method: "tools/call", params: { name: 7 } },
      { id: 1, method: "resources/read", params: {} },
      { id: 1, method: "initialize", params: {} },
      toolCall("solve", {}),
    ]) {
      const response = await post(server.url, message);
      assertRpcError(response, 200);
      assert.deepEqual([response.json.error.code, response.headers["mcp-session-id"]], [-32602, undefined]);
    }
    const body = JSON.stringify({ jsonrpc: "2.0", ...toolCall("get_help", { about: "@" }) }).replace(
      '"@"',
      `${"[".repeat(20000)}${"]".repeat(20000)}`,
    );
    assert.equal(
      (await send(server.url, { headers: JSON_TYPE, body })).json.result.structuredContent.refusal,
      "bad_input",
    );
  });
});

describe("who may come in", () => {
  test("a foreign Origin is 403, and the server's own is served", async () => {
    for (const origin of ["https://evil.example", "null", "http://127.0.0.1:1"])
      assertRpcError(await post(server.url, PING, { origin }), 403);
    assert.equal((await post(server.url, PING, { origin: server.origin })).status, 200);
  });

  test("without SECRET only loopback host names are served", async () => {
    for (const host of ["games.example", "127.0.0.1.games.example"])
      assertRpcError(await post(server.url, PING, { host }), 403, /SECRET/);
    assert.equal((await post(server.url, PING, { host: "localhost:8787" })).status, 200);
  });

  test("the allowlists and PUBLIC_URL are honoured", async (context) => {
    const { url } = await withSettings(context, {
      SECRET: "one",
      ALLOWED_HOSTS: "games.example, Other.example",
      ALLOWED_ORIGINS: "https://friend.example/",
      PUBLIC_URL: "https://public.example",
    });
    const host = "other.example";
    assertRpcError(await post(url, PING, { host: "third.example" }), 403, /ALLOWED_HOSTS/);
    assert.equal((await post(url, PING, { host, origin: "https://public.example" })).status, 200);
    const friendly = await post(url, PING, { host, origin: "https://friend.example" });
    assert.deepEqual(
      [friendly.status, friendly.headers["access-control-allow-origin"]],
      [200, "https://friend.example"],
    );
    assert.equal(
      (await send(url, { method: "OPTIONS", headers: { host, origin: "https://friend.example" } })).status,
      204,
    );
    assertRpcError(await post(url, PING, { host, "mcp-session-id": await openSession(server.url) }), 404);
  });

  for (const [name, value] of Object.entries({
    SESSION_TTL_MS: "soon",
    MAX_GAMES_PER_DAY: "-1",
    ALLOWED_ORIGINS: "friend",
    PUBLIC_URL: "ftp://x",
  })) {
    test(`an unreadable ${name} fails closed and is named`, async (context) => {
      assertRpcError(await post((await withSettings(context, { [name]: value })).url, PING), 500, new RegExp(name));
    });
  }
});

test("calls to different games at once, with the same id, do not cross", async () => {
  const games = await Promise.all([1, 2, 3, 4].map(async () => (await player(server)("start_case")).game));
  const answers = await Promise.all(games.map((game) => post(server.url, toolCall("get_progress", { game }, "same"))));
  assert.deepEqual(
    answers.map(({ json }) => [json.id, json.result.structuredContent.game]),
    games.map((game) => ["same", game]),
  );
});
