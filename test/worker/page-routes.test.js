import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";
import { player, post, send, toolCall } from "../support/http.js";
import { featured, mysteries, rooms, wrongAnswers } from "../support/library.js";
import { bearer, OAUTH, oauthClient } from "../support/oauth.js";
import { drawOf } from "../support/rig.js";
import { startServer } from "../support/server.js";

const server = await startServer({ withAssets: true, rigged: true, settings: { ...OAUTH, GUESTS: "true" } });
after(() => server.stop());

const KEY = "the-browsers-own-key";
const YES = { confirmed: true };
const play = (body, key, at = server) =>
  send(`${at.origin}/api/play`, {
    headers: { "content-type": "application/json", ...(key ? { "sealed-case-key": key } : {}) },
    body: JSON.stringify(body),
  });

async function begunOnThePage() {
  await server.rig({ draw: drawOf(featured, featured.variants[0]) });
  const { game } = (await play({ tool: "start_case" }, KEY)).json.state;
  const page = (key) => async (tool, values) => (await play({ game, tool, arguments: values }, key)).json.result;
  const assistant = (tool, values) => player(server, { "sealed-case-key": KEY })(tool, { game, ...values });
  return { game, click: page(KEY), assistant, keyless: [assistant, page(), page("another-key")] };
}

for (const [tool, values] of [
  ["accuse", featured.variants[0].answer],
  ["give_up"],
  ["restart_case"],
  ["erase_my_data"],
]) {
  test(`${tool} commits only with the browser's key, which /mcp never accepts`, async () => {
    const { game, click, keyless } = await begunOnThePage();
    await click("get_hint");
    for (const call of keyless) {
      assert.equal((await call(tool, values)).committed, false);
      const before = await server.rows(game);
      const refused = await call(tool, YES);
      assert.deepEqual([refused.refusal, refused.phase, refused.game], ["confirm_on_screen", "investigation", game]);
      assert.deepEqual(await server.rows(game), before);
    }
    assert.ok((await play({ game })).json.state.view.readBack, "the card is raised");
    assert.equal((await click(tool, YES)).committed, true);
  });
}

test("in a room, the code that could jam the keypad needs the key", async () => {
  const { click, assistant, keyless } = await begunOnThePage();
  await server.adjust({ keypad: "0123" });
  await click("start_case", { case: rooms[0].frame.id });
  for (const last of "012345678") assert.equal((await assistant("enter_code", { code: `999${last}` })).ok, true);
  for (const call of keyless) assert.equal((await call("enter_code", { code: "9999" })).refusal, "confirm_on_screen");
  assert.equal((await assistant("hear_ending")).refusal, "wrong_phase");
  assert.equal((await click("enter_code", { code: "9999" })).phase, "over");
});

test("a session that a newer release has moved in is refused in words, on the page too, and can be erased", async () => {
  const { game, click, assistant } = await begunOnThePage();
  await server.adjust({ storedFormat: { number: 99, steps: {} } });
  await assistant("get_hint");
  assert.equal((await server.rows(game)).rows.session.format, 99);
  await server.rig();
  assert.match((await assistant("get_hint")).speech, /newer version/);
  assert.equal((await assistant("list_cases")).ok, true);
  assert.equal((await play({ game })).status, 409);
  await click("erase_my_data");
  assert.equal((await click("erase_my_data", YES)).committed, true);
});

test("the refusal is the same for a right and a wrong accusation, and nothing holds the key", async () => {
  const { game, assistant } = await begunOnThePage();
  const refusals = [];
  for (const answer of [featured.variants[0].answer, wrongAnswers(featured)[0]]) {
    await assistant("accuse", answer);
    refusals.push((await post(server.url, toolCall("accuse", { game, ...YES }))).text);
  }
  assert.equal(refusals[0], refusals[1]);
  const { rows } = await server.rows(game);
  const { text } = await play({ game, tool: "start_case" }, KEY);
  assert.ok(
    !JSON.stringify(rows).includes(KEY) &&
      !text.includes(KEY) &&
      !text.includes(rows[`night:${featured.frame.id}`].guard.key),
  );
});

test("a redraw inherits the key, and opening another case is no way round it", async () => {
  const { click, assistant } = await begunOnThePage();
  await click("restart_case");
  assert.equal((await assistant("restart_case")).committed, false);
  assert.equal((await assistant("restart_case", YES)).refusal, "confirm_on_screen");
  await assistant("start_case", { case: mysteries[1].frame.id });
  await assistant("erase_my_data");
  for (const tool of ["erase_my_data", "save_progress"])
    assert.equal((await assistant(tool, YES)).refusal, "confirm_on_screen");
  await assistant("give_up");
  assert.equal((await assistant("give_up", YES)).committed, true, "a night begun by voice needs no click");
});

test("a second browser cannot add a key of its own to the session", async () => {
  const { click, keyless } = await begunOnThePage();
  const other = keyless.at(-1);
  await other("start_case", { case: mysteries[1].frame.id });
  await other("erase_my_data");
  assert.equal((await other("erase_my_data", YES)).refusal, "confirm_on_screen");
  assert.equal((await click("erase_my_data", YES)).committed, true);
});

test("only the key flips the switch, and only then can a linked player take the night", async () => {
  const { game } = await begunOnThePage();
  const linked = player(server, bearer(await (await oauthClient(server)).link()));
  for (const key of [undefined, "another-key"])
    assert.equal((await play({ game, assistant_may_confirm: true }, key)).status, 403);
  assert.equal((await linked("save_progress", { game })).refusal, "confirm_on_screen");
  await play({ game, assistant_may_confirm: true }, KEY);
  const saved = await linked("save_progress", { game });
  assert.equal(saved.saved, true);
  const { result, state } = (await play({ game: saved.game, tool: "get_hint" }, KEY)).json;
  assert.deepEqual([result.refusal, state.readOnly, state.key], ["not_allowed", true, "none"]);
});

test("a view depends on the notebook alone: it is the same in every variant until a question is asked", async () => {
  const views = new Set();
  for (const variant of featured.variants) {
    await server.rig({ draw: drawOf(featured, variant) });
    const call = player(server);
    await call("start_case");
    for (
      let { next } = await call("get_hint", { level: 3 });
      !next.arguments.suspect;
      { next } = await call("get_hint", { level: 3 })
    )
      await call(next.tool, next.arguments);
    views.add(JSON.stringify((await play({ game: call.game })).json.state.view));
  }
  assert.equal(views.size, 1);
  assert.deepEqual(
    featured.versions.filter(({ id }) => [...views][0].includes(`"${id}"`)),
    [],
  );
});

test("a socket needs a genuine ticket, hears only that something changed, and takes no messages", async () => {
  const { game, assistant } = await begunOnThePage();
  const { ticket } = (await play({ game })).json;
  const open = (with_) => new WebSocket(`${server.origin.replace("http", "ws")}/api/live`, ["sealed-case", with_]);
  await once(open(ticket.replace(/^./, "z-")), "error");
  const socket = open(ticket);
  await once(socket, "open");
  const [[{ data }]] = await Promise.all([once(socket, "message"), assistant("get_hint")]);
  assert.equal(data, "changed");
  socket.send("hello");
  assert.equal((await once(socket, "close"))[0].code, 1003);
  assert.equal((await send(`${server.origin}/api/live`, { method: "GET" })).status, 426);
});

test("a socket answers a heartbeat and a close, and past twelve it is the oldest that gives way", async () => {
  const { game, assistant } = await begunOnThePage();
  const { ticket } = (await play({ game })).json;
  const open = async () => {
    const socket = new WebSocket(`${server.origin.replace("http", "ws")}/api/live`, ["sealed-case", ticket]);
    await once(socket, "open");
    return Object.assign(socket, { closing: once(socket, "close") });
  };
  const sockets = [];
  for (let opened = 0; opened < 14; opened++) sockets.push(await open());
  for (const oldest of sockets.splice(0, 2)) assert.equal((await oldest.closing)[0].code, 1013);

  // Only an object that is awake can be evicted.
  await assistant("get_help");
  await server.evict(game);
  sockets[0].send("ping");
  assert.equal((await once(sockets[0], "message"))[0].data, "pong");
  const leaving = sockets.pop();
  leaving.close(1000);
  assert.equal((await leaving.closing)[0].wasClean, true);
  sockets.push(await open());
  await Promise.all([...sockets.map((socket) => once(socket, "message")), assistant("get_hint")]);
  for (const socket of sockets) socket.close();
});

test("bad requests get a clear 400, and with guests off no page route answers without a token", async (context) => {
  for (const body of [{ tool: "solve" }, { game: 7 }, { assistant_may_confirm: "yes" }, []])
    assert.equal((await play(body)).status, 400);
  const closed = await startServer({ withAssets: true, settings: { ACCESS_TOKEN: "t" } });
  context.after(() => closed.stop());
  const { game } = await player(closed, { authorization: "Bearer t" })("start_case");
  for (const body of [{ tool: "start_case" }, { game }]) assert.equal((await play(body, KEY, closed)).status, 401);
  assert.equal((await fetch(`${closed.origin}/api/shelf`)).status, 401);
});

test("each tool and result names the screen view, and an older hash still resolves", async () => {
  const { tools } = (await post(server.url, { id: 1, method: "tools/list" })).json.result;
  const { _meta } = (await post(server.url, toolCall("get_help", {}))).json.result;
  assert.ok(tools.every((tool) => tool._meta.ui.resourceUri === _meta.ui.resourceUri));
  const read = async (uri) =>
    (await post(server.url, { id: 1, method: "resources/read", params: { uri } })).json.result.contents[0].text;
  const view = await read(_meta.ui.resourceUri);
  assert.equal(await read(_meta.ui.resourceUri.replace(/[0-9a-f]{12}/, "0".repeat(12))), view);
  assert.doesNotMatch(view, /<link|<script[^>]* src|localStorage|document\.cookie/);
});
