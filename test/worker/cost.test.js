// What a call is billed for, as SQLite itself counts it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startCountingServer } from "../support/counting.js";
import { followHints } from "../support/detective.js";
import { openSession, player, post } from "../support/http.js";
import { featured, tables } from "../support/library.js";
import { layTable } from "../support/tables.js";

const server = await startCountingServer();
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
