// A copy of a call that arrives after another move.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertHas } from "../support/assertions.js";
import { commit } from "../support/detective.js";
import { openSession, player, post, send, toolCall } from "../support/http.js";
import { featured, mysteries, tables, wrongAnswers } from "../support/library.js";
import { startServer } from "../support/server.js";
import { layTable } from "../support/tables.js";

const server = await startServer({ rigged: true, settings: { SECRET: "one", MAX_GAMES_PER_DAY: "1000" } });
after(() => server.stop());

let addresses = 0;
const ownAddress = () => ({ "cf-connecting-ip": `192.0.2.${addresses++}` });

async function night() {
  const call = player(server, ownAddress());
  await call("start_case");
  await call("get_hint");
  return call;
}

/** Returns a function that sends this very request, as often as it is called. */
function request(tool, values, onPage) {
  const id = crypto.randomUUID();
  const { params, ...message } = toolCall(tool, values);
  const body = JSON.stringify({ game: values.game, tool, arguments: values, request_id: id });
  return onPage
    ? async () =>
        (await send(`${server.origin}/api/play`, { headers: { "content-type": "application/json" }, body })).json.result
    : async () =>
        (await post(server.url, { ...message, params: { ...params, _meta: { "sealed-case/request-id": id } } })).json
          .result.structuredContent;
}

test("a late yes that names its read-back does not commit the next one", async () => {
  const call = await night();
  const [first, second] = wrongAnswers(featured);
  const [yes] = (await call("accuse", first)).choice_calls;
  assertHas(await call(yes.tool, yes.arguments), { committed: true, accusations_left: 1 });
  const { read_back } = await call("accuse", second);
  assertHas(await call(yes.tool, yes.arguments), { refusal: "not_read_back" });
  assertHas(await call("accuse", { confirmed: true, read_back }), { committed: true, phase: "over" });
});

for (const tool of ["give_up", "restart_case", "erase_my_data"]) {
  test(`${tool}: a yes to a read-back that was called off does not answer a later one, and a made-up id counts as none`, async () => {
    const call = await night();
    const { read_back } = await call(tool);
    await call("withdraw_accusation");
    await call(tool);
    assertHas(await call(tool, { confirmed: true, read_back }), { refusal: "not_read_back" });
    assertHas(await call(tool, { confirmed: true, read_back: "string" }), { committed: true });
  });
}

test("a late restart leaves another case's unheard ending alone, by its read-back or by its request id", async () => {
  for (const byReadBack of [true, false]) {
    const call = await night();
    const { read_back } = await call("restart_case");
    const values = { game: call.game, confirmed: true };
    const restart = byReadBack ? () => call("restart_case", { ...values, read_back }) : request("restart_case", values);
    assertHas(await restart(), { committed: true });
    await call("start_case", { case: mysteries[1].frame.id });
    for (const answer of wrongAnswers(mysteries[1]).slice(0, 2)) await commit(call, answer);
    assertHas(await restart(), { ok: false });
    assertHas(await call("hear_ending"), { ok: true });
  }
});

for (const onPage of [false, true]) {
  test(`a late "next" with a request id skips no round, ${onPage ? "on the page" : "over /mcp"}`, async () => {
    const { host, phones, step } = await layTable(server, tables[0], 3, player(server, ownAddress()));
    await step("start");
    const next = request("run_table", { game: host.game, step: "next" }, onPage);
    const first = await next();
    for (const each of phones) await each({ type: "ready", round: 2 });
    assert.deepEqual(await next(), first);
    await step("round 3");
    assertHas(await next(), { refusal: "not_allowed" });
    assert.equal((await step()).round, 3);
  });
}

test("calls sent beside the first start_case find its game", async () => {
  for (let tries = 0; tries < 12; tries++) {
    const call = player(server, { ...ownAddress(), "mcp-session-id": await openSession(server.url) });
    const results = await Promise.all(
      ["start_case", "list_suspects", "get_progress", "start_case"].map((tool) => call(tool, { game: undefined })),
    );
    assert.deepEqual(
      results.map(({ ok, game }) => [ok, game]),
      Array(4).fill([true, results[0].game]),
    );
  }
});
