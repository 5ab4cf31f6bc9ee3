import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { after, test } from "node:test";
import { mean, rate } from "../../cli/arena/report.ts";
import { freePort } from "../../cli/ports.ts";
import { sealedCase } from "../support/command.js";
import { featured, rooms, soloCases } from "../support/library.js";
import { drawOf } from "../support/rig.js";
import { startServer } from "../support/server.js";
import { emptyFolder } from "../support/template.js";

const server = await startServer({ rigged: true });
after(() => server.stop());
const arena = (args, env) =>
  sealedCase(["arena", "--url", server.url, "--transcripts", emptyFolder(), ...args], { env });

test("the intervals agree with published tables", () => {
  const rounded = ({ value, low, high }) => [value, low, high].map((each) => Number(each.toFixed(3)));
  assert.deepEqual(rounded(rate([...Array(8).fill(true), false, false])), [0.8, 0.49, 0.943]);
  assert.deepEqual(rounded(rate(Array(20).fill(false))), [0, 0, 0.161]);
  assert.deepEqual(rounded(mean([1, 2, 3])), [2, -0.484, 4.484]);
  assert.ok(Math.abs(mean([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).high - 7.666) < 0.01);
});

test("both built-in players play every case, and the hints gather a proof in every mystery", async () => {
  const { status, stdout, stderr } = await arena(["-n", "2", "--json"]);
  assert.equal(status, 0, stderr);
  const { rows, transcripts } = JSON.parse(stdout);
  assert.equal(rows.length, 2 * soloCases.length);
  for (const row of rows.filter(({ player }) => player === "hints")) {
    assert.equal(row.proof_gathered?.value, rooms.some(({ frame }) => frame.id === row.case) ? undefined : 1);
  }
  assert.ok(
    rows.filter(({ player }) => player === "random").every(({ hints, calls }) => hints.value === 0 && calls.value > 10),
  );
  assert.equal(readdirSync(transcripts).length, 4 * soloCases.length);
  assert.match(stderr, /night 2 of 2/);
});

async function mockModel(context, replies) {
  const seen = [];
  const mock = createServer(async (request, response) => {
    seen.push({ key: request.headers.authorization, url: request.url, ...(await json(request)) });
    const reply = replies[Math.min(seen.length, replies.length) - 1];
    if (typeof reply === "number") return response.writeHead(reply, { "retry-after": "0" }).end("sk-secret is wrong");
    if (reply.error) return response.writeHead(400).end(JSON.stringify(reply));
    const tool_calls = reply.map(([name, values], id) => ({
      id: `${id}`,
      function: { name, arguments: typeof values === "string" ? values : JSON.stringify(values) },
    }));
    response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content: "Hm.", tool_calls } }] }));
  }).listen(0, "127.0.0.1");
  context.after(() => mock.close());
  await once(mock, "listening");
  const play = (...more) =>
    arena(
      [
        featured.frame.title,
        "-n",
        "1",
        "--model",
        "org/mock",
        "--base-url",
        `http://127.0.0.1:${mock.address().port}/v1`,
        ...more,
      ],
      { OPENAI_API_KEY: "sk-secret" },
    );
  return { seen, play };
}

test("a model plays through 429, 503 and its own mistakes, and cannot restart or peek", async (context) => {
  const [variant] = featured.variants;
  await server.rig({ draw: drawOf(featured, variant) });
  const { seen, play } = await mockModel(context, [
    429,
    503,
    [],
    [
      ["accuse", "{broken"],
      ["restart_case", {}],
      ["accuse", variant.answer],
    ],
    [["accuse", { confirmed: true }]],
  ]);
  const { rows, transcripts } = JSON.parse((await play("--json")).stdout);
  assert.deepEqual(
    ["solved", "proved", "calls", "score"].map((name) => rows[0][name].value),
    [1, 0, 3, 500],
  );
  assert.deepEqual(
    [seen.length, seen[0].key, seen[0].url, seen[0].model],
    [5, "Bearer sk-secret", "/v1/chat/completions", "org/mock"],
  );
  assert.ok(!seen[0].tools.some((tool) => ["restart_case", "hear_ending"].includes(tool.function.name)));
  assert.doesNotMatch(readFileSync(join(transcripts, readdirSync(transcripts)[0]), "utf8"), /sk-secret/);
});

test("a model that never finishes is stopped at the bound, and reported in a table", async (context) => {
  const { seen, play } = await mockModel(context, [[["get_help", {}]]]);
  assert.match((await play("--max-turns", "6")).stdout, /\| org\/mock \| 1 +\| 0% \(0-79\)/);
  assert.ok(seen.length <= 6);
});

test("a refused key, a dead endpoint and an endpoint that stays busy each get one clear line", async (context) => {
  const [refused, busy] = [await mockModel(context, [401]), await mockModel(context, [500])];
  for (const { status, stderr } of [
    await refused.play(),
    await busy.play(),
    await busy.play("--base-url", `http://127.0.0.1:${await freePort()}`),
  ]) {
    assert.deepEqual([status, stderr.trim().split("\n").length, stderr.includes("sk-secret")], [1, 1, false], stderr);
  }
  assert.deepEqual([refused.seen.length, busy.seen.length], [1, 5]);
});

test("extra fields go with every request, and the endpoint's own error is shown", async (context) => {
  const message = "Set reasoning_effort to none to use tools.";
  const { seen, play } = await mockModel(context, [[["get_help", {}]], { error: { message } }]);
  const { status, stderr } = await play("--request-fields", '{"reasoning_effort": "low", "model": "other"}');
  assert.deepEqual([status, stderr.includes(`HTTP 400: ${message}`)], [1, true], stderr);
  assert.deepEqual(
    seen.map(({ reasoning_effort, model }) => [reasoning_effort, model]),
    Array(2).fill(["low", "org/mock"]),
  );
  assert.match((await play("--request-fields", "[1]")).stderr, /JSON object/);
});
