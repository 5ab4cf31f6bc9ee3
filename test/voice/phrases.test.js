import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { EMPTY_NOTEBOOK } from "../../worker/engine/notebook.ts";
import { hearPart } from "../../worker/voice/hear/accusation.ts";
import { hearObject } from "../../worker/voice/hear/objects.ts";
import { hearTopic } from "../../worker/voice/hear/topics.ts";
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
}
