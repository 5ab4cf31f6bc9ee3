// Naming a player at a table, by id and aloud.
import assert from "node:assert/strict";
import { test } from "node:test";
import { player } from "../support/http.js";
import { tables } from "../support/library.js";
import { startInMemory } from "../support/memory.js";

const server = startInMemory();

/** Seats these players, sends a step twice, and returns who is left. */
async function leftAfter(names, values) {
  const call = player(server);
  const { join_code } = await call("start_case", { case: tables[0].frame.id });
  for (const name of names) await server.phone(call.game, join_code, name)({ type: "join", name });
  await call("run_table", values);
  return (await call("run_table", values)).seats.map(({ name }) => name);
}

for (const names of [
  ["Sam", "Sam A", "Sam B", "An", "Mr T", "Ann"],
  ["Sam A", "Sam", "The", "Miss", "Sir", "A"],
]) {
  test(`each of ${names.join(", ")} is removed alone, by id or aloud, though the step is sent twice`, async () => {
    for (const name of names) {
      for (const values of [
        { step: "without", player: name },
        { step: `without ${name}` },
        { step: `remove ${name}` },
        { step: `${name} has left` },
      ])
        assert.deepEqual(
          await leftAfter(names, values),
          names.filter((each) => each !== name),
          JSON.stringify(values),
        );
    }
  });
}

test("a name that is also a word of the host's is removed by id", async () => {
  const names = ["Please", "Now", "Next", "Left", "Okay", "Who"];
  for (const name of names)
    assert.deepEqual(
      await leftAfter(names, { step: "without", player: name }),
      names.filter((each) => each !== name),
    );
});

test("a name that nobody has, or that two share, removes nobody", async () => {
  for (const [names, values] of [
    [["Sam", "Ben"], { step: "without Sam B" }],
    [["Sam", "Ben"], { step: "without", player: "Sam A" }],
    [["Sam A", "Sam B"], { step: "without Sam" }],
  ])
    assert.deepEqual(await leftAfter(names, values), names);
});
