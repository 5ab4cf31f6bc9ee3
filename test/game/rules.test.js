// The rules in detail, on the starter case, whose text is no secret.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { toolsOf } from "../../worker/game/catalogue.ts";
import { KINDS } from "../../worker/game/kinds.ts";
import { assertHas } from "../support/assertions.js";
import { allParts, commit } from "../support/detective.js";
import { player } from "../support/http.js";
import { startGame } from "../support/memory.js";
import { templateWith } from "../support/template.js";

const CLOSER_LOOK = `clues:
  pockets: {when: examine body, needs: lifeboat_found, say: A tin of tobacco., note: Vale had a tin., finds: tin}
  tin_examined: {when: examine tin, say: It is foreign., note: The tin is foreign.}
  denial: {when: show purser_admits to engineer, say: He was drunk., note: Quill says Mabbott was drunk.}
`;
const cases = [
  buildCase(
    templateWith(
      ["clues.yaml", "clues:\n", CLOSER_LOOK],
      ["case.yaml", "things:\n", "things:\n  tin: {label: the tin}\n"],
    ),
  ),
  buildCase(
    templateWith([
      "case.yaml",
      "id: last-ferry\ntitle: The Last Ferry\ncalled: [the ferry one]",
      "id: strict\ntitle: Strict\naccusations: 1\nending_for: winners",
    ]),
  ),
];
const server = await startGame({ cases });
after(() => server.stop());

const NOW = Date.UTC(2099, 0, 1);
const RIGHT = { culprit: "deckhand", method: "push", motive: "smuggling" };
const WRONG = { ...RIGHT, culprit: "purser" };
const YES = { confirmed: true };

const ask = (suspect, topic) => ["question_suspect", { suspect, topic }];
const show = (suspect, item) => ["present_evidence", { suspect, item }];
const search = (place) => ["search_location", { place }];
const examine = (item) => ["examine_evidence", { item }];
const LOOKS = [search("bridge"), search("saloon"), examine("body"), examine("logbook"), examine("receipt")];
const PROOF = [
  ...LOOKS,
  ask("purser", "alibi"),
  show("purser", "receipt"),
  show("deckhand", "logbook"),
  ask("engineer", "alibi"),
];

async function night(steps = [], name = "last-ferry") {
  await server.rig({ draw: [0, 0], now: NOW });
  const call = player(server);
  await call("start_case", { case: name });
  for (const step of steps) assert.equal((await call(...step)).ok, true, JSON.stringify(step));
  return call;
}

async function assertRefused(call, step, refusal) {
  const before = await server.rows(call.game);
  const result = await call(...step);
  assertHas(result, { ok: false, refusal });
  assert.deepEqual(await server.rows(call.game), before);
  return result;
}

describe("finding the game", () => {
  test("with no game, only start_case, unlock_case, list_cases and get_help answer", async () => {
    for (const name of [...toolsOf(KINDS).keys()].filter((each) => !["start_case", "unlock_case"].includes(each))) {
      const answers = ["list_cases", "get_help"].includes(name);
      assertHas(await player(server)(name), {
        ok: answers,
        refusal: answers ? undefined : "no_game",
        game: undefined,
        phase: "briefing",
      });
    }
  });

  test("start_case gives the briefing until the first move, then a recap, and never draws again", async () => {
    const call = await night();
    const first = await call("start_case");
    assertHas(first, { resumed: false, briefing: cases[0].frame.briefing[0].say, phase: "investigation" });
    assert.match(first.speech, /game code/);
    await call(...ask("purser", "alibi"));
    const recap = await call("start_case");
    assertHas(recap, { resumed: true, questions_left: 5, reminder: undefined });
    for (const words of [recap.speech, recap.briefing])
      assert.match(words, /slept in his bunk(?=.*search the bridge)(?=.*five questions and two accusations)/);
    assert.equal((await call("review_notes", { about: "the briefing" })).briefing, first.briefing);
    await commit(call, RIGHT);
    assert.match((await call("start_case")).speech, /^You solved/);
  });

  test("each case keeps its own night, and changing case lets a read-back lapse", async () => {
    const call = await night([ask("purser", "alibi"), ["accuse", RIGHT]]);
    assertHas(await call("start_case", { case: "strict" }), { questions_left: 6, resumed: false });
    assertHas(await call("start_case"), { case: "strict" });
    assertHas(await call("start_case", { case: "the ferry one" }), { questions_left: 5, resumed: true });
    await assertRefused(call, ["accuse", YES], "not_read_back");
  });
});

describe("arguments", () => {
  test("omitted, null, empty and the word null all get a spoken question", async () => {
    const call = await night();
    for (const item of [undefined, null, "", " ", "null"])
      assertHas(await assertRefused(call, examine(item), "missing"), { asking: "item", choices: ["the body"] });

    assertHas(await call("search_location"), { ok: true, choices: ["the bridge", "the saloon"] });
  });
});

describe("investigating", () => {
  test("an undiscovered thing gets the same reply as an unknown one, until a search finds it", async () => {
    const call = await night();
    for (const step of [examine, (item) => ask("purser", item), (item) => show("purser", item)]) {
      assert.deepEqual(await assertRefused(call, step("receipt"), "not_understood"), await call(...step("zeppelin")));
    }
    assertHas(await call(...search("the lounge")), {
      location: "saloon",
      items: [{ id: "receipt", label: "the receipt", examined: false }],
    });
    assertHas(await call(...examine("the slip")), { item: "receipt", new_to_you: true });
    assertHas(await call(...examine("the slip")), { item: "receipt", new_to_you: false });
    assert.equal((await call(...search("saloon"))).items[0].examined, true);
    assertHas(await call("get_progress"), { questions_left: 6, score: null, staged_accusation: null });
  });

  test("a question costs one, only when it puts something that matters in the notebook", async () => {
    const call = await night(LOOKS);
    for (const [step, left] of [
      [ask("purser", "alibi"), 5],
      [ask("engineer", "logbook"), 5],
      [ask("purser", "where he was"), 5],
      [show("engineer", "logbook"), 5],
      [ask("purser", "victim"), 5],
      [ask("purser", "did you kill him?"), 5],
      [show("deckhand", "the log"), 4],
    ]) {
      assertHas(await call(...step), { ok: true, questions_left: left });
    }
  });

  test("evidence shown too soon is free, and breaks the lie later", async () => {
    const call = await night(LOOKS);
    const early = await call(...show("purser", "receipt"));
    assertHas(early, { questions_left: 6, said: "A receipt. What of it? You have not even asked where I was." });
    await call(...ask("purser", "alibi"));
    assertHas(await call(...show("purser", "receipt")), { questions_left: 4, new_to_you: true });
    assertHas(await call(...ask("purser", "alibi")), { said: "I said I was asleep. You know better now." });
    assertHas(await call(...show("engineer", "what Mabbott said about the receipt")), {
      said: "He was drunk.",
      questions_left: 3,
    });
  });

  test("an answer unlocks a closer look, which finds a thing; two clues at once come in parts", async () => {
    const later = await night([...LOOKS, show("deckhand", "logbook")]);
    for (const fresh of [true, false])
      assertHas(await later(...examine("body")), { description: "A tin of tobacco.", more: false, new_to_you: fresh });
    assertHas(await later(...examine("tin")), { description: "It is foreign." });
    const atOnce = await night([search("bridge"), show("deckhand", "logbook")]);
    assert.deepEqual(
      (await allParts(atOnce, ...examine("body"))).map(({ more }) => more),
      [true, false],
    );
    await assertRefused(atOnce, ["examine_evidence", { item: "body", part: 3 }], "not_allowed");
  });

  test("a later part of something not yet asked is refused, however many clues it has", async () => {
    const call = await night([search("bridge"), show("deckhand", "logbook")]);
    await assertRefused(call, ["examine_evidence", { item: "body", part: 2 }], "not_allowed");
  });

  test("with no questions left, old answers and looks are still free, and hints ask for no more", async () => {
    const six = ["purser", "engineer", "deckhand"].flatMap((suspect) => [
      ask(suspect, "alibi"),
      ask(suspect, "victim"),
    ]);
    const call = await night([...six, ask("purser", "deckhand"), ...LOOKS]);
    for (const step of [ask("purser", "engineer"), show("deckhand", "logbook")])
      await assertRefused(call, step, "no_questions_left");
    for (const step of [show("engineer", "body"), ask("engineer", "are you all right?")])
      assertHas(await call(...step), { ok: true, questions_left: 0 });
    assert.doesNotMatch((await call("get_progress")).speech, /question someone/i);
    assert.match((await call("get_hint")).speech, /^Your questions are spent, .* make your accusation/);
    assertHas(await call(...six[0]), { ok: true, questions_left: 0 });
    assert.equal((await call("get_hint", { level: 3 })).next.tool, "get_accusation_options");
  });

  test("the notes are spoken whole, or on one person or thing", async () => {
    const call = await night(PROOF);
    const parts = await allParts(call, "review_notes");
    const spoken = parts.map(({ speech }) => speech).join(" ");
    assert.deepEqual([parts[0].evidence.length, parts[0].testimony.length], [5, 4]);
    assert.ok([...parts[0].evidence, ...parts[0].testimony].every((note) => spoken.includes(note.slice(0, -1))));
    const { evidence, testimony } = await call("review_notes", { about: "the mechanic" });
    assert.deepEqual([evidence.length, testimony.length], [1, 1]);
    assert.ok([...evidence, ...testimony].every((note) => note.includes("Quill")));
  });

  test("hints grow from a nudge to the exact call, free steps first", async () => {
    const call = await night();
    assertHas(await call("get_hint", { level: 3 }), {
      next: { tool: "search_location", arguments: { place: "bridge" } },
    });
    for (const step of LOOKS) await call(...step);
    assertHas(await call("get_hint"), {
      level: 1,
      hint: "Somebody had a fine view of the ladder tonight.",
      next: undefined,
    });
    assertHas(await call("get_hint", { level: 2 }), { hint: "Find out where the purser says he was." });
    assertHas(await call("get_hint"), { level: 2 });
    assertHas(await call("get_hint", { level: 3 }), {
      next: { tool: "question_suspect", arguments: { suspect: "purser", topic: "alibi" } },
    });
  });
});

describe("accusing", () => {
  test("parts are asked for in turn, stay through other moves, and change one at a time", async () => {
    const call = await night();
    await assertRefused(call, ["accuse", {}], "missing");
    assertHas(await call("accuse", { culprit: "the purser" }), { ok: true, asking: "method" });
    await call(...search("bridge"));
    await assertRefused(call, ["accuse", { culprit: "Quill", method: "witchcraft" }], "not_understood");
    assertHas(await call("accuse", { method: "he shoved him" }), { asking: "motive" });
    await assertRefused(call, ["accuse", YES], "not_read_back");
    assertHas(await call("accuse", { motive: "the tobacco" }), { staged: WRONG, committed: false });
    assertHas(await call("accuse", { culprit: "Sunday" }), { staged: RIGHT });
    assertHas(await call("get_progress"), { staged_accusation: RIGHT });
    assertHas(await call("accuse", YES), { committed: true, correct: true, accusations_left: 1 });
  });

  test("a yes without the same read-back stages nothing, however often it is sent", async () => {
    const call = await night();
    for (let tries = 0; tries < 2; tries++)
      await assertRefused(call, ["accuse", { ...RIGHT, ...YES }], "not_read_back");
    await call("accuse", WRONG);
    await assertRefused(call, ["accuse", { ...RIGHT, ...YES }], "not_read_back");
    for (const tool of ["give_up", "restart_case"]) await assertRefused(call, [tool, YES], "not_read_back");
    await call("withdraw_accusation");
    assertHas(await call("get_progress"), { staged_accusation: null });
    await assertRefused(call, ["accuse", YES], "not_read_back");
  });

  for (const step of [
    ["accuse", RIGHT],
    ["give_up", {}],
    ["restart_case", {}],
  ]) {
    test(`the read-back of ${step[0]} lapses after five minutes, at a move or at a no, but not at a read`, async () => {
      const call = await night([search("bridge")]);
      for (const lapse of [
        () => call(...search("saloon")),
        () => call("get_hint"),
        () => call("withdraw_accusation"),
        () => server.adjust({ now: NOW + 300_001 }),
      ]) {
        await call(...step);
        await lapse();
        await assertRefused(call, [step[0], YES], "not_read_back");
      }
      await call(...step);
      await call("review_notes");
      await server.adjust({ now: NOW + 600_001 });
      const done = await call(step[0], YES);
      assert.equal(done.committed, true);
      assert.deepEqual(await call(step[0], YES), done);
    });
  }

  test("a no to giving up keeps a half-made accusation", async () => {
    const call = await night([["accuse", { culprit: "purser" }], ["give_up"], ["withdraw_accusation"]]);
    assert.equal((await call("get_progress")).staged_accusation.culprit, "purser");
  });

  test("a graded accusation is never charged again, any move reopens, and the last wrong one ends the night", async () => {
    const call = await night();
    await assertRefused(call, ["reopen_case"], "wrong_phase");
    await assertRefused(call, ["hear_ending"], "wrong_phase");
    for (let tries = 0; tries < 2; tries++)
      assertHas(await commit(call, WRONG), { correct: false, accusations_left: 1, phase: "verdict", score: undefined });
    for (const step of [search("bridge"), ["get_hint"], ["accuse", { culprit: "purser" }]]) {
      assertHas(await call(...step), { phase: "investigation" });
      await commit(call, WRONG);
    }
    assertHas(await commit(call, { ...WRONG, method: "blow" }), { accusations_left: 0, phase: "over" });
    for (const step of [
      search("saloon"),
      ask("purser", "alibi"),
      ["get_hint"],
      ["accuse", RIGHT],
      ["reopen_case"],
      ["give_up"],
    ])
      await assertRefused(call, step, "wrong_phase");
    assertHas(await call("get_progress"), { score: 0 });
    assertHas(await call("hear_ending"), { solution: RIGHT });
  });

  test("a case may allow one accusation, and keep its ending for winners", async () => {
    const call = await night([], "strict");
    assertHas(await commit(call, WRONG), { phase: "over" });
    await assertRefused(call, ["hear_ending"], "not_allowed");
    assertHas(await call("restart_case"), { committed: true, resumed: false });
    await commit(call, RIGHT);
    assertHas(await call("hear_ending"), { solution: RIGHT });
  });

  test("the score comes from proof, questions over par, hints and wrong accusations", async () => {
    const hint = (level) => ["get_hint", { level }];
    const miss = [
      ["accuse", WRONG],
      ["accuse", YES],
    ];
    for (const [steps, proved, score, rank] of [
      [PROOF, true, 1000, "Master Detective"],
      [[...PROOF, ask("deckhand", "victim")], true, 960, "Master Detective"],
      [[hint(1), hint(3), hint(2), hint(3), ...PROOF], true, 955, "Master Detective"],
      [
        [...PROOF, ask("deckhand", "victim"), ask("engineer", "victim"), examine("body"), examine("tin"), hint(3)],
        true,
        920,
        "Inspector",
      ],
      [[hint(3), ...PROOF, ask("deckhand", "victim"), ask("engineer", "victim"), ...miss], true, 675, "Constable"],
      [PROOF.slice(0, -1), false, 500, "Lucky Guesser"],
      [[...LOOKS.flatMap((look) => [hint(3), look]), ...miss], false, 100, "Lucky Guesser"],
    ]) {
      assertHas(await commit(await night(steps), RIGHT), { proved, score, rank });
    }
  });

  test("the closing speech tells the deductions that the player had from those they missed", async () => {
    const call = await night([examine("body"), ["give_up"], ["give_up", YES]]);
    const closing = (await allParts(call, "hear_ending")).slice(1).map(({ speech }) => speech);
    assert.match(closing[0], /^Your notes showed this: He had no wound/);
    assert.deepEqual(
      closing.slice(1).map((speech) => speech.split(":")[0]),
      Array(3).fill("This one you missed"),
    );
  });

  test("a restart wipes the notes and draws again, and asks first only if there is progress to lose", async () => {
    const call = await night();
    assertHas(await call("restart_case"), { committed: true });
    await call(...ask("purser", "alibi"));
    assertHas(await call("restart_case"), { committed: false });
    await server.adjust({ draw: [1, 0] });
    assertHas(await call("restart_case", YES), { questions_left: 6, resumed: false });
    assertHas(await commit(call, { ...RIGHT, culprit: "engineer" }), { correct: true });
  });
});

describe("retries and neighbours", () => {
  const WHOLE_NIGHT = [
    ...PROOF,
    ["get_hint", { level: 2 }],
    ["accuse", WRONG],
    ["accuse", YES],
    ["reopen_case"],
    ["accuse", RIGHT],
    ["accuse", YES],
  ];

  for (const [manner, twice] of Object.entries({
    "in turn": async (send) => [await send(), await send()],
    "at once": (send) => Promise.all([send(), send()]),
  })) {
    test(`every call sent twice ${manner} spends once`, async () => {
      const [single, double] = [await night(), await night()];
      const facts = ({ game, speech, narration, new_to_you, read_back, choice_calls, ...rest }) => rest;
      for (const step of WHOLE_NIGHT) {
        const expected = facts(await single(...step));
        const both = await twice(() => double(...step));
        assert.deepEqual(both.map(facts), [expected, expected]);
        assert.equal(both[0].read_back, both[1].read_back);
      }
    });
  }

  test("a repeated call resolves its pronouns as it did the first time", async () => {
    const call = await night([ask("engineer", "alibi")]);
    for (let tries = 0; tries < 2; tries++)
      assertHas(await call(...ask("the other woman", "alibi")), { suspect_id: "deckhand", questions_left: 4 });
  });

  test("two players at once share no notes, budget, read-back or verdict", async () => {
    const [first, second] = [await night(), await night()];
    for (const step of [...PROOF, ["accuse", RIGHT]]) await Promise.all([first(...step), second("review_notes")]);
    assertHas(await second("review_notes"), { evidence: [], testimony: [], questions_left: 6 });
    await assertRefused(second, ["accuse", YES], "not_read_back");
    assertHas(await first("accuse", YES), { correct: true });
    assertHas(await second("get_progress"), { phase: "investigation", accusations_left: 2, score: null });
    await assertRefused(second, ["hear_ending"], "wrong_phase");
  });
});
