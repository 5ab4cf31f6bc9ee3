import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/command.js";
import { answerFrom, followHints, notesOf, solve } from "../support/detective.js";
import { openSession, player, post, send, toolCall } from "../support/http.js";
import { featured, mysteries, tables } from "../support/library.js";
import { startServer } from "../support/server.js";

const server = await startServer({ durable: true });
const rigged = await startServer({ rigged: true });
after(() => Promise.all([server.stop(), rigged.stop()]));

const NOTHING = { rows: {}, alarm: null };
const DAY = 24 * 3600 * 1000;
const firstQuestion = ["question_suspect", { suspect: featured.frame.suspects[0].id, topic: "alibi" }];

for (const [fault, cause] of Object.entries({
  eviction: (game) => server.evict(game),
  "kill -9 and a restart": () => server.crash(),
})) {
  test(`a game survives ${fault} between the read-back and the yes`, async () => {
    const headers = { "mcp-session-id": await openSession(server.url) };
    const call = async (tool, values) =>
      (await post(server.url, toolCall(tool, values), headers)).json.result.structuredContent;
    const { game } = await call("start_case");
    await followHints(call);
    const notes = await notesOf(call);
    await call("accuse", answerFrom(featured, notes));
    await cause(game);
    assert.equal((await call("accuse", { confirmed: true })).correct, true);
    assert.deepEqual(await notesOf(call), notes);
  });
}

test("a night finishes on the script it began with, after its case is edited or removed", async () => {
  const [edited, removed] = [player(server), player(server)];
  await edited("start_case");
  await removed("start_case", { case: mysteries[1].frame.id });
  const rewritten = {
    ...featured,
    revision: "new",
    versions: featured.versions.map((each) => ({ ...each, say: "Rewritten.", note: "Rewritten." })),
  };
  await server.crash({ cases: [rewritten] });

  await solve(edited, featured);
  await edited("restart_case");
  assert.equal((await edited(...firstQuestion)).said, "Rewritten.");

  await removed("start_case", { case: featured.frame.title });
  assert.equal((await removed("start_case", { case: mysteries[1].frame.title })).case, mysteries[1].frame.id);
  await solve(removed, mysteries[1]);
  assert.equal((await removed("restart_case")).refusal, "not_allowed");
  assert.equal((await removed("hear_ending")).ok, true);
});

test("an idle game is deleted from storage at SESSION_TTL_MS, with no request to prompt it", async (context) => {
  const brief = await startServer({ rigged: true, settings: { SESSION_TTL_MS: "700" } });
  context.after(() => brief.stop());
  const headers = { "mcp-session-id": await openSession(brief.url) };
  const [plain, ended] = [player(brief), player(brief, headers)];
  await Promise.all([plain("start_case"), ended("start_case")]);
  await send(brief.url, { method: "DELETE", headers });
  const isGone = async (call) => !(await brief.rows(call.game)).rows.session;
  for (let polls = 0; polls < 200 && !((await isGone(plain)) && (await isGone(ended))); polls++) await sleep(100);
  assert.deepEqual(await brief.rows(plain.game), NOTHING);
  assert.deepEqual(Object.keys((await brief.rows(ended.game)).rows), ["ended"]);
  assert.match((await plain("get_progress")).speech, /expired/);
});

test("so is an idle table's invitation", async (context) => {
  const brief = await startServer({ rigged: true, settings: { SESSION_TTL_MS: "700" } });
  context.after(() => brief.stop());
  const { game, join_code } = await player(brief)("start_case", { case: tables[0].frame.id });
  await eventually(async () => Object.keys((await brief.rows(game)).rows).length === 0);
  assert.equal(await brief.invitation(join_code), undefined);
});

test("a move starts the lifetime again, and a read does not", async () => {
  const start = Date.UTC(2099, 0, 1);
  await rigged.rig({ now: start });
  const call = player(rigged);
  await call("start_case");
  await rigged.adjust({ now: start + 29 * DAY });
  await call(...firstQuestion);
  await rigged.adjust({ now: start + 59 * DAY - 1 });
  assert.equal((await call("get_progress")).ok, true);
  await rigged.adjust({ now: start + 59 * DAY });
  for (const tool of ["get_progress", "start_case"]) assert.equal((await call(tool)).refusal, "no_game");
});

test("an unknown code starts nothing and stores nothing, nor does a later part of the briefing", async () => {
  await rigged.rig();
  const game = "acorn-acorn-acorn-acorn-acorn";
  for (const tool of ["start_case", "restart_case", "list_cases", "get_progress"]) {
    const result = await player(rigged)(tool, { game });
    assert.deepEqual([result.refusal, result.game], ["no_game", undefined]);
  }
  assert.equal((await player(rigged)("start_case", { part: 2 })).refusal, "no_game");
  assert.deepEqual(await rigged.rows(game), NOTHING);
  assert.equal((await rigged.adjust()).rowsWritten, 0);
});

test("a storage failure says try again, and leaves the game as it was", async () => {
  await rigged.rig();
  const call = player(rigged);
  await call("start_case");
  const before = await rigged.rows(call.game);
  await rigged.rig({ failWrites: true });
  const failed = await call(...firstQuestion);
  assert.deepEqual([failed.ok, failed.refusal, failed.said], [false, "try_again", undefined]);
  assert.deepEqual(await rigged.rows(call.game), before);
  await rigged.rig();
  assert.equal((await call(...firstQuestion)).questions_left, featured.frame.questions - 1);
});

test("an object's error is retried only if it is retryable and not overloaded, and at most twice", async () => {
  await rigged.rig();
  const call = player(rigged);
  await call("start_case");
  const passing = { retryable: true };
  for (const [stubErrors, refusal, unused] of [
    [[passing, passing], undefined, 0],
    [[passing, passing, passing, passing], "try_again", 1],
    [[{ ...passing, overloaded: true }, passing], "try_again", 1],
    [[{}, passing], "try_again", 1],
  ]) {
    await rigged.rig({ stubErrors });
    assert.equal((await call("get_progress")).refusal, refusal);
    assert.equal((await rigged.adjust()).stubErrors.length, unused);
  }
});
