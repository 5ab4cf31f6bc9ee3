// Several commands on one state folder, as when Claude Desktop starts its server twice.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { ROOT } from "../../cli/folders.ts";
import { addressFile } from "../../cli/keeper/protocol.ts";
import { freePort } from "../../cli/ports.ts";
import { assertHas } from "../support/assertions.js";
import { eventually, run, sealedCase } from "../support/command.js";
import { player, toolCall } from "../support/http.js";
import { featured, mysteries } from "../support/library.js";
import { emptyFolder, templateWith } from "../support/template.js";

const { suspects, questions } = featured.frame;
const KNOWN = ["alibi", ...featured.frame.places.map(({ id }) => id)];
/** Those that are paid for, and need nothing found first. */
const QUESTIONS = featured.frame.leads
  .filter(({ free, needs }) => !free && needs.length === 0)
  .flatMap(({ when }) => when.slice(0, 1))
  .filter(
    ({ verb, suspect, topic }) => verb === "put" && suspects.some(({ id }) => id === suspect) && KNOWN.includes(topic),
  )
  .map(({ suspect, topic }) => ["question_suspect", { suspect, topic }]);

/** Without the launcher between, so that a kill reaches the command itself. */
function launch(context, args, env) {
  const child = spawn(process.execPath, [join(ROOT, "cli", "main.ts"), ...args], {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const quit = (signal) => {
    if (signal) child.kill(signal);
    else child.stdin.end();
    return exited;
  };
  context.after(() => quit("SIGTERM"));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, quit, nextLine: async () => (await lines.next()).value };
}

function stdio(context, state) {
  const { child, quit, nextLine } = launch(context, ["stdio", "--state", state]);
  const send = async (message) => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    return JSON.parse(await nextLine());
  };
  return Object.assign(async (tool, values = {}) => (await send(toolCall(tool, values))).result.structuredContent, {
    send,
    quit,
  });
}

async function serve(context, state, env, headers) {
  const port = await freePort();
  const { quit, nextLine } = launch(context, ["serve", "--port", port, "--state", state], env);
  assert.match(await nextLine(), /^Play at/);
  return Object.assign(player({ url: `http://127.0.0.1:${port}/mcp` }, headers), { quit });
}

const isRunningFor = async (state) => (await run("ps", ["-A", "-ww", "-o", "args="])).stdout.includes(state);

for (const [quitter, signal] of [[0], [1, "SIGKILL"]]) {
  test(`two stdio servers spend from one budget, and either goes on when the ${quitter ? "second is killed" : "first quits"}`, async (context) => {
    const state = emptyFolder();
    const both = [stdio(context, state), stdio(context, state)];
    await Promise.all(both.map((call) => call("list_cases")));
    await both[0]("start_case");
    for (const turn of [0, 1, 2])
      assertHas(await both[turn % 2](...QUESTIONS[turn]), { questions_left: questions - turn - 1 });
    await both[quitter].quit(signal);
    assertHas(await both[1 - quitter](...QUESTIONS[3]), { questions_left: questions - 4 });
    await both[1 - quitter].quit();
    await eventually(async () => !(await isRunningFor(state)));
    assertHas(await stdio(context, state)("get_progress"), { questions_left: questions - 4 });
  });
}

test("two servers, stdio and a play with a private case share one truth, and leave no temporary folder", async (context) => {
  const [state, TMPDIR] = [emptyFolder(), emptyFolder()];
  const env = { TMPDIR, ACCESS_TOKEN: "the-operator's" };
  const first = await serve(context, state, env, { authorization: "Bearer the-operator's" });
  const second = await serve(context, state, env, { authorization: "Bearer the-operator's" });
  const piped = stdio(context, state);
  const { game } = await first("start_case");
  for (const [turn, call] of [first, second, piped].entries())
    assertHas(await call(QUESTIONS[turn][0], { ...QUESTIONS[turn][1], game }), {
      questions_left: questions - turn - 1,
    });

  const input = `ask ${QUESTIONS[3][1].suspect} about the ${QUESTIONS[3][1].topic}\n`;
  const played = await sealedCase(["play", "--state", state, "--game", game, "--cases", templateWith()], { input });
  assert.equal(played.status, 0, played.stderr);
  const other = await sealedCase(["serve", "--port", "0", "--state", state], { env: { ACCESS_TOKEN: "another" } });
  assert.deepEqual([other.status, /other settings/.test(other.stderr)], [1, true]);
  await first.quit("SIGINT");
  assertHas(await eventually(() => second("get_progress", { game })), { questions_left: questions - 4 });
  await piped.quit();
  await second.quit("SIGTERM");
  assert.deepEqual(
    readdirSync(TMPDIR).filter((name) => /^(?:sealed-case|miniflare)/.test(name)),
    [],
  );
});

test("over stdio, filler in game keeps the saved game, a title switches case in it, and a huge line gets an error", async (context) => {
  const call = stdio(context, emptyFolder());
  const { game } = await call("start_case");
  await call(...QUESTIONS[0]);
  for (const filler of ["null", "", "new", 0, null])
    assertHas(await call("start_case", { game: filler }), { game, resumed: true });
  assertHas(await call("start_case", JSON.stringify({ game: mysteries[1].frame.title })), {
    game,
    case: mysteries[1].frame.id,
  });
  const { id, error } = await call.send(toolCall("get_help", { about: "x".repeat(5_000_000) }, 7));
  assert.deepEqual([id, /64 KB/.test(error.message)], [7, true]);
  assertHas(await call("get_progress"), { game });
});

test("a second command finds the keeper after the temporary folder has been cleared", async (context) => {
  const state = emptyFolder();
  const first = stdio(context, state);
  const { game } = await first("start_case");
  rmSync(dirname(readFileSync(addressFile(state), "utf8")), { recursive: true });
  assertHas(await stdio(context, state)("get_progress"), { ok: true, game });
});
