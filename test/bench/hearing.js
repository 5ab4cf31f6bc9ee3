// `npm run bench:hearing`: the time to hear one phrase, over the test phrases and over noise.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { seal } from "../../case/format/rules.ts";
import { decide } from "../../worker/engine/decide.ts";
import { evolve } from "../../worker/engine/evolve.ts";
import { nextStep } from "../../worker/engine/hints.ts";
import { EMPTY_NOTEBOOK } from "../../worker/engine/notebook.ts";
import { hearPart } from "../../worker/voice/hear/accusation.ts";
import { hearObject } from "../../worker/voice/hear/objects.ts";
import { hearSuspect } from "../../worker/voice/hear/people.ts";
import { hearTopic } from "../../worker/voice/hear/topics.ts";
import { mysteries } from "../support/library.js";
import { readPhrases } from "../support/phrases.js";
import { seeded } from "../support/random.js";
import { percentile } from "./statistics.js";

const FOLDER = join(import.meta.dirname, "..", "voice", "phrases");
const SLOTS = ["suspect", "topic", "place", "item", "method", "motive"];
const ROUNDS = 5;

/** A night played to the end of its hints, when there is the most to tell apart. */
function lateScene(story) {
  const { frame } = story;
  const sealed = seal(story, story.variants[0]);
  let notebook = EMPTY_NOTEBOOK;
  for (let step = nextStep({ frame, notebook }); step; step = nextStep({ frame, notebook })) {
    notebook = decide(sealed, notebook, { type: "act", action: step.action }).events.reduce(evolve, notebook);
  }
  return { frame, notebook };
}

function hear(scene, slot, phrase) {
  if (slot === "suspect") return hearSuspect(scene, phrase);
  if (slot === "topic") return hearTopic(scene, phrase, scene.frame.suspects[0].id);
  if (slot === "place" || slot === "item") return hearObject(scene, phrase, slot === "item" ? "thing" : slot);
  return hearPart(scene, slot, phrase);
}

function measure(name, rows) {
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { scene, slot, phrase } of rows) {
      const started = performance.now();
      hear(scene, slot, phrase);
      // The first round only warms up.
      if (round > 0) times.push(performance.now() - started);
    }
  }
  const at = (share) => percentile(times, share).toFixed(3);
  console.log(`${name}: ${rows.length} phrases, median ${at(0.5)} ms, p99 ${at(0.99)} ms`);
}

const random = seeded(1);
const scenes = mysteries.map(lateScene);
const noise = () =>
  Array.from({ length: 200 }, () => random.pick([..."abcdefghijklmnopqrstuvwxyzaeiou      "])).join("");
measure(
  "test phrases",
  readdirSync(FOLDER).flatMap((file) =>
    readPhrases(join(FOLDER, file)).map((row) => ({
      ...row,
      scene: scenes.find(({ frame }) => file.startsWith(frame.id)),
    })),
  ),
);
measure(
  "200 characters of noise",
  scenes.flatMap((scene) =>
    SLOTS.flatMap((slot) => Array.from({ length: 20 }, () => ({ scene, slot, phrase: noise() }))),
  ),
);
