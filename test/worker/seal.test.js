// Until a night is over, every byte depends only on the frame, the requests and the clues they opened.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { initialize, post, send, toolCall } from "../support/http.js";
import { japanese } from "../support/japanese.js";
import { LEAKS, PAGE_LEAKS } from "../support/leaks.js";
import { featured, gridOf, rooms, sameAnswer, soloCases } from "../support/library.js";
import { seeded } from "../support/random.js";
import { playAtRandom } from "../support/random-play.js";
import { drawOf } from "../support/rig.js";
import { startServer } from "../support/server.js";
import { framesOn } from "../support/tables.js";

const SCRIPTS = 42;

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
    objections: story.objections?.map((each) => ({
      ...each,
      in: each.in.map(mark),
      say: mark(each.say),
      reply: mark(each.reply),
    })),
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
  // An opened clue keeps its picture. Of the others, those that had one lose it, and the rest gain one.
  const pictureOf = ({ id, version }) => story.art?.clues[version] ?? story.art?.clues[id];
  const clues = story.versions
    .filter((version) => version.in.includes(variant.id))
    .map((each) => [each.id, opened.has(each.version) ? pictureOf(each) : pictureOf(each) ? undefined : noise()]);
  const art = story.art && { ...story.art, clues: Object.fromEntries(clues) };
  // That a case has a translation is on the shelf. None of its sealed words is.
  const translations = story.translations?.map((each) => twinOf(each, each.variants[0], new Set(), answer, random));
  const { frame, spots } = story;
  return { frame, revision: noise(), variants, versions, deductions: [], art, spots, translations };
}

/**
 * An assistant's calls, watched by a page that reads again after each and keeps a socket open. Every third call
 * goes through the page itself, as a browser agent's would.
 */
function watchedNight() {
  const onPage = (body) =>
    send(`${server.origin}/api/play`, { headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  let calls = 0;
  let socket;
  return {
    async send(tool, { game, ...values }) {
      const byAgent = ++calls % 3 === 0;
      const response = await (byAgent
        ? onPage({ game, tool, arguments: values })
        : post(server.url, toolCall(tool, { ...values, game })));
      const result = byAgent ? response.json.result : response.json.result.structuredContent;
      const page = byAgent ? response : await onPage({ game: game ?? result.game });
      socket ??= await framesOn(server, "/api/live", page.json.ticket);
      return { result, response, page, byAgent };
    },
    frames: () => socket.drain(),
  };
}

/** What is sealed in a turn. The ending, and a page that shows it, are rightly different once the night is over. */
function sealedBytes({ tool, result, response, page, byAgent }) {
  if (result.phase !== "over") return [bytesOf(response), bytesOf(page)].join("\n");
  return tool === "hear_ending" ? "" : byAgent ? JSON.stringify(result) : bytesOf(response);
}

/** The first turn whose bytes differ, or else the frames if they do. A right verdict is rightly different. */
async function replay(turns, frames) {
  const night = watchedNight();
  for (const turn of turns) {
    const replayed = !turn.result.correct && { ...turn, ...(await night.send(turn.tool, turn.values)) };
    if (replayed && sealedBytes(replayed) === sealedBytes(turn)) continue;
    const early = await night.frames();
    if (replayed) return `${sealedBytes(turn)}\nbecame\n${sealedBytes(replayed)}`;
    return `${frames}`.startsWith(`${early}`) ? undefined : `${frames}\nbegan as\n${early}`;
  }
  const replayed = await night.frames();
  return `${replayed}` === `${frames}` ? undefined : `${frames}\nbecame\n${replayed}`;
}

/** Runs one random script past the three tests, and returns what each of them found. */
async function inspect(original, seed, leak) {
  const story = marked(original);
  const random = seeded(seed);
  const variant = story.variants[seed % story.variants.length];
  const draw = drawOf(story, variant);
  await rigFor(story, draw, seed, leak);
  const night = watchedNight();
  const { turns, opened } = await playAtRandom(night.send, story, variant, random, CALLS);
  const frames = await night.frames();
  assert.ok(frames.includes("changed"));
  const markers = turns
    .filter(({ result }) => result.phase !== "over")
    .map(sealedBytes)
    .find((bytes) => bytes.includes(MARKER));

  const answer = otherAnswer(story, variant, turns, random) ?? variant.answer;
  // A room's key is its code. Every digit that the script was not told is changed.
  const told = story.versions
    .filter(({ version }) => opened.has(version))
    .map(({ say, note }) => say + note)
    .join();
  const keypad = [..."0123"].map((digit, at) => (told.includes(`{digit${at + 1}}`) ? digit : "9")).join("");
  await rigFor({ ...story, variants: [{ ...variant, answer }] }, draw, seed, leak, keypad);
  const swapped = await replay(turns, frames);

  await rigFor(twinOf(story, variant, opened, answer, random), draw, seed, leak, keypad);
  return { turns, found: { markers, swapped, twin: await replay(turns, frames) } };
}

for (const story of [...soloCases, japanese]) {
  describe(story.frame.title, () => {
    test("random play finds no marker, and gets the same bytes from a swapped key and a scrambled twin", async () => {
      const turns = [];
      for (let seed = 1; seed <= SCRIPTS; seed++) {
        const script = await inspect(story, seed);
        assert.deepEqual(script.found, { markers: undefined, swapped: undefined, twin: undefined }, `seed ${seed}`);
        turns.push(...script.turns);
      }
      const count = (isOne) => turns.filter(isOne).length;
      assert.ok(turns.length >= SCRIPTS * CALLS);
      assert.ok(
        count(({ result }) => result.correct === false || result.codes_left < 10) >= SCRIPTS / 2,
        "too few commits",
      );
      assert.ok(
        count(({ tool, result }) => tool === "restart_case" && result.committed) >= SCRIPTS / 4,
        "too few restarts",
      );
      assert.ok(count(({ result }) => result.refusal === "bad_input") >= SCRIPTS / 2, "too little garbage");
      for (const field of ["narration", "guidance", ...(story.frame.victim ? ["topics", "question", "summary"] : [])])
        assert.ok(count(({ result }) => field in result) >= SCRIPTS, `too few results with ${field}`);
      assert.equal(turns[0].result.language ?? "en", story.frame.language ?? "en");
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
    "the topics leave out the culprit": ["swapped", "twin"],
    "a question is free when the speaker is innocent": ["swapped", "twin"],
    "a wrong verdict grades a part": ["swapped", "twin"],
    "a wrong code says how near it was": ["swapped", "twin"],
    "the page marks the culprit": ["swapped", "twin"],
    "the page counts an unopened clue's letters": ["twin"],
    "the view's notes are in the culprit's order": ["swapped", "twin"],
    "a frame is sent twice when the culprit is questioned": ["swapped", "twin"],
  };
  for (const leak of Object.keys({ ...LEAKS, ...PAGE_LEAKS })) {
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
