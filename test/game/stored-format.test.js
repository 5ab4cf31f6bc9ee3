// Releases with different stored formats, taking turns at the same rows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STORED_FORMAT, TODAYS_FORMAT } from "../../worker/game/session/migration.ts";
import { notesOf, solve } from "../support/detective.js";
import { player } from "../support/http.js";
import { mysteries } from "../support/library.js";
import { startInMemory } from "../support/memory.js";

const server = startInMemory();
const [first, second] = mysteries;
const YES = { confirmed: true };
const NEXT = STORED_FORMAT + 1;

/** A later release, whose migration leaves a mark that would show if it ran twice or not at all. */
const step = {
  session: (row) => ({ ...row, migrated: (row.migrated ?? 0) + 1 }),
  night: ({ row, script }) => ({ row: { ...row, migrated: (row.migrated ?? 0) + 1 }, script }),
};
const upgrade = () =>
  server.rig({ storedFormat: { number: NEXT, steps: { ...TODAYS_FORMAT.steps, [STORED_FORMAT]: step } } });
const rollBack = () => server.rig({});

let players = 0;
function linkedPlayer() {
  const visitor = { player: { id: `player ${++players}`, code: `code-${players}` } };
  return Object.assign((tool, values) => server.callTool(tool, values, visitor), { game: visitor.player.code });
}

async function begin(call, ...stories) {
  for (const { frame } of stories) {
    await call("start_case", { case: frame.id });
    await call("search_location", { place: frame.places[0].id });
  }
  return call;
}

const formatsAt = ({ game }) =>
  Object.entries(server.rows(game).rows).flatMap(([key, row]) =>
    /^(?:session|night)/.test(key) ? [[row.format, row.migrated]] : [],
  );

test("every earlier format has a step", () =>
  assert.deepEqual(
    Object.keys(TODAYS_FORMAT.steps).map(Number),
    Array.from({ length: STORED_FORMAT - 1 }, (_, at) => at + 1),
  ));

test("a later release reads an older session without writing, and its first move migrates and stamps every row once", async () => {
  rollBack();
  const call = await begin(player(server), second, first);
  const [before, notes] = [server.rows(call.game), await notesOf(call)];
  upgrade();
  assert.deepEqual([await notesOf(call), server.rows(call.game)], [notes, before]);
  await solve(call, first);
  assert.deepEqual(formatsAt(call), Array(3).fill([NEXT, 1]));
});

test("an older release will not open a newer night, says why, and loses nothing", async () => {
  rollBack();
  const call = await begin(player(server), first);
  upgrade();
  await call("get_hint");
  const before = server.rows(call.game);
  rollBack();
  for (const tool of ["start_case", "get_hint", "review_notes", "restart_case", "save_progress"]) {
    const { refusal, speech } = await call(tool);
    assert.deepEqual([refusal, /newer version/.test(speech)], ["not_allowed", true], tool);
  }
  for (const tool of ["list_cases", "get_help"]) assert.equal((await call(tool)).ok, true);
  assert.deepEqual(server.rows(call.game), before);
  upgrade();
  await solve(call, first);
});

test("a newer session can still be erased, in two steps, with its page's key, and with rows that are new to us", async () => {
  upgrade();
  const browser = { key: "the browser's" };
  const { game } = await server.callTool("start_case", {}, browser);
  server.restore(game, { ...server.rows(game).rows, invented: "later" });
  rollBack();
  const erase = (values, visitor) => server.callTool("erase_my_data", { game, ...values }, visitor);
  assert.equal((await erase(YES, browser)).refusal, "not_read_back");
  assert.equal((await erase({})).committed, false);
  assert.equal((await erase(YES)).refusal, "confirm_on_screen");
  assert.equal((await erase(YES, browser)).committed, true);
  assert.deepEqual(Object.keys(server.rows(game).rows), ["erased"]);
});

test("saving brings both sessions' nights up to the release's format", async () => {
  rollBack();
  const [guest, owner] = [await begin(player(server), first), await begin(linkedPlayer(), second)];
  upgrade();
  assert.equal((await owner("save_progress", { game: guest.game })).saved, true);
  assert.deepEqual(formatsAt(owner), Array(3).fill([NEXT, 1]));
});

test("an older release saves nothing into a newer session, and the guest's night stays playable", async () => {
  upgrade();
  const owner = await begin(linkedPlayer(), second);
  const before = server.rows(owner.game);
  rollBack();
  const guest = await begin(player(server), first);
  assert.match((await owner("save_progress", { game: guest.game })).speech, /newer version/);
  assert.deepEqual(server.rows(owner.game), before);
  await solve(guest, first);
});
