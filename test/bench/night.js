// One night's calls, in a player's words. Every server is sent the same ones.
import { player, post, toolCall } from "../support/http.js";
import { featured } from "../support/library.js";
import { startInMemory } from "../support/memory.js";

const { frame, variants } = featured;
const entries = [
  ...frame.suspects,
  ...frame.places,
  ...frame.things,
  ...frame.topics,
  ...frame.methods,
  ...frame.motives,
];

/** Not an id or an exact label, which would skip the hearing. */
function spoken(values) {
  const say = (id) => {
    const entry = entries.find((each) => each.id === id);
    return entry ? `um, ${entry.role ?? entry.label} please` : id;
  };
  return Object.fromEntries(Object.entries(values).map(([name, id]) => [name, say(id)]));
}

async function record() {
  const server = startInMemory({ cases: [featured] });
  server.rig({ draw: [0, 0] });
  const call = player(server);
  await call("start_case", {});
  const calls = frame.briefing.map((_, index) => ["start_case", { part: index + 1 }]);
  for (;;) {
    const { next } = await call("get_hint", { level: 3 });
    await call(next.tool, next.arguments);
    calls.push([next.tool, spoken(next.arguments)]);
    if (calls.length % 10 === 0) calls.push(["review_notes", {}], ["get_hint", {}]);
    if (next.tool === "get_accusation_options") break;
  }
  const twoSteps = (tool, values) => [
    [tool, values],
    [tool, { confirmed: true }],
  ];
  // The accusation is right on one draw in six. On the others the player gives up.
  const closing = [...twoSteps("accuse", spoken(variants[0].answer)), ...twoSteps("give_up", {})];
  return [...calls, ...closing, ...variants[0].ending.map((_, index) => ["hear_ending", { part: index + 1 }])];
}

export const NIGHT = await record();

const HEADERS = { accept: "application/json, text/event-stream" };

/** Makes one call, and returns its result with the milliseconds that it took. */
export async function timedCall(url, game, [tool, values]) {
  const started = performance.now();
  const response = await post(url, toolCall(tool, { ...values, game }), HEADERS);
  const time = performance.now() - started;
  return { time, result: response.json.result.structuredContent };
}

/** Plays the night. A server that refused its calls would look fast, so that is an error. */
export async function playNight(url, calls = NIGHT) {
  const times = [];
  let game;
  let refused = 0;
  for (const call of calls) {
    const { time, result } = await timedCall(url, game, call);
    game ??= result.game;
    refused += Number(!result.ok);
    times.push(time);
  }
  if (refused > calls.length / 5) throw new Error(`${refused} of ${calls.length} calls were refused.`);
  return { game, opening: times[0], times: times.slice(1) };
}
