// Until a night is over, every byte depends only on the frame, the requests and the clues they opened.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { initialize, post } from "../support/http.js";
import { LEAKS } from "../support/leaks.js";
import { featured, gridOf, rooms, sameAnswer, soloCases } from "../support/library.js";
import { seeded } from "../support/random.js";
import { playAtRandom } from "../support/random-play.js";
import { drawOf, startServer } from "../support/server.js";

const SCRIPTS = 42;
const SCRIPTS_FOR_THE_OTHERS = 8;
const CALLS = 50;
const NOW = Date.UTC(2099, 0, 1);
const MARKER = "zqsealedqz";

const server = await startServer({ rigged: true });
after(() => server.stop());

let realms = 0;
const rigFor = (story, draw, seed, leak, keypad = "0123") =>
  server.rig({ library: [story], draw, seed, leak, keypad, now: NOW, realm: `${realms++}/` });
const bytesOf = ({ status, headers, text }) => JSON.stringify([status, headers, text]);

function marked(story) {
  const mark = (id) => `${MARKER}${id}`;
  return {
    ...story,
    variants: story.variants.map(({ id, answer, ending }) => ({
      id: mark(id),
      answer,
      ending: ending.map(({ say, note }) => ({ say: mark(say), note: mark(note) })),
    })),
    versions: story.versions.map((version) => ({ ...version, in: version.in.map(mark) })),
    deductions: story.deductions.map((deduction) => ({ ...deduction, because: mark(deduction.because) })),
  };
}

/** An answer unlike the real one in every part, and that the script never tried. */
function otherAnswer(story, { answer }, turns, random) {
  const tried = turns.filter(({ result }) => result.correct === false).map(({ result }) => result.staged);
  const unlike = (each) => Object.keys(answer).every((part) => each[part] !== answer[part]);
  return random.pick(gridOf(story).filter((each) => unlike(each) && !tried.some((wrong) => sameAnswer(wrong, each))));
}

function twinOf(story, variant, opened, answer, random) {
  const noise = () => Array.from({ length: 1 + random.below(40) }, () => random.below(1e6).toString(36)).join(" ");
  const id = noise();
  const versions = story.versions
    .filter((version) => version.in.includes(variant.id))
    .map((version) =>
      opened.has(version.version)
        ? { ...version, in: [id], lieIn: [] }
        : {
            id: version.id,
            version: noise(),
            say: noise(),
            note: noise(),
            finds: [],
            gives: [],
            in: [id],
            lieIn: [],
            breaks: [],
          },
    );
  const variants = [{ id, answer, ending: [{ say: noise(), note: noise() }] }];
  return { frame: story.frame, revision: noise(), variants, versions, deductions: [] };
}

/** The first turn whose bytes differ. A right verdict, and the ending after any, are rightly different. */
async function replay(turns) {
  for (const { tool, message, response, result } of turns) {
    if (result.correct) return undefined;
    const replayed = await post(server.url, message);
    const unsealed = tool === "hear_ending" && result.phase === "over";
    if (!unsealed && bytesOf(replayed) !== bytesOf(response)) return `${response.text}\nbecame\n${replayed.text}`;
  }
  return undefined;
}

/** Runs one random script past the three tests, and returns what each of them found. */
async function inspect(original, seed, leak) {
  const story = marked(original);
  const random = seeded(seed);
  const variant = story.variants[seed % story.variants.length];
  const draw = drawOf(story, variant);
  await rigFor(story, draw, seed, leak);
  const { turns, opened } = await playAtRandom(server, story, variant, random, CALLS);
  const markers = turns.find(({ response, result }) => result.phase !== "over" && response.text.includes(MARKER))
    ?.response.text;

  const answer = otherAnswer(story, variant, turns, random) ?? variant.answer;
  // A room's key is its code. Every digit that the script was not told is changed.
  const told = story.versions
    .filter(({ version }) => opened.has(version))
    .map(({ say, note }) => say + note)
    .join();
  const keypad = [..."0123"].map((digit, at) => (told.includes(`{digit${at + 1}}`) ? digit : "9")).join("");
  await rigFor({ ...story, variants: [{ ...variant, answer }] }, draw, seed, leak, keypad);
  const swapped = await replay(turns);

  await rigFor(twinOf(story, variant, opened, answer, random), draw, seed, leak, keypad);
  return { turns, found: { markers, swapped, twin: await replay(turns) } };
}

for (const story of soloCases) {
  describe(story.frame.title, () => {
    test("random play finds no marker, and gets the same bytes from a swapped key and a scrambled twin", async () => {
      const scripts = story === featured ? SCRIPTS : SCRIPTS_FOR_THE_OTHERS;
      const turns = [];
      for (let seed = 1; seed <= scripts; seed++) {
        const script = await inspect(story, seed);
        assert.deepEqual(script.found, { markers: undefined, swapped: undefined, twin: undefined }, `seed ${seed}`);
        turns.push(...script.turns);
      }
      const count = (isOne) => turns.filter(isOne).length;
      assert.ok(turns.length >= scripts * CALLS);
      assert.ok(
        count(({ result }) => result.correct === false || result.codes_left < 10) >= scripts / 2,
        "too few commits",
      );
      assert.ok(
        count(({ tool, result }) => tool === "restart_case" && result.committed) >= scripts / 4,
        "too few restarts",
      );
      assert.ok(count(({ result }) => result.refusal === "bad_input") >= scripts / 2, "too little garbage");
      assert.ok(count(({ response }) => response.text.includes(MARKER)) > 0, "the markers were never in the ending");
      assert.ok(server.logs.length > 0 && !server.logs.join().includes(MARKER));
    });

    test("no list, resource, prompt or error holds a marker or a clue", async () => {
      await rigFor(marked(story));
      const messages = [
        initialize(),
        ...["tools/list", "resources/list", "resources/templates/list", "prompts/list", "nonsense"].map((method) => ({
          id: 1,
          method,
        })),
        ...["briefing", "ending", "solution", "../variants"].map((path) => ({
          id: 1,
          method: "resources/read",
          params: { uri: `sealed-case://${story.frame.id}/${path}` },
        })),
        { id: 1, method: "prompts/get", params: { name: "play_sealed_case" } },
      ];
      const said = (await Promise.all(messages.map((message) => post(server.url, message))))
        .map(({ text }) => text)
        .join();
      assert.ok(said.includes(JSON.stringify(story.frame.briefing[0].say).slice(1, -1)));
      assert.ok(!said.includes(MARKER));
      assert.deepEqual(
        story.versions.filter(({ note }) => said.includes(note)),
        [],
      );
    });
  });
}

describe("a planted leak is caught", () => {
  const CAUGHT_BY = {
    "the culprit is listed first": ["swapped", "twin"],
    "the ending comes early": ["markers", "twin"],
    "a late hint reads the variant": ["swapped", "twin"],
    "an unopened clue's length shows": ["twin"],
    "a wrong verdict grades a part": ["swapped", "twin"],
    "a wrong code says how near it was": ["swapped", "twin"],
  };
  for (const leak of Object.keys(LEAKS)) {
    test(leak, async () => {
      let missing = CAUGHT_BY[leak];
      for (let seed = 1; seed <= SCRIPTS && missing.length > 0; seed++) {
        const { found } = await inspect(leak.includes("code") ? rooms[0] : featured, seed, leak);
        missing = missing.filter((check) => !found[check]);
      }
      assert.deepEqual(missing, []);
    });
  }
});
