// Whatever is played, everything the game says can be said aloud.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inWords } from "../../worker/language/en/aloud.ts";
import { allParts, win } from "../support/detective.js";
import { player } from "../support/http.js";
import { library, mysteries, soloCases } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { seeded } from "../support/random.js";
import { playAtRandom } from "../support/random-play.js";
import { drawOf } from "../support/rig.js";
import { assertSpeakable } from "../support/speakable.js";

const server = startInMemory();

for (const story of soloCases) {
  test(`${story.frame.title}: random play keeps every reply within the limits, and names no sealed id`, async () => {
    const sealedIds = story.versions.flatMap(({ id, version }) => [`"${id}"`, `"${version}"`]);
    for (let seed = 100; seed < 112; seed++) {
      const variant = story.variants[seed % story.variants.length];
      await server.rig({ draw: drawOf(story, variant) });
      const { turns } = await playAtRandom(
        async (tool, values) => ({ result: await server.callTool(tool, values) }),
        story,
        variant,
        seeded(seed),
        80,
      );
      for (const { tool, result } of turns) {
        assertSpeakable(tool, result);
        const values = JSON.stringify(Object.values(result));
        assert.deepEqual(
          sealedIds.filter((id) => values.includes(id)),
          [],
        );
      }
    }
  });
}

for (const story of mysteries) {
  test(`${story.frame.title}: so do the recap after every step, the notes and each ending`, async () => {
    for (const variant of story.variants) {
      await server.rig({ draw: drawOf(story, variant) });
      const plain = player(server);
      const call = async (tool, values) => {
        const result = await plain(tool, values);
        assertSpeakable(tool, result);
        if (result.new_to_you) assertSpeakable("start_case", await plain("start_case"));
        return result;
      };
      await win(call, story);
      for (const tool of ["review_notes", "hear_ending", "get_accusation_options", "list_cases"])
        await allParts(call, tool);
    }
  });
}

test("the same calls get the same words, and the words vary over a night", async () => {
  const [story] = mysteries;
  const nights = [];
  for (const _ of [1, 2]) {
    await server.rig({ draw: [0, 0] });
    const call = player(server);
    await call("start_case", { case: story.frame.id });
    const speeches = [];
    for (const { id } of story.frame.places) speeches.push((await call("search_location", { place: id })).speech);
    nights.push(speeches);
  }
  assert.deepEqual(nights[0], nights[1]);
  assert.ok(new Set(nights[0].map((speech) => speech.split(" ")[1])).size > 1);
});

test("every case is found by its title, its id and each thing a player might call it", async () => {
  const call = player(server);
  for (const { frame } of library) {
    for (const name of [frame.title, frame.id, `um, ${frame.title.toLowerCase()} please`, ...frame.called]) {
      assert.equal((await call("start_case", { case: name })).case, frame.id, name);
    }
  }
});

test("numbers are said as people say them", () => {
  assert.deepEqual([0, 12, 40, 45, 100, 905, 1000, 1015, 1270].map(inWords), [
    ...["no", "twelve", "forty", "forty-five", "one hundred", "nine hundred and five"],
    ...["one thousand", "one thousand and fifteen", "one thousand two hundred and seventy"],
  ]);
});
