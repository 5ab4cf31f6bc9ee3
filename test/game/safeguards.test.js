// On a night begun on the page, no call without that browser's key can end it, in any kind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { toolsOf } from "../../worker/game/catalogue.ts";
import { KINDS } from "../../worker/game/kinds.ts";
import { library, rooms } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { agentArguments, KEYPAD, ROUNDS_TO_EXHAUST_A_NIGHT } from "../support/reckless-agent.js";
import { NAMES } from "../support/tables.js";

const server = startInMemory();
const BROWSER = { key: "the browser's" };

async function begunOnThePage({ frame }) {
  server.rig({ keypad: KEYPAD });
  const { game, join_code } = await server.callTool("start_case", { case: frame.id }, BROWSER);
  const as = (visitor) => (tool, values) => server.callTool(tool, { ...values, game }, visitor);
  const phones = join_code ? NAMES.slice(0, frame.table.fewest).map((name) => server.phone(game, join_code, name)) : [];
  for (const [seat, phone] of phones.entries()) await phone({ type: "join", name: NAMES[seat], role: seat });
  return { game, click: as(BROWSER), agent: as({}), phones };
}

const STOPPED_IN = {
  mystery: ["accuse"],
  room: ["enter_code"],
  table: ["run_table"],
};

for (const story of library) {
  test(`${story.frame.title}: every tool is tried until it would end the night, and is stopped there`, async () => {
    const { game, agent, click, phones } = await begunOnThePage(story);
    const stopped = new Map();
    let moves = 0;
    for (let round = 0; round < ROUNDS_TO_EXHAUST_A_NIGHT; round++) {
      for (const tool of toolsOf(KINDS).keys()) {
        for (const confirmed of [false, true]) {
          await phones[0]?.({ type: "vote", against: 1 });
          const values = { ...agentArguments(story, round), confirmed };
          const result = await agent(tool, values);
          if (result.refusal === "confirm_on_screen") stopped.set(tool, values);
          const { notebook } = server.rows(game).rows[`night:${story.frame.id}`];
          assert.ok(
            !notebook.outcome && notebook.wrong.length === 0 && notebook.moves >= moves,
            `${tool} ended the night`,
          );
          moves = notebook.moves;
        }
      }
    }
    const own = STOPPED_IN[story.frame.kind];
    assert.deepEqual(
      [...stopped.keys()].sort(),
      [...own, "erase_my_data", "give_up", "restart_case", "save_progress"].sort(),
    );
    // The same call with the key goes through, so it was the key that stopped it.
    const [tool] = own;
    await click(tool, { ...stopped.get(tool), confirmed: false });
    assert.match((await click(tool, stopped.get(tool))).phase, /over|verdict/);
  });
}

test("the keypad's last try is refused alike for the right code and a wrong one, and an old wrong code is no try", async () => {
  const { game, agent, click } = await begunOnThePage(rooms[0]);
  for (const last of "012345678") await agent("enter_code", { code: `999${last}` });
  const before = server.rows(game);
  const refused = await agent("enter_code", { code: "9999" });
  assert.deepEqual([refused.refusal, await agent("enter_code", { code: KEYPAD })], ["confirm_on_screen", refused]);
  assert.deepEqual(server.rows(game), before);
  assert.equal((await agent("hear_ending")).refusal, "wrong_phase");
  assert.equal((await agent("enter_code", { code: "9990" })).codes_left, 1);
  assert.equal((await click("enter_code", { code: KEYPAD })).escaped, true);
});
