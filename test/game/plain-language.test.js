import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { wordsOf } from "../../case/format/words.ts";
import { buildCase } from "../../cli/cases/build.ts";
import { digitsOf } from "../../worker/base/codes.ts";
import { Conversation } from "../../worker/language/conversation.ts";
import { englishRouter } from "../../worker/language/en/index.ts";
import { plainHearing, plainRouter } from "../../worker/language/plain/index.ts";
import { startInMemory } from "../support/memory.js";

const story = buildCase(fileURLToPath(new URL("../support/german/muehle", import.meta.url)));
const server = startInMemory({ cases: [story] });
const router = plainRouter("Wie bitte?");
const send = (call) => server.callTool(call.tool, call.arguments);

async function night() {
  const talk = new Conversation((tag) => (tag === "de" ? router : englishRouter), send);
  await talk.call({ tool: "start_case", arguments: { case: story.frame.id } });
  for (const { id } of story.frame.places) await talk.call({ tool: "search_location", arguments: { place: id } });
  return talk;
}

test("a name is heard whole or in part, whatever its case, accents and width", async () => {
  const talk = await night();
  for (const words of ["die Fußspur", "FUSSSPUR", "Ｆｕßｓｐｕｒ!", "spur"])
    assert.equal((await talk.say(words)).item, "spur", words);
  for (const words of ["Käthe Groß", "kathe", "Ba\u0308ckerin"])
    assert.equal((await talk.say(words)).suspect_id, "baeckerin", words);
});

test("a name with other words beside it is only offered", async () => {
  const talk = await night();
  for (const item of ["nicht der Becher", "kein Becher", "alles außer Becher", "not the Becher"]) {
    const result = await talk.call({ tool: "examine_evidence", arguments: { item } });
    assert.deepEqual([result.ok, result.asking, result.choices], [false, "item", ["der Becher"]], item);
  }
  assert.equal((await talk.say("1")).item, "krug");
  assert.equal((await talk.say("nicht der Becher")).ok, false);
  assert.equal((await talk.call({ tool: "accuse", arguments: { culprit: "nicht Krüger" } })).ok, false);
});

test("the conversation follows the night's language, and says when it has not understood", async () => {
  assert.equal((await (await night()).say("what are my notes")).speech, "Wie bitte?");
});

test("the case is won by names, answers and numbers", async () => {
  const talk = await night();
  for (const words of ["Becher", "Fußspur", "Bäckerin"]) await talk.say(words);
  assert.equal((await talk.say("Alibi")).topic, "alibi");
  assert.equal((await talk.say("Müller")).topic, "victim");
  await talk.call({ tool: "accuse", arguments: {} });
  for (const words of ["Krüger", "Gift", "Erbe"]) assert.ok((await talk.say(words)).ok, words);
  const { correct, proved } = await talk.say("1");
  assert.deepEqual([correct, proved], [true, true]);
});

test("only the choice of yes confirms a read-back", async () => {
  const confirms = async (replyTo) => {
    const talk = await night();
    const [yes, no] = (await talk.call({ tool: "give_up", arguments: {} })).choices;
    return (await talk.say(replyTo(yes, no))).phase === "over";
  };
  for (const reply of [() => "1", (yes) => `${yes.toUpperCase()}!`]) assert.ok(await confirms(reply), `${reply}`);
  for (const reply of [() => "2", (_, no) => no, (yes) => `${yes}?`, (yes) => `${yes}, aber später`, () => "…"])
    assert.ok(!(await confirms(reply)), `${reply}`);
});

test("a game is taken up by its code in digits", async () => {
  const { game } = await night();
  assert.equal((await new Conversation(router, send).say(`Spielcode ${digitsOf(game)}`)).game, game);
});

test("Hindi keeps its vowel signs and its digits", () => {
  assert.deepEqual(wordsOf("चाकू और किताब"), ["चाकू", "और", "किताब"]);
  const things = [
    { id: "knife", label: "चाकू", called: ["छुरी"] },
    { id: "nail", label: "कील", called: [] },
    { id: "shawl", label: "काली शाल", called: [] },
  ];
  const around = { frame: { ...story.frame, things }, known: new Set(things.map(({ id }) => id)) };
  const hear = plainHearing("hi", {});
  const heard = (words) => hear.object(around, words, "thing");
  assert.deepEqual(
    ["चाकू।", "छुरी", "कील", "काली शाल", "शाल", "कल", "चाकू नहीं"].map((words) => heard(words).id),
    ["knife", "knife", "nail", "shawl", "shawl", undefined, undefined],
  );
  assert.equal(heard("मुझे चाकू दिखाओ").near[0].id, "knife");
  assert.equal(hear.digits("४७१९"), "4719");
  assert.equal(hear.firstName("प्रिया शर्मा"), "प्रिया");
});
