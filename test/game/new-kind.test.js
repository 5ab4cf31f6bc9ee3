import { test } from "node:test";
import { text } from "../../worker/game/arguments.ts";
import { outcomeOf } from "../../worker/game/decide-outcome.ts";
import { drawVariant } from "../../worker/game/draw.ts";
import { KINDS } from "../../worker/game/kinds.ts";
import { afterMove } from "../../worker/game/notebook.ts";
import { nightTool } from "../../worker/game/tool.ts";
import { assertHas } from "../support/assertions.js";
import { player } from "../support/http.js";
import { featured } from "../support/library.js";
import { startInMemory } from "../support/memory.js";

const outcome = (sealed, { notebook }, result) => outcomeOf(sealed, notebook, result);

/** One guess at the culprit, and nothing else. */
const hunch = {
  name: "hunch",
  setUp: ({ variants }, notebook, draw) => ({ variant: drawVariant(variants, draw), state: { notebook } }),
  decide: (sealed, state, { suspect }) => ({
    events: [
      { type: "guessed" },
      { type: "ended", outcome: outcome(sealed, state, suspect === sealed.answer.culprit ? "solved" : "lost") },
    ],
  }),
  evolve: ({ notebook }) => ({ notebook: afterMove(notebook) }),
  outcome,
  safeguards: { guessed: { key: "night" } },
  tools: [
    nightTool({
      name: "guess",
      input: { suspect: text("Who.") },
      output: {},
      run(game, { suspect }) {
        game.play({ type: "guess", suspect });
        return { speech: game.scene.notebook.outcome.result };
      },
    }),
  ],
  budget: () => ({ questions: 0, accusations: 1 }),
  score: ({ notebook }) => (notebook.outcome ? 7 : null),
  choices: ({ frame }) =>
    frame.suspects.map(({ id, name }) => ({ label: name, tool: "guess", arguments: { suspect: id } })),
  opening: () => ({ speech: "Guess." }),
  progress: () => "Still guessing.",
  help: () => "Just guess.",
  ending: (_, { answer }) => ({ answer: answer.culprit, results: [], fields: {} }),
};

const story = {
  ...structuredClone(featured),
  frame: { ...featured.frame, id: "a-hunch", title: "A Hunch", kind: "hunch" },
};
const server = startInMemory({ cases: [story, featured], kinds: [...KINDS, hunch] });
server.rig({ draw: [0, 0] });
const { culprit } = story.variants[0].answer;

test("it is started, helped, won, ended, recorded, restarted and given up through the shared tools", async () => {
  const call = player(server);
  const { choice_calls } = await call("start_case");
  assertHas(await call("get_help"), { speech: "Just guess." });
  assertHas(await call("get_progress"), { speech: "Still guessing.", accusations_left: 1 });
  const right = choice_calls.find((each) => each.arguments.suspect === culprit);
  assertHas(await call(right.tool, right.arguments), { speech: "solved", phase: "over" });
  assertHas(await call("hear_ending"), { ending: story.variants[0].ending[0].say });
  assertHas(await call("get_record"), { record: [{ case: "a-hunch", played: 1, solved: 1, best_score: 7 }] });
  assertHas(await call("restart_case"), { committed: true, kind: "hunch" });
  await call("give_up");
  assertHas(await call("give_up", { confirmed: true }), { phase: "over" });
});

test("its tool and the other kinds' tools decline in each other's nights", async () => {
  const call = player(server);
  await call("start_case");
  for (const tool of ["search_location", "accuse", "run_table"])
    assertHas(await call(tool), { refusal: "not_allowed" });
  await call("start_case", { case: featured.frame.id });
  assertHas(await call("guess", { suspect: culprit }), { refusal: "not_allowed" });
});

test("its tool knows nothing of the page's key, and is stopped without it all the same", async () => {
  const { game } = await server.callTool("start_case", {}, { key: "the browser's" });
  assertHas(await server.callTool("guess", { game, suspect: culprit }), {
    refusal: "confirm_on_screen",
    phase: "investigation",
  });
});
