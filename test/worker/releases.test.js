// What was stored with a release still opens, and what was written against one still works.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { allParts, notesOf } from "../support/detective.js";
import { player, post } from "../support/http.js";
import { library } from "../support/library.js";
import { startServer } from "../support/server.js";
import { NAMES, phone } from "../support/tables.js";

const FOLDER = join(import.meta.dirname, "..", "fixtures");
const fixtures = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json"))
  .map((file) => [file, JSON.parse(readFileSync(join(FOLDER, file), "utf8"))]);
const { sessions, lists } = Object.groupBy(fixtures, ([file]) => (file.endsWith("-tools.json") ? "lists" : "sessions"));

const server = await startServer({ rigged: true });
after(() => server.stop());

for (const [file, { now, game, notes, questions_left, rest, rows }] of sessions) {
  for (const [shelf, cases] of Object.entries({
    "today's cases": undefined,
    "its case removed": library.slice(0, 1),
  })) {
    test(`${file} opens whole and is played to the end, with ${shelf}`, async () => {
      await server.rig({ now, library: cases, realm: shelf });
      await server.restore(game, rows);
      const call = player(server);
      const resumed = await call("start_case", { game });
      assert.deepEqual([resumed.resumed, resumed.questions_left, await notesOf(call)], [true, questions_left, notes]);
      for (const [who, what] of rest) {
        const answer = await (NAMES.includes(who) ? phone(server, resumed.join_code, who)(what) : call(who, what));
        assert.equal(answer.refusal, undefined, answer.speech);
        assert.ok(answer.ok ?? answer.view, JSON.stringify(answer));
      }
      assert.ok((await allParts(call, "hear_ending")).every(({ ending }) => ending));
      assert.equal((await call("get_record")).record[0].solved, 1);
    });
  }
}

const PROSE = ["description", "title"];

/** Where a schema is no longer the same. A new property is no break, and nor is new wording. */
function differences(before, now, path) {
  if (typeof before !== "object" || before === null || Array.isArray(before) || typeof now !== "object" || now === null)
    return JSON.stringify(before) === JSON.stringify(now) ? [] : [path];
  const keys = path.endsWith(".properties")
    ? Object.keys(before)
    : Object.keys({ ...before, ...now }).filter((key) => !PROSE.includes(key));
  return keys.flatMap((key) => differences(before[key], now[key], `${path}.${key}`));
}

const breaks = (released, tools) =>
  released.flatMap((tool) =>
    ["inputSchema", "outputSchema"].flatMap((schema) =>
      differences(tool[schema], tools.find(({ name }) => name === tool.name)?.[schema], `${tool.name}.${schema}`),
    ),
  );

const { tools } = (await post(server.url, { id: 1, method: "tools/list" })).json.result;

for (const [file, released] of lists) {
  test(`a client written against ${file} still works`, () => assert.deepEqual(breaks(released, tools), []));
}

test("each kind of break is noticed, and an added argument is not one", () => {
  const broken = (change) => {
    const changed = structuredClone(tools);
    change(changed.find(({ name }) => name === "get_hint"));
    return breaks(tools, changed).length > 0;
  };
  const changes = [
    (tool) => Object.assign(tool, { name: "get_clue" }),
    ({ inputSchema }) => delete inputSchema.properties.level,
    ({ inputSchema }) => Object.assign(inputSchema, { required: ["level"] }),
    ({ inputSchema }) => Object.assign(inputSchema.properties.level, { maximum: 2 }),
    ({ outputSchema }) => Object.assign(outputSchema.properties.hint, { type: "number" }),
    ({ outputSchema }) => delete outputSchema.properties.next.properties.tool,
    ({ outputSchema }) => outputSchema.properties.refusal.enum.push("new"),
  ];
  assert.ok(changes.every(broken));
  assert.ok(!broken(({ inputSchema }) => Object.assign(inputSchema.properties, { tone: { type: "string" } })));
});
