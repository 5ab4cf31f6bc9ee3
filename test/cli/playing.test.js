import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { freePort } from "../../cli/ports.ts";
import { BIN, run, sealedCase } from "../support/command.js";
import { allParts, answerFrom, notesOf } from "../support/detective.js";
import { player, send } from "../support/http.js";
import { featured, labelIn, mysteries } from "../support/library.js";
import { drawOf } from "../support/rig.js";
import { startServer } from "../support/server.js";
import { emptyFolder } from "../support/template.js";

const server = await startServer({ rigged: true });
after(() => server.stop());

/** Types into a running `play`, and returns what it prints for each sentence. */
function terminal(args) {
  const child = spawn(process.execPath, [BIN, "play", ...args, "--state", emptyFolder()]);
  const output = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  const type = async (sentence) => {
    // Asking for a repeat changes nothing and makes no call, so it can mark the end of the reply before it.
    child.stdin.write(`${sentence}\npardon\n`);
    let printed = "";
    while (!/> pardon\n.*\n\n$/s.test(printed)) printed += (await output.next()).value ?? assert.fail(printed);
    return printed.split("> pardon")[0];
  };
  return { type, close: () => child.stdin.end(), exited: once(child, "exit") };
}

for (const story of mysteries) {
  test(`every variant of ${story.frame.title} is won through play, by typed sentences alone`, async (context) => {
    const { frame } = story;
    const { type, close } = terminal([frame.title, "--url", server.origin]);
    context.after(close);
    const game = (await type("what's my game code")).match(/Your game code is ([a-z, ]+)/)[1];
    for (const variant of story.variants) {
      await server.rig({ draw: drawOf(story, variant) });
      await type("start again");
      for (;;) {
        const step = (await type("tell me exactly what to do")).match(/Your next step is to (.+)\./)?.[1];
        if (!step) break;
        assert.doesNotMatch(await type(step), /^(?:I did not|I want to be sure|You have found nothing)/m, step);
      }
      const { culprit, method, motive } = answerFrom(story, await notesOf((tool) => player(server)(tool, { game })));
      const { role } = frame.suspects.find(({ id }) => id === culprit);
      const readBack = await type(
        `It was ${role}, by ${labelIn(frame.methods, method)}, because of ${labelIn(frame.motives, motive)}.`,
      );
      assert.match(readBack, /yes or no/);
      assert.match(await type("yes"), /You are right, and your notes prove it/);
    }
  });
}

test("play starts its own server, reads piped input, and resumes the next time", async () => {
  const state = ["--state", emptyFolder()];
  const first = await sealedCase(["play", ...state], {
    input: `ask ${featured.frame.suspects[0].name} for an alibi\nfiddlesticks\n`,
  });
  assert.deepEqual([first.status, first.stderr], [0, ""]);
  assert.match(first.stdout, /I did not follow that/);
  const second = await sealedCase(["play", ...state]);
  assert.match(second.stdout, new RegExp(`Back in ${featured.frame.title}`));
  assert.equal(second.stdout.match(/code is (\S+)/)[1], first.stdout.match(/code is (\S+)/)[1]);
});

test("play takes a game code, and says in one line what it cannot reach", async () => {
  const call = player(server);
  await allParts(call, "start_case");
  await call("get_hint");
  const play = (...args) => sealedCase(["play", "--state", emptyFolder(), ...args]);
  assert.match((await play("--url", server.url, "--game", call.game)).stdout, /Back in/);
  for (const args of [
    ["--url", `http://127.0.0.1:${await freePort()}`],
    ["--url", "nonsense"],
    ["--url", server.url, "--game", "a-b-c-d-e"],
  ]) {
    const { status, stderr } = await play(...args);
    assert.deepEqual([status, stderr.trim().split("\n").length], [1, 1], stderr);
  }
});

test("play says that a call failed, plays on when the server is back, and retries under one request id", async (context) => {
  const ids = [];
  let isDown = false;
  const proxy = createServer(async (request, response) => {
    const body = `${await buffer(request)}`;
    if (isDown) {
      ids.push(JSON.parse(body).params._meta["sealed-case/request-id"]);
      return request.socket.destroy();
    }
    const { status, headers, bytes } = await send(server.origin + request.url, {
      method: request.method,
      headers: request.headers,
      body,
    });
    response.writeHead(status, headers).end(bytes);
  }).listen(0, "127.0.0.1");
  context.after(() => proxy.close());
  await once(proxy, "listening");
  const { type, close, exited } = terminal(["--url", `http://127.0.0.1:${proxy.address().port}`]);
  await type("help");
  isDown = true;
  await type("who are the suspects");
  isDown = false;
  assert.match(await type("who are the suspects"), /The suspects are/);
  assert.deepEqual([ids.length, new Set(ids).size, typeof ids[0]], [3, 1, "string"]);
  close();
  assert.deepEqual(await exited, [1, null]);
});

for (const [where, env] of [
  ["MCP_URL", { MCP_URL: server.url }],
  ["a server of its own", {}],
]) {
  test(`npm run demo plays a night to its ending against ${where}`, async () => {
    const before = server.logs.length;
    const { status, stdout, stderr } = await run("npm", ["run", "--silent", "demo"], { env });
    assert.equal(status, 0, stderr);
    assert.ok(
      stdout
        .trim()
        .split(/\n+/)
        .every((line) => /^(?:PLAYER|ASSISTANT): /.test(line)),
    );
    assert.equal(featured.variants.filter(({ ending }) => ending.every(({ say }) => stdout.includes(say))).length, 1);
    assert.equal(server.logs.length > before + 10, "MCP_URL" in env);
  });
}
