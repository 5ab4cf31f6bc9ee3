// The real wrangler.toml, through wrangler itself.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../cli/folders.ts";
import { freePort } from "../../cli/ports.ts";
import { eventually, freshCopy, run } from "../support/command.js";
import { win } from "../support/detective.js";
import { player } from "../support/http.js";
import { featured } from "../support/library.js";
import { edit, templateWith } from "../support/template.js";

test("npm start builds and serves, picks up an edit to a private case, and keeps its text out of the project", async (context) => {
  const [copy, port] = [freshCopy(), await freePort()];
  const cases = templateWith(["clues.yaml", "teaspoons. Weekly.", "zqprivateqz."]);
  const env = { ...process.env, PORT: port, CASES_DIR: cases, ALLOWED_ORIGINS: "https://friend.example" };
  const child = spawn("npm", ["start", "--", "--inspector-port", await freePort()], { cwd: copy, env, detached: true });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  context.after(async () => {
    process.kill(-child.pid, "SIGTERM");
    await once(child, "close");
  });
  const server = { url: `http://127.0.0.1:${port}/mcp` };
  await eventually(
    async () => (await fetch(`http://127.0.0.1:${port}/health`)).ok,
    () => output,
  );
  await win(player(server, { origin: "https://friend.example" }), featured);

  const begin = async () => {
    const call = player(server);
    await call("start_case", { case: "the ferry one" });
    return async () => (await call("question_suspect", { suspect: "purser", topic: "victim" })).said;
  };
  const earlier = await begin();
  edit(cases, "clues.yaml", "zqprivateqz", "lifebelts");
  await eventually(
    async () => (await (await begin())()) === "He counted the lifebelts.",
    () => output,
  );
  assert.equal(await earlier(), "He counted the zqprivateqz.");

  const files = readdirSync(copy).filter((entry) => !/^(?:node_modules|\.build|\.wrangler)$/.test(entry));
  assert.equal((await run("grep", ["-rlE", "zqprivateqz|the lifebelts", ...files], { cwd: copy })).status, 1);
  assert.match(readFileSync(join(ROOT, ".gitignore"), "utf8"), /^\.build\/$[\s\S]*^\.wrangler\/$/m);
});

test("wrangler deploy runs the build itself, and refuses a case with errors", async () => {
  const env = { CASES_DIR: templateWith(["case.yaml", "questions: 6", "questions: 2"]) };
  const args = ["node_modules/wrangler/bin/wrangler.js", "deploy", "--dry-run"];
  const { status, stdout, stderr } = await run(process.execPath, args, { cwd: freshCopy(), env });
  assert.notEqual(status, 0);
  assert.match(stdout + stderr, /over-budget/);
});
