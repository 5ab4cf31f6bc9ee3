// The Worker exactly as it is deployed, with its own draw.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as modern from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { allParts, win } from "../support/detective.js";
import { carryingCode, player, post, toolCall } from "../support/http.js";
import { featured, library } from "../support/library.js";
import { startServer } from "../support/server.js";

const server = await startServer({ withAssets: true });
after(() => server.stop());

const INFO = { name: "tests", version: "1" };
const through = (client) => async (name, values) =>
  (await client.callTool({ name, arguments: values })).structuredContent;

async function connected() {
  const client = new Client(INFO);
  const transport = new StreamableHTTPClientTransport(new URL(server.url));
  await client.connect(transport);
  return { client, transport };
}

test("a client that keeps its MCP session and never sends game wins", async () => {
  const { client } = await connected();
  // Having the list makes the SDK check each result against its outputSchema.
  await client.listTools();
  await win(through(client), featured);
  assert.ok((await allParts(through(client), "hear_ending")).every(({ ok }) => ok));
  await client.close();
});

test("a client that initializes before every call and sends DELETE after it wins", async () => {
  const call = carryingCode(async (name, values) => {
    const { client, transport } = await connected();
    const result = await through(client)(name, values);
    await transport.terminateSession();
    await client.close();
    return result;
  });
  await win(call, featured);
});

test("a client that never initializes wins", () =>
  win(player(server, { "mcp-protocol-version": "2025-06-18" }), featured));

test("a client on 2026-07-28 wins", async () => {
  const client = new modern.Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await client.connect(new modern.StreamableHTTPClientTransport(new URL(server.url)));
  assert.equal(client.getNegotiatedProtocolVersion(), "2026-07-28");
  await client.listTools();
  await win(carryingCode(through(client)), featured);
  await client.close();
});

test("a client that accepts only JSON, with string ids and no version header, wins", async () => {
  const call = carryingCode(async (name, values) => {
    const { json, headers } = await post(server.url, toolCall(name, values, "same-id"), { accept: "application/json" });
    assert.deepEqual([json.id, headers["content-type"]], ["same-id", "application/json"]);
    assert.deepEqual(JSON.parse(json.result.content[0].text), json.result.structuredContent);
    return json.result.structuredContent;
  });
  await win(call, featured);
});

test("the instructions, each briefing and the prompt are served", async () => {
  const { client } = await connected();
  assert.match(client.getInstructions(), /do not know the answer/);
  const { resources } = await client.listResources();
  assert.deepEqual(
    resources.map(({ uri }) => uri).filter((uri) => !uri.startsWith("ui:")),
    library.map(({ frame }) => `sealed-case://${frame.id}/briefing`),
  );
  const { contents } = await client.readResource({ uri: resources[0].uri });
  assert.ok(featured.frame.briefing.every(({ say }) => contents[0].text.includes(say)));
  const { messages } = await client.getPrompt({ name: "play_sealed_case" });
  assert.match(messages[0].content.text, /companion/);
  await assert.rejects(client.readResource({ uri: "sealed-case://nothing/briefing" }));
  await assert.rejects(client.getPrompt({ name: "spoil" }));
  await client.close();
});

test("the deployed draw reaches every culprit, and may repeat one", async () => {
  const call = player(server);
  await call("start_case");
  const culprits = [];
  for (let night = 0; night < 60; night++) {
    await call("give_up");
    await call("give_up", { confirmed: true });
    culprits.push((await call("hear_ending")).solution.culprit);
    await call("restart_case");
  }
  assert.equal(new Set(culprits).size, featured.frame.suspects.length);
  assert.ok(culprits.some((culprit, night) => culprit === culprits[night - 1]));
});

test("the deployed Worker has no rig", async () => {
  assert.equal((await fetch(`${server.origin}/rig`, { method: "POST", body: "{}" })).status, 404);
});
