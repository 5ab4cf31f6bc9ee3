// What a call is billed for, as SQLite itself counts it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../cli/folders.ts";
import { eventually } from "../support/command.js";
import { startCountingServer } from "../support/counting.js";
import { followHints } from "../support/detective.js";
import { HOSTS } from "../support/hosts.js";
import { carryingCode, openSession, player, post } from "../support/http.js";
import { featured, tables } from "../support/library.js";
import { bearer, OAUTH, oauthClient } from "../support/oauth.js";
import { layTable, phone } from "../support/tables.js";

const server = await startCountingServer({ ...OAUTH, GUESTS: "true", ACCESS_TOKEN: "short" });
after(() => server.stop());

const rowsFor = async (action) => (await server.costOf(action)).rowsWritten;

test("a move writes one row, and a read, a refusal, a retry, initialize and tools/list write none", async () => {
  const call = player(server);
  await call("start_case");
  const ask = () => call("question_suspect", { suspect: featured.frame.suspects[0].id, topic: "alibi" });
  assert.deepEqual([await rowsFor(ask), await rowsFor(ask)], [1, 0]);
  for (const tool of ["start_case", "review_notes", "get_progress", "list_suspects", "hear_ending", "examine_evidence"])
    assert.equal(await rowsFor(() => call(tool)), 0, tool);
  const handshake = async () =>
    post(server.url, { id: 1, method: "tools/list" }, { "mcp-session-id": await openSession(server.url) });
  assert.equal(await rowsFor(handshake), 0);
});

test("so it is for a phone at a table", async () => {
  const { phones, step } = await layTable(server, tables[0], 3);
  await step("start");
  const reveal = () => phones[0]({ type: "reveal", card: 0 });
  assert.deepEqual(
    [await rowsFor(reveal), await rowsFor(reveal), await rowsFor(phones[0]), await rowsFor(step)],
    [1, 0, 0, 0],
  );
});

test("a session's storage does not grow, however many moves and nights are played", async () => {
  const call = player(server);
  await call("start_case");
  const night = async () => {
    await followHints(call);
    for (let look = 0; look < 40; look++) await call("search_location", { place: featured.frame.places[look % 2].id });
    await call("restart_case");
    await call("restart_case", { confirmed: true });
  };
  const sizes = [];
  for (let played = 0; played < 4; played++) sizes.push((await server.costOf(night)).bytes);
  // A redraw holds two scripts for a moment, and SQLite keeps the pages.
  assert.ok(sizes.at(-1) <= sizes[0] + 16_384 && sizes.at(-1) < 200_000, `${sizes}`);
});

const askedFor = async (...what) => (await server.costOf(...what)).asked;
const search =
  (call, at = 0) =>
  () =>
    call("search_location", { place: featured.frame.places[at].id });

for (const [name, host] of Object.entries(HOSTS)) {
  test(`with ${name.replaceAll("_", " ")}, a call is one object request and one row, and a DELETE is one request`, async () => {
    const call = carryingCode(host(server));
    await call("start_case");
    const expected = ["Session.exchange", ...(name.includes("delete") ? ["Session.end"] : [])];
    const { asked, rowsWritten } = await server.costOf(search(call));
    assert.deepEqual([asked, rowsWritten, await askedFor(() => call("review_notes"))], [expected, 1, expected]);
  });
}

test("a move waits on one object under every sort of token, and at a table", async () => {
  const client = await oauthClient(server);
  for (const tokens of [await client.service(), await client.link(), { access_token: "short" }]) {
    const call = player(server, bearer(tokens));
    await call("start_case");
    assert.deepEqual(await askedFor(search(call)), ["Session.exchange"]);
  }
  const { phones, step } = await layTable(server, tables[0], 3);
  for (const round of [1, 2]) {
    assert.deepEqual(await askedFor(() => step(`round ${round}`)), ["Session.exchange"]);
    assert.deepEqual(await askedFor(() => phones[0]({ type: "ready", round })), ["Session.seat"]);
  }
});

test("the handshake, the lists, the shelf and discovery wait on no object", async () => {
  const everything = async () => {
    const headers = { "mcp-session-id": await openSession(server.url) };
    await post(server.url, { method: "notifications/initialized" }, headers);
    for (const method of ["ping", "tools/list", "resources/list", "prompts/list"])
      assert.ok((await post(server.url, { id: 1, method }, headers)).json.result);
    for (const path of ["/api/shelf", "/.well-known/oauth-authorization-server"])
      assert.ok((await fetch(server.origin + path)).ok);
  };
  assert.deepEqual(await askedFor(everything), []);
});

test("starting waits on the session and the day's count, and a table does not wait for its invitation too", async () => {
  assert.deepEqual(await askedFor(() => player(server)("start_case")), ["Session.exchange", "Quota.take"]);
  let join;
  await askedFor(async () => ({ join } = await layTable(server, tables[0], 0)), "point");
  assert.equal(await eventually(async () => (await phone(server, join, "Ada")()).title), tables[0].frame.title);
});

test("a call's logged duration covers its wait for the object, and logs are turned on", async () => {
  const call = player(server);
  await call("start_case");
  let answering;
  await server.costOf(async () => {
    answering = call("get_record");
    await sleep(300);
  }, "exchange");
  await answering;
  const logged = await eventually(() =>
    server.logs.map((line) => JSON.parse(line)).find(({ tool }) => tool === "get_record"),
  );
  assert.ok(logged.duration_ms > 0);
  assert.match(readFileSync(join(ROOT, "wrangler.toml"), "utf8"), /^\[observability\]\nenabled = true$/m);
});

test("the desk costs a night at most three requests, and no reply waits for one", async (context) => {
  const counting = await startCountingServer({ ADMIN_TOKEN: "the-publisher's", DESK_PHRASES: "true" });
  context.after(() => counting.stop());
  const call = player(counting);
  // The desk is held up for the whole night, so a reply that waited for it would never come.
  const { asked } = await counting.costOf(async () => {
    await call("start_case");
    await followHints(call);
    for (let phrase = 0; phrase < 40; phrase++) await call("examine_evidence", { item: `zzqx ${phrase}` });
    await call("give_up");
    await call("give_up", { confirmed: true });
  }, "add");
  const authorization = "Bearer the-publisher's";
  const read = async () =>
    (await (await fetch(`${counting.origin}/desk/counts.json`, { headers: { authorization } })).json()).titles[0];
  await eventually(async () => (await read()).phrases.length === 20);
  const later = (await counting.costOf(() => {})).asked;
  assert.ok([...asked, ...later].filter((each) => each === "Desk.add").length <= 3);
  assert.deepEqual([(await read()).begun, (await read()).ends.gave_up], [1, 1]);
});
