import assert from "node:assert/strict";
import { after, test } from "node:test";
import { notesOf, solve, win } from "../support/detective.js";
import { openSession, player, post, toolCall } from "../support/http.js";
import { mysteries, tables } from "../support/library.js";
import { bearer, OAUTH, oauthClient } from "../support/oauth.js";
import { startServer } from "../support/server.js";
import { phone } from "../support/tables.js";

const server = await startServer({ rigged: true, settings: { ...OAUTH, GUESTS: "true" } });
after(() => server.stop());
const client = await oauthClient(server);
const service = bearer(await client.service());

const [first, second] = mysteries;
const YES = { confirmed: true };
const as = (headers) => async (tool, values) =>
  (await post(server.url, toolCall(tool, values), headers)).json.result.structuredContent;
const linked = async () => as(bearer(await client.link()));

async function begin(call, { frame }, place = 0) {
  await call("start_case", { case: frame.id });
  return call("search_location", { place: frame.places[place].id });
}

async function guestWith(...stories) {
  const call = player(server, service);
  for (const story of stories) await begin(call, story);
  return call;
}

const nightsAt = async (game) =>
  Object.keys((await server.rows(game)).rows).filter((key) => /^(night|script):/.test(key)).length / 2;

test("two customers behind one service token and one MCP session never see each other's game", async () => {
  const headers = { ...service, "mcp-session-id": await openSession(server.url, service) };
  const [one, two] = [player(server, headers), player(server, headers)];
  await begin(one, first);
  assert.equal((await two("review_notes")).refusal, "no_game");
  assert.equal((await two("start_case")).resumed, false);
  assert.notEqual(one.game, two.game);
  assert.deepEqual(await notesOf(two), []);
});

test("a service token, the code alone or another player's token makes no move in a linked session", async () => {
  const owner = await linked();
  const { game } = await begin(owner, first);
  await owner("give_up");
  const before = await server.rows(game);
  const { tools } = (await post(server.url, { id: 1, method: "tools/list" })).json.result;
  for (const stranger of [as(service), as({}), await linked()]) {
    for (const { name } of tools.filter((tool) => tool.name !== "save_progress")) {
      const { speech: _, narration: __, ...result } = await stranger(name, { game, ...YES });
      assert.deepEqual(result, { ok: false, refusal: "not_allowed" }, name);
    }
  }
  assert.equal((await (await linked())("save_progress", { game })).refusal, "not_allowed");
  assert.deepEqual(await server.rows(game), before);
});

test("saving gives a service token a bare 401, and a guest their code", async () => {
  const { game } = await guestWith(first);
  const { status, headers } = await post(server.url, toolCall("save_progress", { game }), service);
  assert.deepEqual([status, headers["www-authenticate"]], [401, undefined]);
  assert.ok((await as({})("save_progress", { game })).speech.includes(game.replaceAll("-", ", ")));
});

test("saving moves every guest night, and the old code then works for that player alone", async () => {
  const [guest, owner] = [await guestWith(second, first), await linked()];
  const notes = await notesOf(guest);
  const [saved, again] = await Promise.all([1, 2].map(() => owner("save_progress", { game: guest.game })));
  assert.deepEqual([saved.saved, again.saved, again.game], [true, true, saved.game]);
  assert.deepEqual([await nightsAt(guest.game), await nightsAt(saved.game)], [0, 2]);
  assert.deepEqual(await notesOf(owner), notes);
  assert.equal((await owner("get_progress", { game: guest.game })).game, saved.game);
  for (const stranger of [as(service), await linked()])
    assert.equal((await stranger("get_progress", { game: guest.game })).refusal, "no_game");
  await solve(owner, first);
  assert.equal((await owner("start_case", { case: second.frame.id })).resumed, true);
});

test("on a clash the guest night stays where it is", async () => {
  const owner = await linked();
  await begin(owner, first, 1);
  const own = await notesOf(owner);
  const clashing = await guestWith(first);
  const before = await server.rows(clashing.game);
  const refused = await owner("save_progress", { game: clashing.game });
  assert.equal(refused.refusal, "not_allowed");
  assert.ok(refused.speech.includes((await owner("get_progress")).game.replaceAll("-", ", ")), refused.speech);
  assert.deepEqual((await server.rows(clashing.game)).rows.session, before.rows.session);

  const mixed = await guestWith(first, second);
  assert.match((await owner("save_progress", { game: mixed.game })).speech, /stays under its guest code/);
  assert.deepEqual([(await mixed("start_case")).case, await nightsAt(mixed.game)], [first.frame.id, 1]);
  assert.deepEqual((await owner("review_notes", { game: mixed.game })).evidence, await notesOf(mixed));
  await owner("start_case", { case: first.frame.id });
  assert.deepEqual(await notesOf(owner), own);
});

test("a night that was only opened gives way to the player's own, so signing in on a new device finds it", async () => {
  const owner = await linked();
  const { game } = await begin(owner, first, 1);
  const own = await notesOf(owner);
  const opened = await as(service)("start_case", { case: first.frame.id });
  const saved = await owner("save_progress", { game: opened.game });
  assert.deepEqual([saved.saved, saved.game, await nightsAt(opened.game)], [true, game, 0]);
  assert.deepEqual(await notesOf((tool) => owner(tool, { game: opened.game })), own);
  assert.match((await owner("get_help", { about: "code" })).speech, /signed in you need no code/);
});

test("a table never gives way, as phones may be sitting at it before any move", async () => {
  const [{ frame }] = tables;
  const owner = await linked();
  const { join_code } = await owner("start_case", { case: frame.id });
  await phone(server, join_code, "Sam")({ type: "join", name: "Sam" });
  const { game } = await as(service)("start_case", { case: frame.id });
  assert.deepEqual([(await owner("save_progress", { game })).refusal, await nightsAt(game)], ["not_allowed", 1]);
});

test("after a partial save a repeat says the same, and the guest hears which night has moved and draws no other", async () => {
  const owner = await linked();
  await begin(owner, first, 1);
  const guest = await guestWith(first, second);
  const { game } = guest;
  const saved = await owner("save_progress", { game });
  assert.deepEqual([saved.saved, await owner("save_progress", { game })], [true, saved]);
  const moved = new RegExp(`${second.frame.title} has moved to a linked account`);
  assert.match((await guest("get_hint")).speech, moved);
  assert.match((await guest("start_case", { case: second.frame.title })).speech, moved);
  assert.equal(await nightsAt(game), 1);
  assert.equal((await owner("start_case", { game, case: second.frame.id })).game, saved.game);
  assert.deepEqual([(await guest("start_case")).case, (await guest("get_hint")).ok], [first.frame.id, true]);
});

test("a guest whose whole game has moved hears so, by its code or in its MCP session, and may start another", async () => {
  const headers = { "mcp-session-id": await openSession(server.url) };
  const guest = as(headers);
  const { game } = await begin(guest, first);
  await (await linked())("save_progress", { game });
  for (const [tool, values] of [
    ["get_hint", { game }],
    ["start_case", { game }],
    ["get_hint", {}],
    ["start_case", {}],
  ])
    assert.match((await guest(tool, values)).speech, /has moved to a linked account/);
  assert.equal((await guest("start_case", { case: first.frame.id })).resumed, false);
});

for (const failMove of ["before", "after"]) {
  test(`a move that fails ${failMove} the player's side has saved is never playable twice, and finishes later`, async () => {
    const [guest, owner] = [await guestWith(first), await linked()];
    await server.rig({ failMove });
    assert.equal((await owner("save_progress", { game: guest.game })).refusal, "try_again");
    assert.equal((await guest("get_hint")).refusal, "try_again");
    const moved = await owner("search_location", { place: first.frame.places[1].id });
    assert.equal(moved.ok, failMove === "after");
    await server.rig();
    await server.evict(guest.game);
    assert.equal((await guest("get_hint")).refusal, "no_game");
    assert.equal((await notesOf(owner)).length, moved.ok ? 2 : 1);
  });
}

test("the record counts finished nights, and follows them when they move", async () => {
  const [guest, owner] = [player(server, service), await linked()];
  const { score } = await win(guest, first);
  await guest("restart_case");
  await begin(owner, first);
  assert.match((await owner("get_record")).speech, /not finished a night/);
  await owner("give_up");
  await owner("give_up", YES);
  await owner("save_progress", { game: guest.game });
  const { record, speech } = await owner("get_record");
  assert.deepEqual(record, [{ case: first.frame.id, played: 2, solved: 1, best_score: score }]);
  assert.match(speech, /finished two nights and solved one night/);
});

test("erasing takes two steps, leaves only a passing mark, and is safe to send twice", async () => {
  for (const call of [await guestWith(first, second), await linked()]) {
    const { game } = await begin(call, first);
    assert.equal((await call("erase_my_data", YES)).refusal, "not_read_back");
    assert.equal((await call("erase_my_data")).committed, false);
    assert.equal((await as(service)("erase_my_data", YES)).refusal, "no_game", "a yes that names no game erases none");
    const erased = await call("erase_my_data", YES);
    assert.deepEqual([erased.committed, await call("erase_my_data", YES)], [true, erased]);
    assert.deepEqual(Object.keys((await server.rows(game)).rows), ["erased"]);
    assert.equal((await call("get_record")).refusal, "no_game");
  }
});

test("a linked player's session outlasts a guest's, and lasts a year", async () => {
  const tokens = await client.link();
  await begin(as(bearer(tokens)), first);
  for (const [days, refusal] of [[364], [366, "no_game"]]) {
    await server.rig({ now: Date.now() + days * 24 * 3600 * 1000 });
    assert.equal((await as(bearer(await client.refresh(tokens)))("get_progress")).refusal, refusal);
  }
  await server.rig();
});

test("a service token is not held to one address's limit on new games", async () => {
  for (let game = 0; game < 62; game++) assert.equal((await as(service)("start_case", {})).ok, true);
});
