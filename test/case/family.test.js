// A case with a family in it and a locked storehouse, checked and played.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { player } from "../support/http.js";
import { startInMemory } from "../support/memory.js";
import { copyWith } from "../support/template.js";

const kiln = (...edits) => copyWith("test/case/authors/kiln-family-surname", ...edits);
const fixesIn = (folder, code) => checkCase(folder).diagnostics.flatMap((each) => (each.code === code ? each.fix : []));

async function night(folder = kiln()) {
  const call = player(startInMemory({ cases: [buildCase(folder)] }));
  await call("start_case");
  return call;
}

test("two suspects with one surname are told apart in speech, and check offers short names", async () => {
  const call = await night();
  assert.match((await call("question_suspect", { suspect: "wife", topic: "alibi" })).narration, /Fumi Kanda/);
  assert.match((await call("question_suspect", { suspect: "daughter", topic: "alibi" })).narration, /Yui Kanda/);
  assert.match(fixesIn(kiln(), "shared-name").join(), /short: Fumi.*short: Yui/);
  const named = kiln(
    ...["Fumi", "Yui"].map((name) => ["case.yaml", `${name} Kanda\n`, `${name} Kanda\n    short: ${name}\n`]),
  );
  assert.deepEqual(fixesIn(named, "shared-name"), []);
});

test("a surname that the victim shares is asked about, at no cost", async () => {
  for (const [suspect, labels] of [
    ["dealer", ["Fumi Kanda", "Yui Kanda", "Kanda Genzo"]],
    ["wife", ["Yui Kanda", "Kanda Genzo"]],
  ]) {
    const asked = await (await night())("question_suspect", { suspect, topic: "Kanda" });
    assert.deepEqual([asked.refusal, asked.questions_left], ["ambiguous", 8]);
    assert.deepEqual(asked.choices, labels);
  }
});

test("a title or a first name settles it", async () => {
  for (const topic of ["Mr Kanda", "Genzo Kanda", "Kanda Genzo", "Genzo"]) {
    const { said } = await (await night())("question_suspect", { suspect: "dealer", topic });
    assert.equal(said, "A national treasure.", topic);
  }
});

const AS_ADVISED = [
  ["clues.yaml", / {2}storehouse_locked:\n.*\n.*\n.*\n/, ""],
  ["case.yaml", "[the kura]", "[the kura]\n    locked: The door is locked."],
];

test("a locked place keeps its things until it is opened, however the lock is written", async () => {
  for (const folder of [kiln(), kiln(...AS_ADVISED)]) {
    const call = await night(folder);
    assert.doesNotMatch(JSON.stringify(await call("search_location", { place: "storehouse" })), /boxes/);
    await call("search_location", { place: "house" });
    const { items } = await call("search_location", { place: "storehouse" });
    assert.deepEqual(
      items.map(({ id }) => id),
      ["boxes"],
    );
  }
  assert.equal(fixesIn(kiln(), "locked-place").length, 1);
  assert.deepEqual(fixesIn(kiln(...AS_ADVISED), "locked-place"), []);
  assert.match(fixesIn(kiln(AS_ADVISED[0]), "unanswered")[0], /"locked:"/);
});

test("a case whose key is kept behind its own lock still passes", () => {
  assert.ok(checkCase(kiln(["case.yaml", "at: house", "at: storehouse"])).proof);
});
