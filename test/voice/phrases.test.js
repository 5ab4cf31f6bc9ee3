import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as fc from "fast-check";
import { EMPTY_NOTEBOOK } from "../../worker/engine/notebook.ts";
import { hearPart } from "../../worker/voice/hear/accusation.ts";
import { hearObject } from "../../worker/voice/hear/objects.ts";
import { hearTopic } from "../../worker/voice/hear/topics.ts";
import { BLANK_MEMORY } from "../../worker/voice/router/memory.ts";
import { route } from "../../worker/voice/router/route.ts";
import { player } from "../support/http.js";
import { library, mysteries } from "../support/library.js";
import { playerInMemory } from "../support/memory.js";
import { readPhrases, scorePhrases } from "../support/phrases.js";
import { startServer } from "../support/server.js";

const server = await startServer();
after(() => server.stop());

const FOLDER = join(import.meta.dirname, "phrases");

for (const file of readdirSync(FOLDER)) {
  const isCore = file.includes(".core.");
  test(`${file}: at least 95% are right, and ${isCore ? "none is" : "under 1% are"} silently wrong`, async (context) => {
    const story = library.find(({ frame }) => file.startsWith(frame.id));
    const rows = await scorePhrases(
      isCore ? () => player(server) : () => playerInMemory(library, "code", () => 0),
      story,
      readPhrases(join(FOLDER, file)),
    );
    const { right = [], asked = [], wrong = [] } = Object.groupBy(rows, ({ verdict }) => verdict);
    context.diagnostic(`${right.length} right, ${asked.length} asked needlessly, ${wrong.length} silently wrong`);
    assert.ok(wrong.length < (isCore ? 1 : 0.01 * rows.length), JSON.stringify(wrong));
    assert.ok(right.length >= 0.95 * rows.length, asked.map(({ phrase }) => phrase).join("; "));
  });
}

for (const { frame } of mysteries) {
  const everything = {
    id: "all",
    version: "all",
    say: "",
    note: "",
    breaks: [],
    gives: [],
    finds: [...frame.things, ...frame.topics].map(({ id }) => id),
  };
  const found = {
    frame: { ...frame, leads: [{ id: "all", when: [], needs: [], called: [] }] },
    notebook: { ...EMPTY_NOTEBOOK, clues: [everything] },
  };

  test(`${frame.title}: every name its author listed is heard as meant`, () => {
    const sets = [
      [frame.suspects, (words) => hearPart(found, "culprit", words)],
      [frame.places, (words) => hearObject(found, words, "place")],
      [frame.things, (words) => hearObject(found, words, "thing")],
      [[...frame.things, ...frame.topics], (words) => hearTopic(found, words, frame.suspects[0].id)],
      [frame.methods, (words) => hearPart(found, "method", words)],
      [frame.motives, (words) => hearPart(found, "motive", words)],
    ];
    const missed = sets.flatMap(([entries, hear]) =>
      entries.flatMap(({ id, name, label = name, called }) =>
        [label.toUpperCase(), ...called].filter((words) => hear(words).id !== id),
      ),
    );
    assert.deepEqual(missed, []);
  });

  test(`${frame.title}: no phrase throws, or is heard as something undiscovered`, () => {
    const scene = { frame, notebook: EMPTY_NOTEBOOK };
    const hidden = [...frame.things, ...frame.topics].filter(({ inView }) => !inView);
    const word = fc.oneof(
      fc.string({ unit: "grapheme", maxLength: 8 }),
      fc.constantFrom(
        ...hidden.flatMap(({ id, called }) => [id, ...called]),
        ...frame.suspects.map(({ name }) => name),
      ),
      fc.constantFrom(
        "not",
        "no wait",
        "her",
        "the other",
        "next to",
        "'s",
        ",",
        "and",
        "what",
        "said",
        "where",
        "(",
        "\\",
        "ask",
        "it was",
      ),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 12 }), (words) => {
        const phrase = words.join(" ");
        route(phrase, BLANK_MEMORY);
        const heard = [hearObject(scene, phrase, "thing"), hearTopic(scene, phrase, frame.suspects[0].id, true)];
        for (const part of ["culprit", "method", "motive"]) hearPart(scene, part, phrase);
        const ids = heard.flatMap(({ id, near = [] }) => [id, ...near.map((each) => each.id)]);
        assert.ok(!hidden.some(({ id }) => ids.includes(id)));
      }),
      { seed: 4, numRuns: 600 },
    );
  });
}
