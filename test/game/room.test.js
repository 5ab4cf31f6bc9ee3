// Every escape room.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { hearCode } from "../../worker/language/en/room/digits.ts";
import { player } from "../support/http.js";
import { featured, rooms } from "../support/library.js";
import { startGame } from "../support/memory.js";
import { codeIn, routesOut } from "../support/rooms.js";
import { callFor } from "../support/walker.js";

const server = await startGame();
after(() => server.stop());

const NOW = Date.UTC(2099, 0, 1);
const MINUTE = 60_000;
const CODE = "0482";

for (const story of rooms) {
  const { frame } = story;
  const routes = routesOut(story);
  const [shortcut, chain] = [routes[0], routes.at(-1)];
  const inView = frame.things.filter((thing) => thing.inView).map(({ id }) => id);
  const futile = inView.flatMap((item) => inView.map((target) => ["use_item", { item, target }]));

  async function night(steps = [], rig = { keypad: CODE }) {
    await server.rig({ now: NOW, ...rig });
    const call = player(server);
    await call("start_case", { case: frame.id });
    for (const step of steps) assert.equal((await call(...step)).ok, true, JSON.stringify(step));
    return call;
  }
  const along = (route) => route.map((action) => callFor(action));

  describe(frame.title, () => {
    for (const [name, route] of Object.entries({ "the full chain": chain, "the shortcut": shortcut })) {
      test(`is escaped by ${name}, with a code read from the clues`, async () => {
        const call = await night(along(route), {});
        const { evidence, inventory } = await call("review_notes");
        const code = codeIn(story, evidence);
        assert.ok(inventory.length > 0);
        const out = await call("enter_code", { code });
        assert.deepEqual(
          [out.escaped, out.phase, out.score],
          [true, "over", 1000 - 10 * (route.length + 1) + 5 * frame.minutes],
        );
        assert.deepEqual(await call("enter_code", { code }), out);
        assert.equal((await call("hear_ending")).code, code);
      });

      test(`${name} learns each digit by a step of its own, and the last digit last`, async () => {
        const call = await night();
        const learned = [];
        let code;
        for (const step of along(route)) {
          assert.equal((await call(...step)).new_to_you, true, JSON.stringify(step));
          code = codeIn(story, (await call("review_notes")).evidence);
          learned.push(code.replaceAll("?", "").length);
        }
        assert.deepEqual([[...new Set(learned)], learned.at(-2), code], [[0, 1, 2, 3, 4], 3, CODE]);
      });
    }

    test("the chain has five steps or more, the shortcut is par, and each night has its own code", async () => {
      assert.ok(chain.length >= 5 && shortcut.length < chain.length);
      assert.equal(frame.par, shortcut.length + 1);
      const call = await night([], {});
      const codes = new Set();
      for (let nights = 0; nights < 8; nights++) {
        await call("give_up");
        await call("give_up", { confirmed: true });
        codes.add((await call("hear_ending")).code);
        await call("restart_case");
      }
      assert.ok(codes.size >= 6);
    });

    test("a failed attempt is answered in character and charged once; a misheard one and looking around are free", async () => {
      const call = await night();
      for (const [step, ok, score] of [
        [["search_location"], true, 1000],
        [futile[1], true, 990],
        [["take_item", { item: inView[0] }], true, 980],
        [futile[1], true, 980],
        [["take_item", { item: "the zeppelin" }], false, 980],
        [["enter_code", { code: "one two three" }], false, 980],
        [["enter_code", { code: 1111 }], true, 970],
        [["accuse", { culprit: "you" }], false, 970],
        [["enter_code", { code: "eleven eleven" }], true, 970],
      ]) {
        const result = await call(...step);
        assert.deepEqual([result.ok, (await call("get_progress")).score], [ok, score], result.speech);
        if (ok && step[0].endsWith("_item"))
          assert.ok(Object.values(frame.failures).flat().includes(result.description));
      }
    });

    test("a thing that is lying there is picked up by being used, at the price of both actions", async () => {
      const [take, use] = ["take", "use"].map((verb) => shortcut.findIndex((action) => action.verb === verb));
      const call = await night(along(shortcut.slice(0, use).filter((_, at) => at !== take)));
      const before = await call("get_progress");
      const used = await call(...callFor(shortcut[use]));
      assert.deepEqual(
        [used.new_to_you, used.inventory.length - before.inventory.length, before.score - used.score],
        [true, 1, 20],
      );
      assert.match(used.narration, /^You pick up /);
    });

    test("the tenth different wrong code jams the keypad, after a warning", async () => {
      const call = await night();
      const replies = [];
      for (const last of "01234567880") replies.push(await call("enter_code", { code: `999${last}` }));
      assert.deepEqual(
        replies.map(({ codes_left }) => codes_left),
        [9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1],
      );
      assert.deepEqual(replies.map(({ speech }) => speech.includes("jam")).indexOf(true), 6);
      const lost = await call("enter_code", { code: "9999" });
      assert.deepEqual([lost.phase, lost.escaped, lost.score], ["over", false, 0]);
      assert.equal((await call("enter_code", { code: CODE })).refusal, "wrong_phase");
    });

    test("there are three hints, each for the next step, and the same one again is free", async () => {
      const call = await night();
      for (const taken of [1, 2, 3]) {
        await call("get_hint");
        const { next } = await call("get_hint", { level: 3 });
        const result = await call(next.tool, next.arguments);
        assert.deepEqual([result.new_to_you, result.score], [true, 1000 - 110 * taken]);
      }
      assert.equal((await call("get_hint")).refusal, "not_allowed");
    });

    test("each whole minute to spare adds five, and the title turns after ten and twenty actions", async () => {
      const limit = frame.minutes * MINUTE;
      for (const [actions, taken, bonus, rank] of [
        [10, 1, frame.minutes - 1, "Escape Artist"],
        [11, limit - MINUTE, 1, "Locksmith"],
        [20, limit - MINUTE + 1, 0, "Locksmith"],
        [21, limit + 9 * MINUTE, 0, "Last One Out"],
      ]) {
        const call = await night(futile.slice(0, actions - 1));
        await server.adjust({ now: NOW + taken });
        const out = await call("enter_code", { code: Number(CODE) });
        assert.deepEqual([out.score, out.rank], [1000 - 10 * actions + 5 * bonus, rank]);
      }
    });
  });
}

test("Lost Property's long way is twice its shortcut, and the train is heard to arrive along it", async () => {
  const story = rooms.find(({ frame }) => frame.id === "lost-property");
  const [shortcut, chain, ...others] = routesOut(story);
  assert.deepEqual([others, story.frame.par <= 10, chain.length >= 2 * shortcut.length], [[], true, true]);
  const call = player(server);
  await call("start_case", { case: story.frame.id });
  for (const action of chain) await call(...callFor(action));
  const train = (await call("review_notes")).evidence.filter((note) => note.startsWith("The last train"));
  assert.ok(train.length >= 4);
  assert.match(train.at(-1), /at the platform/);
});

test("a verb sent as the place or the target counts as none", async () => {
  const call = player(server);
  await call("start_case", { case: "lost-property" });
  assert.equal((await call("search_location", { place: "look around" })).new_to_you, true);
  for (const item of ["desk", "notepad", "stove"]) await call("examine_evidence", { item });
  await call("use_item", { item: "burnt stick", target: "notepad" });
  await call("examine_evidence", { item: "clock" });
  await call("use_item", { item: "burnt stick", target: "my face" });
  const worn = await call("use_item", { item: "spectacles", target: "put them on", whole: true });
  assert.match(worn.narration, /You hook the spectacles over your ears/);
  await call("start_case", { case: featured.frame.id });
  assert.equal((await call("search_location", { place: "have a look round" })).ok, true);
});

test("in a mystery, the room's tools answer in character for free", async () => {
  const call = player(server);
  await call("start_case");
  for (const tool of ["take_item", "use_item", "enter_code"])
    assert.equal((await call(tool, { item: "it", code: "1234" })).ok, true);
  assert.deepEqual(
    [(await call("start_case")).resumed, (await call("get_progress")).questions_left],
    [false, featured.frame.questions],
  );
});

test("a code is heard as people say it, or not at all", () => {
  const heard = [
    "4 7 1 9",
    "it's four, seven, one, nine",
    "forty-seven nineteen",
    "double oh one two",
    "twenty twenty",
    "for to won ate",
    "go to 1234",
    "123",
    "12345",
    "one thousand two three four",
  ].map(hearCode);
  assert.deepEqual(heard, ["4719", "4719", "4719", "0012", "2020", "4218", "1234", undefined, undefined, undefined]);
});
