// How arguments arrive over /mcp.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { assertHas } from "../support/assertions.js";
import { openSession, player, post, toolCall } from "../support/http.js";
import { startServer } from "../support/server.js";
import { TEMPLATE } from "../support/template.js";

const server = await startServer({ cases: [buildCase(TEMPLATE)] });
after(() => server.stop());
const { tools } = (await post(server.url, { id: 1, method: "tools/list" })).json.result;
const examine = (item) => ["examine_evidence", { item }];

async function night(steps = []) {
  const call = player(server);
  await call("start_case");
  for (const step of steps) await call(...step);
  return call;
}

test("a code is five words, whose case, spaces and commas do not matter, and it outranks the MCP session", async () => {
  const { game } = await night([["question_suspect", { suspect: "purser", topic: "alibi" }]]);
  assert.match(game, /^[a-z]+(-[a-z]+){4}$/);
  const other = player(server, { "mcp-session-id": await openSession(server.url) });
  await other("start_case");
  assertHas(await other("get_progress", { game: ` ${game.toUpperCase().replaceAll("-", ", ")}.` }), {
    game,
    questions_left: 5,
  });
  assert.ok((await other("get_help", { game, about: "my game code" })).speech.includes(game.replaceAll("-", ", ")));
});

test("a wrong type or a passed limit is isError in the same envelope, and a refusal in the game is not", async () => {
  const { game } = await night();
  const result = async (tool, values) => (await post(server.url, toolCall(tool, { game, ...values }))).json.result;
  for (const step of [
    examine(7),
    examine({}),
    examine("x".repeat(201)),
    ["get_hint", { level: 4 }],
    ["review_notes", { part: 0 }],
    ["give_up", { confirmed: "perhaps" }],
  ]) {
    const { isError, structuredContent } = await result(...step);
    assertHas({ isError, ...structuredContent }, { isError: true, ok: false, refusal: "bad_input", game });
  }
  assert.equal((await result(...examine("x".repeat(200)))).isError, false);
  assertHas((await result("get_hint", { level: "2", unknown: [] })).structuredContent, { level: 2 });
  assertHas((await result("give_up", { confirmed: "false" })).structuredContent, { committed: false });
  assertHas((await result("give_up", { confirmed: "true" })).structuredContent, { committed: true });
});

test("arguments that are omitted, null, empty or the word null count as none", async () => {
  for (const values of [undefined, null, "", "null"])
    assert.equal((await post(server.url, toolCall("list_cases", values))).json.result.structuredContent.ok, true);
});

test("what a model reads of the tools is under 14 KB, flat, and annotated", () => {
  const read = tools.map(({ name, title, description, inputSchema }) => ({ name, title, description, inputSchema }));
  assert.ok(Buffer.byteLength(JSON.stringify(read)) < 14_000);
  for (const { title, annotations, inputSchema } of tools) {
    assert.ok(title && typeof annotations.readOnlyHint === "boolean" && inputSchema.properties.game);
    for (const property of Object.values(inputSchema.properties))
      assert.ok(["string", "integer", "boolean"].includes(property.type) && !property.enum);
  }
});
