import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../cli/folders.ts";
import { freePort } from "../../cli/ports.ts";
import { Conversation } from "../../worker/language/conversation.ts";
import { english } from "../../worker/language/en/index.ts";
import { sealedCase } from "../support/command.js";
import { initialize, player, post, send } from "../support/http.js";
import { OAUTH } from "../support/oauth.js";
import { startServer } from "../support/server.js";
import { emptyFolder } from "../support/template.js";

const server = await startServer({ withAssets: true, settings: { ...OAUTH, GUESTS: "true" } });
after(() => server.stop());

test("addon writes a manifest within Amazon's limits, whose phrases work and whose links are served", async () => {
  const cwd = emptyFolder();
  assert.equal((await sealedCase(["addon", "--url", "http://games.example"], { cwd })).status, 1);
  assert.equal((await sealedCase(["addon", "--url", "https://games.example"], { cwd })).status, 0);
  const { manifestVersion, storeListing, integrations } = JSON.parse(
    readFileSync(join(cwd, "addon-package", "addon.json"), "utf8"),
  );
  const { name, shortDescription, fullDescription, examplePhrases, privacyAndCompliance, mediaAssets } =
    storeListing.locales["en-US"];
  assert.deepEqual([manifestVersion, storeListing.distributionCountries], ["1.0", ["US"]]);
  assert.deepEqual(integrations, [
    { type: "MCP", config: { endpoints: { default: { type: "HTTPS", uri: "https://games.example/mcp" } } } },
  ]);
  assert.ok(name.value.length <= 30 && shortDescription.length <= 123 && fullDescription.length <= 4000);
  assert.deepEqual(
    mediaAssets.icons.light.map(({ size }) => size),
    ["64x64", "72x72", "88x88", "126x126", "180x180", "241x241"],
  );
  assert.ok(mediaAssets.carouselImages.every(({ size, altText }) => size === "600x900" && altText.length <= 250));
  for (const url of Object.values(privacyAndCompliance))
    assert.equal((await fetch(url.replace("https://games.example", server.origin))).status, 200);

  assert.ok([3, 4].includes(examplePhrases.length));
  for (const phrase of examplePhrases) {
    const call = player(server);
    assert.equal(
      (await new Conversation(english.router, ({ tool, arguments: values }) => call(tool, values)).say(phrase))?.ok,
      true,
      phrase,
    );
  }
});

test("server.json is within the registry's limits, has our version, and names an address that is served", async () => {
  const { name, description, version, remotes } = JSON.parse(readFileSync(join(ROOT, "server.json"), "utf8"));
  assert.ok(/^[a-zA-Z0-9.-]+\/[a-zA-Z0-9._-]+$/.test(name) && description.length <= 100);
  const url = remotes[0].url.replace("https://{host}", server.origin);
  assert.equal((await post(url, initialize())).json.result.serverInfo.version, version);
});

describe("doctor", () => {
  const env = { OAUTH_CLIENT_ID: OAUTH.OAUTH_CLIENT_ID, OAUTH_CLIENT_SECRET: OAUTH.OAUTH_CLIENT_SECRET };
  const doctor = async (url, changes) => {
    const { status, stdout } = await sealedCase(["doctor", url], { env: { ...env, ...changes } });
    const failures = Object.fromEntries(
      [...stdout.matchAll(/^FAIL {2}(.+?): .*\n +fix: (.*)/gm)].map(([, name, fix]) => [name, fix]),
    );
    return { status, stdout, failures };
  };

  /** The real server behind a proxy that breaks one thing. */
  async function broken(context, tamper) {
    const proxy = createServer(async (request, response) => {
      const body = `${await buffer(request)}`;
      const { status, headers, bytes } = await send(server.origin + request.url, {
        method: request.method,
        headers: request.headers,
        body,
      });
      const reply = {
        status,
        headers: {
          "content-type": headers["content-type"] ?? "",
          "www-authenticate": headers["www-authenticate"] ?? [],
        },
        bytes,
      };
      await tamper(reply, request.url + body);
      response.writeHead(reply.status, reply.headers).end(reply.bytes);
    }).listen(0, "127.0.0.1");
    context.after(() => proxy.close());
    await once(proxy, "listening");
    return `http://127.0.0.1:${proxy.address().port}`;
  }
  const rewrite = (from, to) => (reply) => {
    if (reply.headers["content-type"].includes("json")) reply.bytes = `${reply.bytes}`.replaceAll(from, to);
  };

  test("passes on our server", async () => {
    const { status, stdout, failures } = await doctor(server.origin);
    // The one check that measures time is left to the machine's mood; a slow server is tested below.
    const { "500 ms limit": slow, ...others } = failures;
    assert.deepEqual([others, status], [{}, slow ? 1 : 0], stdout);
    assert.ok(stdout.match(/^pass/gm).length >= 12);
  });

  for (const [fault, check, advice, tamper] of [
    ["a resource that is not the registered URL", "resource metadata", /PUBLIC_URL/, rewrite('/mcp"', '/mcp/"')],
    ["no S256", "server metadata", /proxy/, rewrite("S256", "plain")],
    ["a token that lasts too long", "service token", /proxy/, rewrite('"expires_in":', '"expires_in":9')],
    [
      "WWW-Authenticate on a 401",
      "bad token",
      /adds that header/,
      (reply) => Object.assign(reply.headers, { "www-authenticate": "Bearer" }),
    ],
    ["the wrong protocol version", "handshake", /Deploy the current version/, rewrite("2025-03-26", "2024-11-05")],
    ["games that are not kept", "moves", /SESSION_TTL_MS/, rewrite(/"game":"\w+/g, '"game":"zzqx')],
    ["slow answers", "500 ms limit", /tunnel or proxy/, (_, sent) => sent.includes("get_hint") && sleep(520)],
    ["no registration", "public sign-in", /PUBLIC_SIGN_IN/, rewrite("registration_endpoint", "other")],
    ["a challenge that is stripped", "Claude", /proxy/, (reply) => delete reply.headers["www-authenticate"]],
    ["no offer to link in a result", "ChatGPT", /proxy/, rewrite("mcp/www_authenticate", "other")],
    [
      "a missing icon",
      "manifest links",
      /addon --url/,
      (reply, sent) => sent.includes("icon-88") && Object.assign(reply, { status: 404 }),
    ],
  ]) {
    test(`fails on ${fault}, with advice`, async (context) => {
      const { status, stdout, failures } = await doctor(await broken(context, tamper));
      assert.equal(status, 1);
      assert.match(failures[check] ?? stdout, advice);
    });
  }

  test("fails on wrong credentials, no OAuth and no server, with advice", async (context) => {
    const bare = await startServer({ withAssets: true });
    context.after(() => bare.stop());
    assert.match(
      (await doctor(server.origin, { OAUTH_CLIENT_SECRET: "wrong" })).failures["service token"],
      /OAUTH_CLIENT_SECRET/,
    );
    assert.match((await doctor(bare.url)).failures["resource metadata"], /npm run deploy/);
    assert.deepEqual(Object.keys((await doctor(`http://127.0.0.1:${await freePort()}`)).failures), ["reachable"]);
  });
});
