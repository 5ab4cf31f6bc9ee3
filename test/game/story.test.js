// Scenes, events, witnesses, the notebook in time and the showdown, on the starter case with those added.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { countWords } from "../../case/format/words.ts";
import { buildCase } from "../../cli/cases/build.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { assertHas } from "../support/assertions.js";
import { allParts, commit } from "../support/detective.js";
import { player } from "../support/http.js";
import { startInMemory } from "../support/memory.js";
import { assertSpeakable } from "../support/speakable.js";
import { templateWith } from "../support/template.js";

const NAMES = ["Bruno Ferreira", "Yusuf Demir", "Winifred Oakes", "Kazuo Nishi"];
const ROOMS = ["galley", "stern", "bow", "hold", "mast", "pantry"];
const ADDED = `
lost_ending: The ferry docks and three people walk off it.
timeline_starts: "18:00"
witnesses:
  stowaway: {name: Tom Ridley, role: the stowaway, pronoun: he, in_view: false, shrugs: I was under a tarpaulin.}
${NAMES.map((name, at) => `  rider${at}: {name: ${name}, role: rider ${"abcd"[at]}, pronoun: they, shrugs: I slept.}`).join("\n")}
places:
  cabin_below: {label: the captain's quarters, locked: The door is locked.}
  bilge: {label: the bilge, in_view: false}
${ROOMS.map((id) => `  ${id}: {label: the ${id}}`).join("\n")}
things:
  mug: {label: the mug, at: cabin_below, minor: true}
  lamp: {label: the lamp, findable: true}
clues:
${ROOMS.map((id) => `  ${id}_seen: {when: search ${id}, say: It is bare., note: The ${id} is bare.}`).join("\n")}
  quarters_seen: {when: search cabin_below, needs: lights_fail, say: A bunk and a mug., note: The quarters hold a bunk and a mug.}
  mug_seen: {when: examine mug, say: It is empty., note: The mug is empty.}
  lamp_seen: {when: examine lamp, say: It works., note: The lamp works.}
  bilge_seen: {when: search bilge, say: Water., note: The bilge is wet.}
  lights_fail:
    when: event
    needs: [bridge_searched, saloon_searched]
    finds: [stowaway, bilge]
    say: The lights fail, and a boy climbs out of the bilge.
    note: A stowaway climbs out of the bilge.
  bell: {when: event, after_spending: 2, say: The landing bell rings., note: The landing bell rings.}
  boy_saw:
    when: ask stowaway about engineer
    backs: engineer_alibi
    time: "23:45 to 00:30"
    finds: lamp
    say: She was below with her lamp, either side of midnight.
    note: Ridley saw Quill below from a quarter to twelve until half past.
objections:
  fell: {in: [A, B], say: He fell., met_by: body_examined, reply: Handprints. I see.}
  no_reason: {in: [A, B], say: I had no reason., met_by: lifeboat_found, reply: It was only tobacco.}
`;

function folderWith(added, ...edits) {
  const folder = templateWith(
    ["case.yaml", "    called: [the mechanic]\n", "    called: [the mechanic]\n    if_accused: Prove it.\n"],
    ["clues.yaml", "  purser_dozed:\n", '  purser_dozed:\n    time: "22:00 to 23:30"\n'],
    ["clues.yaml", "  receipt_examined:\n", '  receipt_examined:\n    time: "23:00"\n'],
    ...edits,
  );
  writeFileSync(join(folder, "story.yaml"), added);
  return folder;
}

const story = buildCase(folderWith(ADDED));
const server = startInMemory({ cases: [story] });
const RIGHT = story.variants[0].answer;

const ask = (suspect, topic) => ["question_suspect", { suspect, topic }];
const show = (item, suspect) => ["present_evidence", { suspect, item }];
const examine = (item) => ["examine_evidence", { item }];
const search = (place) => ["search_location", { place }];
const notes = (about) => ["review_notes", { about }];
const SCENE = [search("bridge"), search("saloon")];
const PROOF = [
  ...[...SCENE, examine("body"), examine("logbook"), examine("receipt")],
  ...[ask("purser", "alibi"), show("receipt", "purser"), show("logbook", "deckhand"), ask("engineer", "alibi")],
];

async function night(steps = [], on = server) {
  await on.rig({ draw: [0, 0] });
  const plain = player(on);
  const call = async (tool, values) => {
    const result = await plain(tool, values);
    assertSpeakable(tool, result);
    return result;
  };
  await call("start_case");
  for (const step of steps) assert.ok((await call(...step)).ok, JSON.stringify(step));
  return call;
}

describe("an event", () => {
  test("is a further part of the move that brings it about, in either order, and happens once", async () => {
    for (const [first, second] of [SCENE, SCENE.toReversed()]) {
      const call = await night([first]);
      const [look, event, extra] = await allParts(call, ...second);
      assert.deepEqual([look.event, event.event, extra], [undefined, true, undefined]);
      assert.match(event.narration, /^The lights fail/);
      assert.equal((await call(...first)).more, false);
    }
  });

  test("may wait for questions to be spent, and free talk does not bring it nearer", async () => {
    const call = await night([ask("purser", "alibi"), ask("purser", "victim"), ask("engineer", "small_talk")]);
    assertHas((await allParts(call, ...ask("engineer", "alibi"))).at(-1), {
      event: true,
      description: "The landing bell rings.",
    });
  });
});

describe("people and places", () => {
  test("that are yet to be found are in no reply, and cannot be named", async () => {
    const call = await night();
    const replies = [
      await call("start_case"),
      await call("list_suspects", { part: 2 }),
      await call("search_location", { part: 2 }),
    ];
    for (const step of [ask("stowaway", "engineer"), ask("Ridley", "victim"), search("bilge")]) {
      replies.push(await call(...step));
      assert.equal(replies.at(-1).ok, false);
    }
    assert.doesNotMatch(JSON.stringify(replies.map(({ choice_calls, ...rest }) => rest)), /stowaway|Ridley|bilge/);
  });

  test("are given by the move that finds them, and a witness can be questioned but not accused", async () => {
    const call = await night([SCENE[0]]);
    const found = await call(...SCENE[1]);
    assert.ok(found.witnesses.some(({ id }) => id === "stowaway") && found.places_to_search.includes("the bilge"));
    assertHas(await call(...ask("the stowaway", "Quill")), { suspect_id: "stowaway", new_to_you: true });
    assertHas(await call("accuse", { culprit: "stowaway" }), { ok: false, asking: "culprit" });
    assert.equal((await call("get_accusation_options")).culprit.length, 3);
  });

  test("are spoken five at a time", async () => {
    const call = await night(SCENE);
    for (const [tool, all] of [
      ["list_suspects", 8],
      ["search_location", 10],
    ]) {
      const parts = await allParts(call, tool);
      assert.equal(parts.length, 2);
      const labels =
        tool === "list_suspects"
          ? [...parts[0].suspects, ...parts[0].witnesses].map(({ name }) => name)
          : parts[0].places_to_search;
      assert.deepEqual(
        parts.map(({ speech }) => labels.filter((label) => speech.includes(label)).length),
        [5, all - 5],
      );
    }
  });

  test("a locked place says so until it can be searched, and its minor things are never suggested", async () => {
    const call = await night();
    assertHas(await call(...search("cabin_below")), { description: "The door is locked.", new_to_you: false });
    for (const step of SCENE) await call(...step);
    const searched = await call(...search("cabin_below"));
    assertHas(searched, { items: [{ id: "mug", label: "the mug", examined: true }], new_to_you: true });
    assert.ok(!searched.choices.includes("examine the mug"));
    assertHas(await call(...examine("the mug")), { description: "It is empty." });
  });

  test("a findable thing is found by its name, and is never offered as a guess", async () => {
    const call = await night();
    assert.doesNotMatch((await call(...examine("the lame duck"))).speech, /lamp/);
    assertHas(await call(...examine("the lamp")), { item: "lamp", topics: [{ id: "lamp", label: "the lamp" }] });
  });
});

describe("the notebook", () => {
  test("starts with a summary of at most 60 words", async () => {
    const call = await night(PROOF);
    const { summary, narration } = await call(...notes("summary"));
    assert.ok(countWords(summary) <= 60 && narration === summary);
    assert.match(summary, /two questions .* caught Mabbott in a lie/);
    assert.ok((await call("review_notes")).narration.startsWith(summary));
  });

  test("has a timeline in the story's order, across midnight, and one slice of it", async () => {
    const call = await night([...SCENE, ask("stowaway", "engineer"), examine("receipt"), ask("purser", "alibi")]);
    const rows = async (about) => (await call(...notes(about))).timeline.map(({ from, who }) => `${from} ${who}`);
    assert.deepEqual(await rows("a timeline of the night"), ["22:00 Horace Mabbott", "23:00 null", "23:45 Tom Ridley"]);
    assert.deepEqual(await rows("where was everyone at eleven o'clock?"), ["22:00 Horace Mabbott", "23:00 null"]);
    assert.deepEqual(await rows("where was everyone at a quarter past midnight"), ["23:45 Tom Ridley"]);
    assert.match((await call(...notes("where was everyone at four"))).speech, /nobody anywhere at that time/);
  });

  test("lists a lie and a truth alike as unbacked, until one is broken and the other backed", async () => {
    const call = await night([...SCENE, ask("purser", "alibi"), ask("engineer", "alibi")]);
    const counts = async () => Object.values((await call(...notes("contradictions"))).lies).map(({ length }) => length);
    assert.deepEqual(await counts(), [0, 2]);
    await call(...show("receipt", "purser"));
    assert.deepEqual(await counts(), [1, 1]);
    await call(...ask("stowaway", "engineer"));
    assert.deepEqual(await counts(), [1, 0]);
  });
});

describe("the showdown", () => {
  test("follows a right accusation, takes evidence by name or by what it shows, and leaves the score alone", async () => {
    const call = await night(PROOF);
    assertHas(await commit(call, RIGHT), { correct: true, phase: "over", score: 1000, objection: "He fell." });
    assertHas(await call(...show("the receipt")), { ok: true, objection: "He fell.", said: undefined });
    for (const _ of ["sent", "sent again"])
      assertHas(await call(...show("there were handprints on his coat")), {
        said: "Handprints. I see.",
        objection: "I had no reason.",
      });
    for (const _ of ["sent", "sent again"])
      assertHas(await call(...show("what Sunday said about the logbook")), {
        honour: "The Last Word",
        objection: undefined,
      });
    assertHas(await call("get_progress"), { score: 1000 });
    assertHas(await call(...show("the body")), { refusal: "wrong_phase" });
    assert.equal((await allParts(call, "hear_ending")).length, story.variants[0].ending.length);
  });

  test("can be skipped, and the closing speech leaves out only what was argued", async () => {
    const call = await night(PROOF);
    await commit(call, RIGHT);
    const closing = async () => (await allParts(call, "hear_ending")).map(({ ending }) => ending).join();
    assert.match(await closing(), /handprints/);
    await call(...show("body"));
    assert.doesNotMatch(await closing(), /handprints/);
    assert.match(await closing(), /smuggler he meant/);
  });

  test("offers an answer after two misses, and tells a lucky guesser that they have none", async () => {
    const call = await night(PROOF);
    await commit(call, RIGHT);
    await call(...show("the receipt"));
    assert.ok((await call(...show("the saloon"))).choices.includes("confront Sunday with the body"));
    const lucky = await night();
    await commit(lucky, RIGHT);
    assert.equal((await lucky("get_hint")).next.tool, "hear_ending");
  });

  test("is proved answerable from every notebook that proves the case", () => {
    const codes = (metBy) =>
      checkCase(folderWith(ADDED.replace("met_by: body_examined", `met_by: ${metBy}`))).diagnostics.map(
        ({ code }) => code,
      );
    assert.ok(codes("[engineer_alibi, bridge_searched, lamp_seen]").every((code) => code !== "unanswerable"));
    assert.ok(codes("engineer_alibi").includes("unanswerable"));
  });
});

test("a wrong accusation gets the same reaction from the accused, guilty or not", async () => {
  const wrong = { culprit: "engineer", method: "poison", motive: "grudge" };
  const verdicts = [];
  for (const draw of [
    [0, 0],
    [1, 0],
  ]) {
    await server.rig({ draw });
    const call = player(server);
    await call("start_case");
    const { game, ...verdict } = await commit(call, wrong);
    verdicts.push(verdict);
  }
  assert.deepEqual(verdicts[0], verdicts[1]);
  assert.match(verdicts[0].narration, /^Quill says, “Prove it.”/);
});

test("a lost night has its own ending before the truth, or alone if the truth is for winners", async () => {
  const giveUp = [["give_up"], ["give_up", { confirmed: true }]];
  const [lost, truth] = await allParts(await night(giveUp), "hear_ending");
  assert.deepEqual([lost.ending, truth.ending], [story.frame.lostEnding[0].say, story.variants[0].ending[0].say]);
  assert.match(truth.speech, /^It was Pearl Sunday/);
  const sealed = startInMemory({ cases: [buildCase(folderWith(`${ADDED}ending_for: winners\n`))] });
  assertHas(await (await night(giveUp, sealed))("hear_ending"), {
    ending: lost.ending,
    more: false,
    solution: undefined,
  });
});

test("a score says what it is made of", async () => {
  const call = await night([["get_hint", { level: 2 }], ...PROOF, ask("deckhand", "alibi")]);
  const { score, score_parts } = await commit(call, RIGHT);
  assert.deepEqual([score, score_parts.map(({ points }) => points)], [930, [1000, -40, -30]]);
  assert.match(
    (await call("get_progress")).narration,
    /one thousand for a proof, less forty for questions over par, less thirty for hints/,
  );
});

test("a replay offers to start with the scene searched, and a first night does not", async () => {
  const call = await night();
  const OFFER = "start with the scene searched";
  assert.ok(!(await call("start_case")).choices.includes(OFFER));
  await commit(call, RIGHT);
  const { choices, choice_calls, narration, speech } = await call("restart_case");
  assert.ok(narration.includes(OFFER) && speech.includes(OFFER));
  const { tool, arguments: values } = choice_calls[choices.indexOf(OFFER)];
  assert.match((await call(tool, values)).narration, /stowaway/);
  assertHas(await call("get_progress"), { questions_left: 6 });
  assert.equal((await call("get_hint", { level: 3 })).next.tool, "question_suspect");
});

test("eight suspects are offered five at a time, and one who has to be found is offered only then", async () => {
  const more = ["Bruno Ferreira", "Yusuf Demir", "Winifred Oakes", "Kazuo Nishi", "Tom Ridley"].map((name, at) => ({
    id: `extra${at}`,
    name,
  }));
  const added = {
    suspects: Object.fromEntries(
      more.map(({ id, name }, at) => [
        id,
        { name, role: `rider ${"abcde"[at]}`, pronoun: "they", shrugs: "No.", in_view: at > 0 },
      ]),
    ),
    clues: Object.fromEntries([
      [
        "boards",
        { when: "event", needs: "bridge_searched", finds: "extra0", say: "A man wakes.", note: "Ferreira wakes." },
      ],
      ...more.flatMap(({ id }) =>
        ["alibi", "victim"].map((topic) => [
          `${id}_${topic}`,
          { when: `ask ${id} about ${topic}`, say: "I slept.", note: "A rider slept." },
        ]),
      ),
    ]),
    deductions: [
      {
        from: ["bridge_searched", "logbook_examined"],
        rules_out: more.map(({ id }) => id),
        because: "No rider knew the way up.",
      },
    ],
  };
  const call = await night([], startInMemory({ cases: [buildCase(folderWith(JSON.stringify(added)))] }));
  assert.equal((await call("get_accusation_options")).culprit.length, 7);
  await call(...search("bridge"));
  const parts = await allParts(call, "get_accusation_options");
  assert.deepEqual(
    parts.map(({ speech, culprit }) => culprit.filter(({ label }) => speech.includes(label)).length),
    [5, 3, 0, 0],
  );
  assertHas(await call("accuse", { culprit: "Ridley" }), { asking: "method" });
});
