// What a curious player asks, in their own words. The questions are model-written.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { STOCK_QUESTIONS } from "../../case/format/stock.ts";
import { countWords } from "../../case/format/words.ts";
import { buildCase } from "../../cli/cases/build.ts";
import { learnWeights, readLabelled, WEIGHTS_FILE } from "../hearing/learn.js";
import { assertHas } from "../support/assertions.js";
import { player } from "../support/http.js";
import { library, mysteries } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { drawOf } from "../support/rig.js";
import { assertSpeakable } from "../support/speakable.js";
import { TEMPLATE } from "../support/template.js";

const starter = buildCase(TEMPLATE);
const server = startInMemory({ cases: [...library, starter] });

const ask = (suspect, topic) => ["question_suspect", { suspect, topic }];
const show = (suspect, item) => ["present_evidence", { suspect, item }];
const examine = (item) => ["examine_evidence", { item }];
const search = (place) => ["search_location", { place }];

async function night(id, steps = []) {
  const call = player(server);
  await call("start_case", { case: id });
  for (const step of steps) assert.ok((await call(...step)).ok, JSON.stringify(step));
  return call;
}

/** A step's result, with the questions that it `cost`. */
async function priced(call, step) {
  const left = async () => (await call("get_progress")).questions_left;
  const before = await left();
  const result = await call(...step);
  assertSpeakable(step[0], result);
  return { ...result, cost: before - (await left()) };
}

const free = (question) => ({ ok: true, question, cost: 0 });

/** By case: the step, what its result holds, words in its narration, and any steps that come first. */
const ASKED = {
  "prize-marrow": [
    [ask("Noakes", "did you kill him?"), free("did_you_do_it")],
    [ask("Noakes", "is that your marrow on top of him?"), { topic: "marrow", cost: 0 }],
    [ask("Crabtree", "what did you hear at one o'clock?"), { question: "what_noticed" }],
    [ask("Lovibond", "what time did he die?"), { topic: "death_time", cost: 0 }, /one/],
    [examine("can we lift the marrow off him?"), { ok: true, item: undefined }, /marrow|Gladys/],
    ...[
      examine,
      search,
      (words) => ask("Noakes", words),
      (words) => ask(words),
      (about) => ["get_help", { about }],
      (item) => ["use_item", { item }],
    ].map((step) => [step("can I call the police?"), { ok: true, cost: 0 }, /constable|police/i]),
  ],
  "lantern-room": [
    [ask("Hasegawa", "have you got a torch?"), { topic: "light", new_to_you: true }, /torch/, [examine("body")]],
    [ask("Tachibana", "can I borrow a flashlight?"), { topic: "light", new_to_you: true }, /torch/],
    [ask("Hasegawa", "who else has a key?"), { topic: "bolt" }],
    [
      ask("Hasegawa", "is there another way into the room?"),
      { topic: "bolt", new_to_you: true },
      /./,
      [examine("bolt")],
    ],
    [ask("Hasegawa", "how long have you run this bar?"), free("about_you")],
    [ask("Hasegawa", "you poisoned him, didn't you?"), free("did_you_do_it"), /./, [search("counter")]],
    [ask("Fujita", "are you alright, you look cold"), free("small_talk")],
    [ask("Tachibana", "were you in love with him?"), { topic: "love" }],
    [ask("Hasegawa", "what time do I need to arrive to make it on time"), { ok: false, cost: 0 }],
    [examine("his pockets"), { item: "body" }],
    [examine("when did he die"), { item: "body" }],
    [search("the bookshop"), { ok: true, location: undefined }, /grille/],
    [examine("Hasegawa"), { ok: true, cost: 0 }, /owner/],
  ],
  "dead-air": [
    [ask("Patel", "you're going blind, aren't you?"), { new_to_you: true, cost: 1 }, /./, [examine("body")]],
    [ask("Patel", "you're going blind, aren't you?"), { new_to_you: undefined, cost: 0 }],
    [ask("Romero", "who do you think did it?"), free("whom_suspect")],
    [ask("Romero", "she was alive at nine and dead by ten. That was your watch."), free("did_you_do_it")],
    [search("behind the workshop wall"), { item: "garden" }, /./, [search("workshop"), show("Romero", "leaf")]],
  ],
  "lost-property": [
    [
      ["use_item", { item: "the burnt stick", target: "the notepad" }],
      { new_to_you: true },
      /^You pick up/,
      [examine("desk"), examine("stove")],
    ],
    [examine("shout for help"), { ok: true, score: undefined }, /You shout/],
  ],
};

for (const [id, rows] of Object.entries(ASKED)) {
  for (const [step, fields, words = /./, first] of rows) {
    test(`${id}: ${JSON.stringify(step)}${first ? ", when it has come up" : ""}`, async () => {
      const result = await priced(await night(id, first), step);
      assertHas(result, fields);
      assert.match(result.narration, words);
    });
  }
}

test("why_lie gets one answer before the lie is broken, and the reason after", async () => {
  const call = await night("lantern-room", [search("counter")]);
  const before = await priced(call, ask("Fujita", "why did you lie?"));
  await call(...show("Fujita", "message"));
  const after = await priced(call, ask("Fujita", "why did you lie?"));
  for (const result of [before, after]) assertHas(result, free("why_lie"));
  assert.notEqual(after.said, before.said);
});

for (const story of [...mysteries, starter]) {
  const { id, title, suspects } = story.frame;
  describe(title, () => {
    test("every suspect answers every stock question in words of their own, and a free answer never varies", async () => {
      const heard = [];
      for (const variant of story.variants) {
        await server.rig({ draw: drawOf(story, variant) });
        const said = [];
        for (const suspect of suspects) {
          for (const [at, question] of STOCK_QUESTIONS.entries()) {
            const result = await priced(await night(id), ask(suspect.id, question));
            assertHas(result, { ok: true, question, topic: question });
            assert.ok(!suspect.shrugs.includes(result.said) && (at >= 5 || result.cost === 0), result.narration);
            if (result.cost === 0) said.push(result.said);
          }
        }
        assert.equal(new Set(said).size, said.length);
        heard.push(said.join());
      }
      assert.equal(new Set(heard).size, 1);
      await server.rig();
    });

    test("the assistant is given a kit, and the topics grow by just what each move says that it found", async () => {
      const call = player(server);
      const opening = await call("start_case", { case: id });
      assert.ok(opening.suspects.every(({ manner, background }) => manner && background));
      assert.match(opening.guidance, /topics/);
      const topics = [...opening.topics];
      for (const place of story.frame.places) topics.push(...((await call(...search(place.id))).topics ?? []));
      assert.ok(topics.length > opening.topics.length);
      const listed = await call("list_suspects");
      assert.deepEqual(new Set(listed.topics), new Set(topics));
      assert.deepEqual(listed.suspects, opening.suspects);
      for (const topic of opening.topics)
        assertHas(await (await night(id))(...ask(suspects[0].id, topic.id)), { ok: true, topic: topic.id });
    });

    test("a question about nothing in the case gets the suspect's deflection, a next step and the topics", async () => {
      const result = await priced(await night(id), ask(suspects[0].id, "do you follow the opera?"));
      assertHas(result, { refusal: "not_understood", asking: "topic", cost: 0 });
      assert.ok(suspects[0].shrugs.includes(result.said) && result.topics.length > STOCK_QUESTIONS.length);
      assert.match(result.narration, /you can ask about/);
    });

    test("at least 90% of stock questions, put word for word, are heard as their kind, and under 1% are wrongly charged", async (context) => {
      const rows = readLabelled("unseen.tsv");
      const isWoman = story.frame.victim.pronoun === "she";
      const her = { him: "her", his: "her", he: "she", man: "woman" };
      const missed = [];
      for (const [at, [question, words]] of rows.entries()) {
        const topic = isWoman ? words.replace(/\b(?:him|his|he|man)\b/gi, (word) => her[word.toLowerCase()]) : words;
        const call = await night(id);
        for (const place of story.frame.places) await call(...search(place.id));
        const result = await priced(call, ask(suspects[at % suspects.length].id, topic));
        if (result.question !== question) missed.push({ question, topic, heard: result.topic, cost: result.cost });
      }
      const charged = missed.filter(({ cost }) => cost > 0);
      context.diagnostic(`${rows.length - missed.length} of ${rows.length} heard, ${charged.length} wrongly charged`);
      assert.ok(missed.length <= 0.1 * rows.length, JSON.stringify(missed));
      assert.ok(charged.length < 0.01 * rows.length, JSON.stringify(charged));
    });
  });
}

test("the weights are those that the labelled questions give, and no unseen question is among them", () => {
  assert.ok(readFileSync(WEIGHTS_FILE, "utf8") === learnWeights(), "Run npm run train.");
  const plain = ([, question]) => question.toLowerCase().replace(/[^a-z]/g, "");
  const learned = new Set(readLabelled("questions.tsv").map(plain));
  assert.deepEqual(
    readLabelled("unseen.tsv").filter((row) => learned.has(plain(row))),
    [],
  );
});

test("one stray word is checked before it is charged, and the offered call then asks it", async () => {
  const call = await night("last-ferry", [search("bridge")]);
  const checked = await priced(call, ask("deckhand", "should my aunt burn a log or buy more coal this winter?"));
  assertHas(checked, { refusal: "ambiguous", cost: 0, choices: ["the logbook"] });
  const [{ tool, arguments: values }] = checked.choice_calls;
  assertHas(await priced(call, [tool, values]), { topic: "logbook", cost: 1 });
});

test("speech has the suspect's own words where they fit, and narration always", async () => {
  const call = await night("prize-marrow", [examine("marrow")]);
  const { speech, narration, said } = await call(...ask("Noakes", "marrow"));
  assert.ok(said.includes(/“(.+)”/.exec(speech)[1]), speech);
  assert.ok(narration.includes(`Noakes says, “${said}”`), narration);
});

for (const { frame } of library) {
  test(`${frame.title}: whole gives every part at once, and "go on" is taught only once`, async () => {
    const call = player(server);
    const parts = [await call("start_case", { case: frame.id })];
    while (parts.at(-1).more) parts.push(await call("start_case", { part: parts.length + 1 }));
    for (const field of ["speech", "narration"])
      assert.deepEqual(
        parts.filter((part) => /\bgo on\b/i.test(part[field])),
        [parts[0]],
      );
    const whole = await player(server)("start_case", { case: frame.id, whole: true });
    assertHas(whole, { more: false, guidance: parts[0].guidance });
    assert.ok(frame.briefing.every(({ say }) => whole.narration.includes(say) && whole.briefing.includes(say)));
    assert.doesNotMatch(whole.narration, /there is more|say go on/i);
    assert.ok(countWords(whole.speech) <= 50);
  });
}

test("the whole shelf names every case, and asks which only at its end", async () => {
  const { narration } = await player(server)("list_cases", { whole: true });
  assert.ok(library.every(({ frame }) => narration.includes(frame.title)));
  assert.match(narration, /^[^?]+Which would you like\?$/);
});

test("a whole reply is one move, and whole notes and a whole ending leave nothing out", async () => {
  const call = await night("lantern-room", [search("counter"), examine("body"), examine("bolt")]);
  const asked = await call("question_suspect", { suspect: "owner", topic: "victim", whole: true });
  assertHas(asked, { more: false, questions_left: 7 });
  const notes = await call("review_notes", { whole: true });
  assert.ok(
    notes.testimony.length > 1 &&
      [...notes.evidence, ...notes.testimony].every((note) => notes.narration.includes(note)),
  );
  await call("give_up");
  await call("give_up", { confirmed: true });
  const { narration } = await call("hear_ending", { whole: true });
  for (let part = 1, more = true; more; part++) {
    const told = await call("hear_ending", { part });
    assert.ok(narration.includes(told.ending));
    more = told.more;
  }
});
