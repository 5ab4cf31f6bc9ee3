// The package as a user gets it: installed into an empty folder outside the checkout.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as modern from "@modelcontextprotocol/client";
import { StdioClientTransport as ModernStdio } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ROOT } from "../../cli/folders.ts";
import { freePort } from "../../cli/ports.ts";
import { eventually, run, sealedCase } from "../support/command.js";
import { win } from "../support/detective.js";
import { player } from "../support/http.js";
import { featured } from "../support/library.js";
import { emptyFolder } from "../support/template.js";

const INFO = { name: "tests", version: "1" };

async function succeed(command, args, cwd) {
  const { status, stdout, stderr } = await run(command, args, { cwd });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

async function install(source) {
  const cwd = emptyFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  await succeed("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts", source], cwd);
  return { cwd, bin: join(cwd, "node_modules", ".bin", "sealed-case") };
}

const isRunningFrom = async (folder) => (await run("ps", ["-A", "-ww", "-o", "args="])).stdout.includes(folder);

test("from npm pack: new, check, deploy, serve and stdio work, with a private case, and leave nothing running", async (context) => {
  const packed = emptyFolder();
  const { cwd, bin } = await install(
    join(packed, await succeed("npm", ["pack", "--silent", "--pack-destination", packed], ROOT)),
  );
  await succeed(bin, ["new", "mine"], cwd);
  assert.match(await succeed(bin, ["check", "mine"], cwd), /mine: 0 errors/);
  const env = { CASES_DIR: "mine", BUILT_IN_CASES: "none", SHOP_NAME: "Tern Books", INIT_CWD: cwd };
  const dryRun = await run(bin, ["deploy", "--guests", "--dry-run"], { cwd, env });
  assert.match(dryRun.stdout, /Built mine\..*SHOP_NAME.*Dry run: nothing was uploaded/s, dryRun.stderr);

  const port = await freePort();
  const args = ["serve", "--port", port, "--state", "games", "--cases", "mine"];
  const serve = async () => {
    const child = spawn(bin, args, { cwd, stdio: "ignore" });
    context.after(() => child.kill());
    await eventually(async () => (await fetch(`http://127.0.0.1:${port}/assets/page.js`)).ok);
    return () => once(child.kill() && child, "exit");
  };
  let stop = await serve();
  const call = player({ url: `http://127.0.0.1:${port}/mcp` });
  const { score } = await win(call, featured);
  assert.equal((await player({ url: `http://127.0.0.1:${port}/mcp` })("start_case", { case: "mine" })).case, "mine");
  const busy = await run(bin, args.map(String), { cwd });
  assert.deepEqual([busy.status, busy.stderr], [1, `Port ${port} is already in use. Choose another with --port.\n`]);
  await stop();
  stop = await serve();
  assert.equal((await call("get_progress")).score, score);
  await stop();

  const command = { command: bin, args: ["stdio", "--state", "games"], cwd, env: process.env };
  const client = new Client(INFO);
  const faults = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(new StdioClientTransport(command));
  const won = await win(
    async (name, values) => (await client.callTool({ name, arguments: values })).structuredContent,
    featured,
  );
  await client.close();
  assert.deepEqual(faults, []);

  const later = new modern.Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await later.connect(new ModernStdio(command));
  assert.equal((await later.callTool({ name: "get_progress" })).structuredContent.game, won.game);
  await later.close();
  await eventually(async () => !(await isRunningFrom(cwd)));
});

test("from a git URL: new, check and play work", async () => {
  const repository = emptyFolder();
  const tracked = (await succeed("git", ["ls-files", "--cached", "--others", "--exclude-standard"], ROOT)).split("\n");
  for (const file of tracked.filter((each) => existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(repository, file));
  const git = ["-c", "user.name=Tests", "-c", "user.email=tests@example.invalid", "-c", "commit.gpgsign=false"];
  for (const step of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Snapshot"],
  ])
    await succeed("git", [...git, ...step], repository);

  const { cwd, bin } = await install(`git+file://${repository}`);
  await succeed(bin, ["new", "mine"], cwd);
  await succeed(bin, ["check", "mine"], cwd);
  assert.match(
    (await run(bin, ["play", "mine", "--state", "games"], { cwd, input: "examine the body\n" })).stdout,
    /Two oily handprints/,
  );
});

test("every subcommand has help, and a wrong one fails", async () => {
  const names = [...(await sealedCase(["--help"])).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  assert.ok(names.length >= 10);
  for (const name of names)
    assert.match((await sealedCase([name, "--help"])).stdout, new RegExp(`^Usage: sealed-case ${name}`));
  for (const args of [["solve"], ["serve", "--port", "many"], ["new"]])
    assert.equal((await sealedCase(args)).status, 1);
});
