import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EMPTY_NOTEBOOK } from "../../worker/game/notebook.ts";
import { hearObject } from "../../worker/language/en/hear/objects.ts";
import { hearTopic } from "../../worker/language/en/hear/topics.ts";
import { hearPart } from "../../worker/language/en/mystery/accusation.ts";
import { player } from "../support/http.js";
import { library, mysteries } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { readPhrases, scorePhrases } from "../support/phrases.js";

const inMemory = startInMemory();
inMemory.rig({ draw: [0, 0] });
const FOLDER = join(import.meta.dirname, "phrases");

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".tsv"))) {
  const isCore = file.includes(".core.");
  test(`${file}: at least 95% are right, and ${isCore ? "none is" : "under 1% are"} silently wrong`, async (context) => {
    const story = library.find(({ frame }) => file.startsWith(frame.id));
    const rows = await scorePhrases(() => player(inMemory), story, readPhrases(join(FOLDER, file)));
    const { right = [], asked = [], wrong = [] } = Object.groupBy(rows, ({ verdict }) => verdict);
    context.diagnostic(`${right.length} right, ${asked.length} asked needlessly, ${wrong.length} silently wrong`);
    assert.ok(wrong.length < (isCore ? 1 : 0.01 * rows.length), JSON.stringify(wrong));
    assert.ok(right.length >= 0.95 * rows.length, asked.map(({ phrase }) => phrase).join("; "));
  });
}

for (const { frame } of mysteries) {
  const ids = [...frame.suspects, ...frame.places, ...frame.things, ...frame.topics].map(({ id }) => id);
  const found = { frame, known: new Set(ids), focus: EMPTY_NOTEBOOK.focus, statements: () => [] };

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
