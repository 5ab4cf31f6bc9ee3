// What each sort of host is given: its addresses, its 401s, its view and its offer to link.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { win } from "../support/detective.js";
import { HOSTS, postModern, sessionAs } from "../support/hosts.js";
import { carryingCode, player, post, send, toolCall } from "../support/http.js";
import { featured, mysteries } from "../support/library.js";
import { bearer, OAUTH, oauthClient } from "../support/oauth.js";
import { startServer } from "../support/server.js";

const [server, closed, keyless, narrowed] = await Promise.all(
  [{ ...OAUTH, GUESTS: "true" }, OAUTH, {}, { ...OAUTH, ALLOWED_ORIGINS: "https://friend.example" }].map(
    (settings, at) => startServer({ settings, withAssets: at === 0 }),
  ),
);
after(() => Promise.all([server, closed, keyless, narrowed].map((each) => each.stop())));
const chat = `${server.origin}/chat`;
const client = await oauthClient(server);
const service = bearer(await client.service());
const [PING, LIST] = ["ping", "tools/list"].map((method) => ({ id: 1, method }));
const toolsAt = async (url, headers) => (await post(url, LIST, headers)).json.result.tools;

for (const [name, host] of Object.entries(HOSTS)) {
  test(`a host with ${name.replaceAll("_", " ")} wins`, () => win(carryingCode(host(server)), mysteries.at(-1)));
}

describe("addresses", () => {
  test("a trailing slash and the bare origin are served with no redirect", async () => {
    for (const path of ["/mcp/", "/", "/chat", "/chat/"]) {
      const headers = await sessionAs(server.origin + path, "tests");
      assert.equal((await player({ url: server.origin + path }, headers)("start_case")).ok, true);
      assert.equal(
        (await send(server.origin + path, { method: "GET", headers: { accept: "text/event-stream" } })).status,
        405,
      );
      assert.equal((await send(server.origin + path, { method: "DELETE", headers })).status, 200);
    }
  });

  test("a person who opens one in a browser reads how to connect, with no token", async () => {
    for (const path of ["/mcp", "/chat"]) {
      const { status, text } = await send(closed.origin + path, {
        method: "GET",
        headers: { accept: "text/html,*/*" },
      });
      assert.ok(status === 200 && text.includes(`${closed.origin}/chat`) && text.includes("asked to sign in"));
    }
  });

  test("a 401 from /mcp is bare, and one from another address points at a document about that address", async () => {
    for (const path of ["/mcp", "/mcp/"]) {
      const { status, headers } = await post(closed.origin + path, PING, { "user-agent": "Claude-User" });
      assert.deepEqual([status, headers["www-authenticate"]], [401, undefined]);
    }
    for (const path of ["/chat", "/"]) {
      const [, pointer] = (await post(closed.origin + path, PING)).headers["www-authenticate"].match(
        /^Bearer resource_metadata="([^"]+)"/,
      );
      assert.equal((await (await fetch(pointer)).json()).resource, closed.origin + path);
    }
  });
});

describe("a client in a web page of another origin", () => {
  const origin = "https://inspector.example";
  const preflight = (at, path) =>
    send(at.origin + path, {
      method: "OPTIONS",
      headers: {
        origin,
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization,mcp-session-id,mcp-protocol-version",
      },
    });
  const OPEN = [
    "/mcp",
    "/chat",
    "/",
    "/oauth/token",
    "/oauth/register",
    "/.well-known/oauth-authorization-server",
    "/.well-known/oauth-protected-resource/mcp",
  ];

  test("has its preflight answered before any token is asked for, and can read the session id and the challenge", async () => {
    for (const path of OPEN) {
      const { status, headers } = await preflight(closed, path);
      assert.deepEqual(
        [
          status,
          headers["access-control-allow-origin"],
          /mcp-session-id/.test(headers["access-control-allow-headers"]),
        ],
        [204, origin, true],
      );
    }
    const { status, headers } = await post(`${closed.origin}/chat`, PING, { origin });
    assert.deepEqual(
      [status, headers["access-control-allow-origin"], headers["access-control-allow-credentials"]],
      [401, origin, undefined],
    );
    assert.match(headers["access-control-expose-headers"], /Mcp-Session-Id.*WWW-Authenticate/);
  });

  test("is refused on the page's own routes, without SECRET, and outside ALLOWED_ORIGINS", async () => {
    for (const path of ["/api/play", "/api/seat", "/api/shelf", "/api/live", "/oauth/authorize"])
      assert.equal((await preflight(server, path)).status, 403);
    for (const at of [keyless, narrowed])
      for (const path of OPEN) assert.equal((await preflight(at, path)).status, 403);
  });
});

describe("the view", () => {
  async function viewsFor(url, headers) {
    const tools = await toolsAt(url, headers);
    const { game } = await player({ url }, headers)("start_case");
    const inResults = [];
    for (const { name } of tools.filter((tool) => tool.name !== "save_progress")) {
      if ((await post(url, toolCall(name, { game }), headers)).json.result._meta?.ui) inResults.push(name);
    }
    const named = tools.filter(({ _meta }) => _meta.ui).map(({ name }) => name);
    assert.deepEqual(
      inResults,
      named.filter((name) => name !== "save_progress"),
    );
    return [named.length, tools.length];
  }

  test("is on four tools in a chat, known by its address, its name or its capabilities", async () => {
    const showsViews = { extensions: { "io.modelcontextprotocol/ui": {} } };
    for (const [url, headers] of [
      [chat],
      [server.url, await sessionAs(server.url, "claude-ai")],
      [server.url, { "user-agent": "openai-mcp/1.0.0" }],
      [server.url, await sessionAs(server.url, "an editor", showsViews)],
    ])
      assert.equal((await viewsFor(url, headers))[0], 4);
  });

  test("is on every tool and result for Alexa+, whose tool list says nothing of signing in", async () => {
    const echoShow = await sessionAs(server.url, "Alexa+ MCP Client", {
      extensions: { "io.modelcontextprotocol/ui": {} },
    });
    for (const headers of [service, bearer(await client.link()), echoShow]) {
      const [named, all] = await viewsFor(server.url, headers);
      assert.equal(named, all);
      assert.ok(
        (await toolsAt(server.url, headers)).every(
          (tool) => !tool.securitySchemes && Object.keys(tool._meta).join() === "ui",
        ),
      );
    }
  });

  test("is given the newest notes with the result, and a stranger to a linked game is given none", async () => {
    const call = player(server, bearer(await client.link()));
    await call("start_case");
    for (const { id } of featured.frame.places) await call("search_location", { place: id });
    const guest = player(server);
    await guest("start_case");
    await guest("search_location", { place: featured.frame.places[0].id });
    const glanceAt = async ({ game }) =>
      (await post(server.url, toolCall("get_help", { game }))).json.result._meta["sealed-case/glance"];
    assert.deepEqual(await glanceAt(guest), {
      language: "en",
      notes: (await guest("review_notes")).evidence,
      questions_left: featured.frame.questions,
      people: featured.frame.suspects.map(({ id, name }) => ({
        name,
        face: `${server.origin}/art/${featured.art.pictures[id]}`,
      })),
    });
    assert.equal(await glanceAt(call), undefined);
  });

  test("and the lists may be cached on 2026-07-28", async () => {
    for (const method of ["server/discover", "tools/list", "resources/list", "prompts/list"]) {
      const { ttlMs, cacheScope } = (await postModern(chat, { method })).json.result;
      assert.deepEqual([ttlMs, cacheScope], [3_600_000, "private"]);
    }
  });
});

describe("a guest who saves", () => {
  async function saving(url, headers) {
    const { game } = await player({ url }, headers)("start_case");
    return post(url, toolCall("save_progress", { game }), headers);
  }

  test("from Claude gets a 401, which says where to sign in at /chat and is bare at /mcp", async () => {
    const [atChat, atMcp] = [await saving(chat), await saving(server.url, await sessionAs(server.url, "claude-ai"))];
    assert.deepEqual([atChat.status, atMcp.status, atMcp.headers["www-authenticate"]], [401, 401, undefined]);
    assert.match(atChat.headers["www-authenticate"], /resource_metadata=/);
  });

  test("from ChatGPT gets the challenge in the result, with their code, and each tool's schemes", async () => {
    const headers = await sessionAs(chat, "openai-mcp");
    const { isError, _meta, structuredContent } = (await saving(chat, headers)).json.result;
    assert.ok(isError && /game code/.test(structuredContent.speech));
    assert.match(
      _meta["mcp/www_authenticate"][0],
      /resource_metadata=.*error="insufficient_scope", error_description=/,
    );
    assert.ok(
      (await toolsAt(chat, headers)).every(
        ({ securitySchemes }) => `${securitySchemes.map(({ type }) => type)}` === "noauth,oauth2",
      ),
    );
  });

  test("from ChatGPT gets the challenge with no game open too, since they may have come to find one", async () => {
    const headers = await sessionAs(chat, "openai-mcp");
    for (const game of [undefined, "elbow-bacon-steeple-penny-granite"]) {
      const { isError, _meta } = (await post(chat, toolCall("save_progress", { game }), headers)).json.result;
      assert.ok(isError && /resource_metadata=/.test(_meta["mcp/www_authenticate"][0]));
    }
  });

  test("from any other client, or where nobody can sign in, hears their code", async () => {
    for (const url of [server.url, `${keyless.origin}/chat`]) {
      const { isError, structuredContent } = (await saving(url)).json.result;
      assert.ok(!isError && /game code/.test(structuredContent.speech));
    }
  });
});
