// A state folder that `sealed-case serve` wrote at 0.1.0, zipped as it was left, with its games half played.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { freePort } from "../../cli/ports.ts";
import { BIN, eventually } from "../support/command.js";
import { allParts, notesOf } from "../support/detective.js";
import { player } from "../support/http.js";
import { OAUTH } from "../support/oauth.js";
import { NAMES, phone } from "../support/tables.js";
import { emptyFolder } from "../support/template.js";

test("a released state folder opens, and its mysteries, its room and its table all finish", async (context) => {
  const { "games.json": listing, ...files } = unzipSync(
    readFileSync(join(import.meta.dirname, "../fixtures/0.1.0-state.zip")),
  );
  const state = emptyFolder();
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(state, name)), { recursive: true });
    writeFileSync(join(state, name), bytes);
  }
  const port = await freePort();
  const server = { origin: `http://127.0.0.1:${port}`, url: `http://127.0.0.1:${port}/mcp` };
  const { settings, games } = JSON.parse(strFromU8(listing));
  const env = { ...process.env, ...OAUTH, ...settings };
  const child = spawn(process.execPath, [BIN, "serve", "--port", port, "--state", state], { env, stdio: "ignore" });
  context.after(() => once(child.kill() && child, "exit"));
  await eventually(async () => (await fetch(`${server.origin}/health`)).ok);

  assert.equal(games.length, 4);
  for (const { game, join: joinCode, notes, rest } of games) {
    const call = player(server);
    call.game = game;
    assert.deepEqual(await notesOf(call), notes);
    for (const [who, what] of rest) {
      const answer = await (NAMES.includes(who) ? phone(server, joinCode, who)(what) : call(who, what));
      assert.equal(answer.refusal, undefined, answer.speech);
    }
    assert.ok((await allParts(call, "hear_ending")).every(({ ending }) => ending));
    assert.equal((await call("get_record")).record[0].solved, 1);
  }
});
