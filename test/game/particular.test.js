// Following up: particular questions, second looks and early confessions, on the starter case with some lines added.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { assertHas } from "../support/assertions.js";
import { player } from "../support/http.js";
import { startInMemory } from "../support/memory.js";
import { templateWith } from "../support/template.js";

const folder = templateWith(
  ["clues.yaml", "    needs: purser_dozed\n", ""],
  ["clues.yaml", /.*too_soon: A receipt.*\n/, ""],
);
writeFileSync(
  join(folder, "chat.yaml"),
  `chat:
  anyone:
    - {asked: [which cabin purser], say: The purser sleeps aft.}
    - {asked: [Quill drink], say: Quill takes only tea.}
    - {asked: [he drink], say: He took a pint a night.}
    - {asked: [bell rang], say: It rings on the hour.}
  purser:
    - {asked: [how many spoons, count teaspoons], say: Forty-one.}
    - {asked: [which cabin], say: Mine is aft.}
topics:
  ghost: {label: the ghost, in_view: true, anyone_says: There is no ghost.}
clues:
  engineer_scoffs: {when: show purser_dozed to engineer, say: He never sleeps., note: Quill says Mabbott never sleeps.}
  deckhand_owns_up: {when: [show receipt to deckhand, ask deckhand about bridge], aloud: [stole rum], say: I did., note: Sunday stole rum.}
  body_again: {when: examine body, needs: receipt_examined, say: He smells of rum., note: Vale smells of rum.}
  deckhand_on_till: {when: show receipt to deckhand, needs: deckhand_alibi, say: It sticks., note: The till sticks.}
`,
);
const server = startInMemory({ cases: [buildCase(folder)] });

async function night() {
  const call = player(server);
  await call("start_case");
  return Object.assign(call, { ask: (suspect, topic) => call("question_suspect", { suspect, topic }) });
}

test("a particular question gets its chat, for free, and its topic is still there to be asked", async () => {
  const { ask } = await night();
  assertHas(await ask("purser", "how many spoons did the captain have?"), { said: "Forty-one.", questions_left: 6 });
  assertHas(await ask("purser", "the captain"), { topic: "victim" });
});

test("a name said to someone's face does not make the question one about them", async () => {
  const { ask } = await night();
  assertHas(await ask("engineer", "Which cabin has the purser?"), { said: "The purser sleeps aft." });
  for (const words of ["Which cabin is yours, Purser?", "Purser, which cabin is yours?"])
    assertHas(await ask("purser", words), { said: "Mine is aft." });
});

test("a phrase written with one of someone's names is heard with any of them", async () => {
  const { ask } = await night();
  for (const name of ["Quill", "Ida", "the mechanic"])
    assertHas(await ask("deckhand", `Does ${name} drink?`), { said: "Quill takes only tea." });
  for (const name of ["he", "Vale", "the skipper"])
    assertHas(await ask("deckhand", `Did ${name} drink?`), { said: "He took a pint a night." });
});

test("a pronoun that follows another matter is not the victim", async () => {
  const { ask } = await night();
  assertHas(await ask("deckhand", "About this ghost. Did he drink?"), { topic: "ghost" });
});

test("a hunch that has been answered opens no other clue", async () => {
  const call = await night();
  await call("search_location", { place: "saloon" });
  await call("examine_evidence", { item: "receipt" });
  assertHas(await call.ask("deckhand", "You stole the rum!"), { said: "I did." });
  const { questions_left } = await call.ask("deckhand", "alibi");
  assertHas(await call.ask("deckhand", "So you stole the rum."), { said: "I did.", questions_left });
});

test("something that only sets the time does not turn away a question about an alibi", async () => {
  const { ask } = await night();
  assertHas(await ask("engineer", "The bell rang?"), { said: "It rings on the hour." });
  assertHas(await ask("engineer", "Where were you when the bell rang?"), { topic: "alibi" });
});

test("the narrator does not answer for what a suspect did", async () => {
  const call = await night();
  assert.match((await call.ask("engineer", "let's open the lifeboat")).description, /hangs out over black water/);
  assertHas(await call.ask("engineer", "When did you last paint the lifeboat?"), { description: undefined });
});

test("the starter's key witness answers the question that its logbook suggests", async () => {
  const call = await night();
  await call("search_location", { place: "bridge" });
  await call("examine_evidence", { item: "logbook" });
  assert.match((await call.ask("deckhand", "What did you find in the lifeboat?")).said, /^Tobacco/);
});

test("a statement that is cited at length is heard if some of it is repeated", async () => {
  const { ask } = await night();
  await ask("purser", "alibi");
  const cited = await ask("deckhand", "Mabbott says he slept in his bunk. You can't both have had it, can you?");
  assertHas(cited, { ok: true });
  assert.match(cited.topic, /Mabbott/);
});

test("a statement whose speaker is named, with none of it repeated, is checked before a question is spent", async () => {
  const { ask } = await night();
  const { questions_left } = await ask("purser", "alibi");
  const vague = await ask("engineer", "Mabbott says the timetable changed after Easter because of dredging");
  assertHas(vague, { refusal: "ambiguous", questions_left });
  assertHas(await ask("engineer", "Mabbott says he slept in his bunk"), { questions_left: questions_left - 1 });
});

test("a second look at part of a thing leaves none of its description out", async () => {
  const call = await night();
  const { description } = await call("examine_evidence", { item: "body" });
  assertHas(await call("examine_evidence", { item: "is the flask on the body sealed" }), { description });
});

test("a look that has more to give is suggested as a second look", async () => {
  const call = await night();
  assert.match(
    (await call("search_location", { place: "bridge" }).then(() => call("get_progress"))).narration,
    /examine the logbook(?! again)/,
  );
  for (const item of ["body", "logbook"]) await call("examine_evidence", { item });
  await call("search_location", { place: "saloon" });
  await call("examine_evidence", { item: "receipt" });
  assert.match((await call("get_progress")).narration, /examine the body again/);
});

test("someone who confesses before telling their lie counts as caught", async () => {
  const call = await night();
  await call("search_location", { place: "saloon" });
  await call("examine_evidence", { item: "receipt" });
  assert.doesNotMatch((await call("review_notes", { about: "summary" })).summary, /caught/);
  await call("present_evidence", { suspect: "purser", item: "receipt" });
  assert.match((await call("review_notes", { about: "summary" })).summary, /caught Mabbott/);
  assert.match((await call("review_notes", { about: "lies" })).narration, /^Mabbott admits he was at the till/);
});

test("a confession counts only if it gives the story up in every variant, by its id or its versions", () => {
  const retracted = (...edits) =>
    buildCase(templateWith(...edits)).frame.leads.find(({ id }) => id === "purser_admits").retracts;
  const clues = (from, to) => ["clues.yaml", from, to];
  const inOneVariant = [
    clues("    breaks: purser_dozed\n", ""),
    clues(
      "        in: A\n        say: All right",
      "        in: A\n        breaks: purser_dozed\n        say: All right",
    ),
    clues("    lie: true\n", "    lie: A\n"),
  ];
  const byVersion = [
    clues("    breaks: purser_dozed\n", "    breaks: doz\n"),
    clues(
      / {4}say: (I was asleep in my bunk.*)\n {4}note: (.*)\n/,
      '    versions:\n      doz: {in: [A, B], say: "$1", note: "$2"}\n',
    ),
  ];
  assert.deepEqual([retracted(), retracted(...byVersion)], [["purser_dozed"], ["purser_dozed"]]);
  assert.equal(retracted(...inOneVariant), undefined);
});
