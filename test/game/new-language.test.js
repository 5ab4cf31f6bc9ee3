// With a language that has no English and understands nothing, every kind still plays by ids alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { toolsOf } from "../../worker/game/catalogue.ts";
import { KINDS } from "../../worker/game/kinds.ts";
import { english } from "../../worker/language/en/index.ts";
import { NOTHING } from "../../worker/language/matcher/match.ts";
import { solve } from "../support/detective.js";
import { player } from "../support/http.js";
import { library, mysteries, tables } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { seeded } from "../support/random.js";
import { NAMES } from "../support/tables.js";

/** Every sentence becomes one mark, in the shape that the English has. */
function blanked(value) {
  if (typeof value === "string") return "§";
  if (typeof value === "function") return (...values) => blanked(value(...values));
  if (Array.isArray(value)) return value.map(blanked);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, blanked(inner)]));
}

const deaf = Object.fromEntries(Object.keys(english.hear).map((name) => [name, () => undefined]));
for (const name of ["title", "suspect", "object", "topic", "accusation"]) deaf[name] = () => NOTHING;
const language = {
  tag: "zxx",
  lines: blanked(english.lines),
  hear: { ...deaf, players: () => [], nearestNotes: () => [], firstName: (name) => name },
};
const server = startInMemory({ language });
server.rig({ seed: 1, draw: [0, 0] });
const authorsWords = JSON.stringify(library);

function assertNoEnglish({ speech, choices = [], reminder, hint, rank }) {
  for (const words of [speech, reminder, hint, rank, ...choices])
    assert.ok(words === undefined || words === "§" || authorsWords.includes(JSON.stringify(words)), words);
}

async function begin({ frame }) {
  const call = player(server);
  const { join_code } = await call("start_case", { case: frame.id });
  const phones = join_code
    ? NAMES.slice(0, frame.table.fewest).map((name) => server.phone(call.game, join_code, name))
    : [];
  for (const [seat, phone] of phones.entries()) await phone({ type: "join", name: NAMES[seat] });
  return { call, phones };
}

for (const story of library) {
  test(`${story.frame.title}: every choice's call is understood, and no reply has English of the game's own`, async () => {
    const random = seeded(3);
    const tools = [...toolsOf(KINDS).keys()].filter((tool) => tool !== "erase_my_data");
    const { call } = await begin(story);
    let followed = 0;
    for (let turn = 0, offered = []; turn < 600; turn++) {
      const chosen = random.chance(0.75) ? random.pick(offered.filter((each) => !each.arguments.case)) : undefined;
      const result = await call(chosen?.tool ?? random.pick(tools), chosen?.arguments);
      assertNoEnglish(result);
      if (chosen)
        assert.ok(
          !["not_understood", "ambiguous", "bad_input", "try_again"].includes(result.refusal),
          JSON.stringify(chosen),
        );
      followed += Number(Boolean(chosen));
      offered = result.choice_calls ?? [];
    }
    assert.ok(followed > 200);
  });
}

test("each mystery is proved by its hints' calls, statements included", async () => {
  for (const story of mysteries) await solve((await begin(story)).call, story);
});

test("a table is hosted to its verdict by step ids", async () => {
  const [story] = tables;
  const { call, phones } = await begin(story);
  for (const step of [...story.frame.table.rounds.map((_, at) => `round ${at + 1}`), "vote"])
    await call("run_table", { step });
  await phones[0]({ type: "vote", against: 1 });
  assert.equal((await call("run_table", { step: "without", player: NAMES[1] })).seats[1].presence, "away");
  assert.equal((await call("run_table", { step: "close" })).phase, "over");
});
