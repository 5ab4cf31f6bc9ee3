// `npm run bench:hearing`: the time to hear one phrase, over the test phrases and over noise.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { surroundingsOf } from "../../worker/game/hearing.ts";
import { progressOf } from "../../worker/game/queries.ts";
import { hearObject } from "../../worker/language/en/hear/objects.ts";
import { hearSuspect } from "../../worker/language/en/hear/people.ts";
import { hearTopic } from "../../worker/language/en/hear/topics.ts";
import { english } from "../../worker/language/en/index.ts";
import { hearPart } from "../../worker/language/en/mystery/accusation.ts";
import { rulesOf } from "../support/deciders.js";
import { mysteries } from "../support/library.js";
import { readPhrases } from "../support/phrases.js";
import { seeded } from "../support/random.js";
import { percentile } from "./statistics.js";

const FOLDER = join(import.meta.dirname, "..", "game", "phrases");
const SLOTS = ["suspect", "topic", "place", "item", "method", "motive"];
const ROUNDS = 5;

/** A night played to the end of its hints, when there is the most to tell apart. */
function lateScene(story) {
  const { frame } = story;
  const { kind, start, after } = rulesOf(story);
  for (let state = start; ; ) {
    const step = kind.rules.nextStep(progressOf({ frame, ...state }));
    if (!step) return surroundingsOf({ frame, ...state, language: english });
    state = after(state, { type: "act", action: step.action });
  }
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
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".tsv"))
    .flatMap((file) =>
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
