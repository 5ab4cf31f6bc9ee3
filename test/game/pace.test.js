// How long each built-in night is, for a player who follows the hints and hears only narration.
import assert from "node:assert/strict";
import { test } from "node:test";
import { countWords } from "../../case/format/words.ts";
import { allParts, commit, winShowdown } from "../support/detective.js";
import { player } from "../support/http.js";
import { mysteries, soloCases } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { proofs } from "../support/proofs.js";
import { drawOf } from "../support/rig.js";
import { assertSpeakable } from "../support/speakable.js";

const MOST_CALLS = { "prize-marrow": 25, "lantern-room": 40, "dead-air": 50 };
const server = startInMemory();

async function hintedNight(story, variant) {
  await server.rig({ draw: drawOf(story, variant) });
  const plain = player(server);
  const turns = [];
  const call = async (tool, values) => {
    const result = await plain(tool, values);
    assertSpeakable(tool, result);
    if (tool !== "get_hint") turns.push({ tool, ...result });
    return result;
  };
  await allParts(call, "start_case", { case: story.frame.id });
  for (;;) {
    const { next } = await call("get_hint", { level: 3 });
    if (next.tool === "get_accusation_options") break;
    await allParts(call, next.tool, next.arguments);
  }
  await winShowdown(call, await commit(call, variant.answer));
  await allParts(call, "hear_ending");
  return turns;
}

for (const story of mysteries) {
  const { id, title } = story.frame;
  test(`${title}: every variant has an event and a showdown, in ${MOST_CALLS[id]} calls, with under 450 words before a question`, async (context) => {
    const [calls, words] = [[], []];
    for (const variant of story.variants) {
      const turns = await hintedNight(story, variant);
      assert.ok(turns.some(({ event }) => event) && turns.some(({ honour }) => honour), variant.id);
      const before = turns.slice(
        0,
        turns.findIndex(({ suspect_id }) => suspect_id),
      );
      calls.push(turns.length);
      words.push(countWords(before.map(({ narration }) => narration).join(" ")));
    }
    context.diagnostic(`${Math.max(...calls)} calls, ${Math.max(...words)} words`);
    assert.ok(Math.max(...calls) <= MOST_CALLS[id] && Math.max(...words) < 450, `${calls} calls, ${words} words`);
    assert.equal(proofs.get(id).length.calls, Math.max(...calls));
  });

  test(`${title}: somebody lies a second time`, () => {
    const liars = story.frame.leads
      .filter((lead) => story.versions.some((version) => version.id === lead.id && version.lieIn.length > 0))
      .map(({ when, event }) => event?.by ?? when[0].suspect);
    assert.ok(new Set(liars).size < liars.length);
  });
}

for (const { frame } of soloCases) {
  test(`${frame.title}: the briefing has at most 150 words`, () =>
    assert.ok(countWords(frame.briefing.map(({ say }) => say).join(" ")) <= 150));
}
