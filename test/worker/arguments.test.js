// How arguments arrive over /mcp.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { assertHas } from "../support/assertions.js";
import { followHints } from "../support/detective.js";
import { openSession, player, post, toolCall } from "../support/http.js";
import { library } from "../support/library.js";
import { startServer } from "../support/server.js";
import { TEMPLATE } from "../support/template.js";

const server = await startServer({ cases: [buildCase(TEMPLATE), ...library] });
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
    ["review_notes", { part: -1 }],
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

test("what a model reads of the tools is under 16 KB, flat, and annotated", () => {
  const read = tools.map(({ name, title, description, inputSchema }) => ({ name, title, description, inputSchema }));
  assert.ok(Buffer.byteLength(JSON.stringify(read)) < 16_000);
  for (const { title, annotations, inputSchema } of tools) {
    assert.ok(title && typeof annotations.readOnlyHint === "boolean" && inputSchema.properties.game);
    for (const property of Object.values(inputSchema.properties))
      assert.ok(["string", "integer", "boolean"].includes(property.type) && !property.enum);
  }
});

const raw = async (tool, values, headers) =>
  (await post(server.url, toolCall(tool, values), headers)).json.result.structuredContent;

for (const filler of [0, "", false, "0", "none", "undefined"]) {
  test(`a host that fills every unused argument with ${JSON.stringify(filler)} plays to a verdict`, async () => {
    const plain = player(server);
    const call = (tool, values) => {
      const declared = Object.keys(tools.find(({ name }) => name === tool).inputSchema.properties);
      return plain(tool, {
        ...Object.fromEntries(declared.map((name) => [name, filler])),
        game: plain.game ?? filler,
        ...values,
      });
    };
    assertHas(await call("start_case"), { ok: true });
    assertHas(await call("get_hint"), { level: 1 });
    await followHints(call);
    assertHas(await call("accuse", { culprit: "purser", method: "push", motive: "smuggling" }), { committed: false });
    assertHas(await call("accuse", { confirmed: true }), { committed: true });
  });
}

test("a filled-in keypad code is no try", async () => {
  const call = player(server);
  await call("start_case", { case: library.find(({ frame }) => frame.kind === "room").frame.id });
  assertHas(await call("enter_code", { code: 0 }), { refusal: "missing" });
  assertHas(await call("enter_code", { code: "0000" }), { ok: true });
});

test("a game that is plainly no code counts as missing, in a new game and in an MCP session's own", async () => {
  const headers = { "mcp-session-id": await openSession(server.url) };
  const { game: own } = await raw("start_case", {}, headers);
  for (const game of [
    "new",
    "new game",
    "default",
    "string",
    "GAME_CODE",
    "<game code>",
    "your-game-code",
    "abc123",
    "12345",
    crypto.randomUUID(),
    "Sealed Case",
  ]) {
    assertHas(await raw("start_case", { game }), { ok: true, resumed: false });
    assertHas(await raw("get_progress", { game }, headers), { game: own });
  }
});

test("a title given as game starts that case", async () => {
  for (const { frame } of library) {
    for (const game of [frame.title, frame.id, frame.title.toLowerCase()])
      assertHas(await raw("start_case", { game }), { case: frame.id });
  }
});

test("a code is found inside a sentence", async () => {
  const { game } = await night();
  const spoken = game.replaceAll("-", " ");
  for (const sentence of [
    `my game code is ${spoken}, thanks`,
    `Code: "${game}".`,
    `quick ${game} happy`,
    `it's ${game.replaceAll("-", "")}`,
  ])
    assertHas(await raw("start_case", { game: sentence }), { game });
});

test("a code with a word misheard, dropped or swapped starts nothing, and never falls back on the session's game", async () => {
  const headers = { "mcp-session-id": await openSession(server.url) };
  const words = (await raw("start_case", {}, headers)).game.split("-");
  const garbled = words.flatMap((word, at) => [
    words.with(at, "zzqx"),
    words.with(at, word === "acorn" ? "zebra" : "acorn"),
    words.toSpliced(at, 1),
  ]);
  for (const each of garbled) {
    for (const game of [each.join("-"), `my code is ${each.join(" ")}`])
      assertHas(await raw("start_case", { game }, headers), { refusal: "no_game", game: undefined });
  }
});

test("arguments sent as a string of JSON are read, game and all", async () => {
  const { game } = await night();
  assertHas(await raw("search_location", JSON.stringify({ game, place: "bridge" })), { game, location: "bridge" });
  assertHas(await raw("list_cases", "{not json"), { refusal: "bad_input" });
});
