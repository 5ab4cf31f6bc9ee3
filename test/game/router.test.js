import assert from "node:assert/strict";
import { test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { Conversation } from "../../worker/language/conversation.ts";
import { english } from "../../worker/language/en/index.ts";
import { BLANK_MEMORY, remember } from "../../worker/language/memory.ts";
import { startInMemory } from "../support/memory.js";
import { TEMPLATE } from "../support/template.js";

const { route } = english.router;
const suspects = [
  { id: "purser", name: "Horace Mabbott", role: "the purser" },
  { id: "engineer", name: "Ida Quill", role: "the engineer" },
];
const briefed = remember(
  BLANK_MEMORY,
  { tool: "start_case", arguments: {} },
  {
    ok: true,
    suspects,
    kind: "mystery",
    choices: ["examine the tape"],
    choice_calls: [{ tool: "examine_evidence", arguments: { item: "tape" } }],
  },
);

const ask = (suspect, topic) => ["question_suspect", { suspect, topic }];
const show = (suspect, item) => ["present_evidence", { suspect, item }];
const accuse = (culprit, method, motive) => ["accuse", { culprit, method, motive }];

const SENTENCES = {
  "Ask the purser where he was.": ask("the purser", "where he was"),
  "ok, can you ask Mrs. Quill about the logbook please": ask("mrs quill", "the logbook"),
  "I'd like to talk to the engineer": ask("the engineer"),
  "question Mabbott on his alibi": ask("mabbott", "his alibi"),
  "Quill, where were you tonight?": ask("quill", "where were you tonight"),
  "where was the purser at eleven": ask("the purser", "alibi"),
  "what does Quill know about the key": ask("quill", "the key"),
  "show her the logbook": show("her", "the logbook"),
  "show her statement to the purser": show("the purser", "her statement"),
  "show the receipt to the purser": show("the purser", "the receipt"),
  "show the purser the receipt": show("the purser", "the receipt"),
  "show Mr Mabbott Quill's alibi": show("mr mabbott", "quill's alibi"),
  "confront him with what Quill said": show("him", "what quill said"),
  "tell Quill what the purser said": show("quill", "what the purser said"),
  "let's search behind the till": ["search_location", { place: "behind the till" }],
  "have a look round the saloon": ["search_location", { place: "the saloon" }],
  "look around": ["search_location"],
  "take a closer look at the body": ["examine_evidence", { item: "the body" }],
  "listen to the tape": ["examine_evidence", { item: "the tape" }],
  "play the tape": ["examine_evidence", { item: "the tape" }],
  "play the short one": ["start_case", { case: "the short one" }],
  "it was the engineer, with the poison, for the money": accuse("the engineer", "with the poison", "the money"),
  "I think Quill pushed him because of the debt": accuse("quill", "pushed him", "the debt"),
  "I accuse Horace Mabbott of poisoning him out of revenge": accuse("horace mabbott", "poisoning him", "revenge"),
  "the purser did it for the money, with a spanner": accuse("the purser", "with a spanner", "the money"),
  "she did it": accuse("she"),
  "accuse the deckhand": accuse("the deckhand"),
  "the motive was revenge": accuse(undefined, undefined, "revenge"),
  "make an accusation": accuse(),
  "what can I do": ["get_help"],
  "what's my game code?": ["get_help", { about: "code" }],
  "my game code is acorn, badger, cactus, dingo, eagle": [
    "start_case",
    { game: "acorn, badger, cactus, dingo, eagle" },
  ],
  "I'm stuck": ["get_hint"],
  "I need a hint": ["get_hint"],
  "a stronger hint": ["get_hint", { level: 2 }],
  "what did the purser say": ["review_notes", { about: "the purser" }],
  "what do we know so far": ["review_notes"],
  "how many questions do I have left": ["get_progress"],
  "who are the suspects": ["list_suspects"],
  "what are my options": ["get_accusation_options"],
  "I give up": ["give_up"],
  "start again": ["restart_case"],
  "where were we": ["start_case"],
  "what really happened": ["hear_ending"],
  "what cases do you have": ["list_cases"],
};

for (const [sentence, [tool, values = {}]] of Object.entries(SENTENCES)) {
  test(`"${sentence}" calls ${tool}`, () =>
    assert.deepEqual(route(sentence, briefed), { tool, arguments: JSON.parse(JSON.stringify(values)) }));
}

test("in a room, taking, using and codes have tools of their own", () => {
  const locked = remember(BLANK_MEMORY, { tool: "start_case", arguments: {} }, { ok: true, kind: "room" });
  for (const [sentence, tool, values] of [
    ["pick up the key", "take_item", { item: "the key" }],
    ["take a look at the key", "examine_evidence", { item: "the key" }],
    ["put the key in the lock", "use_item", { item: "the key", target: "the lock" }],
    ["unlock the chest with the key", "use_item", { item: "the key", target: "the chest" }],
    ["use the key", "use_item", { item: "the key" }],
    ["try four oh two nine", "enter_code", { code: "four oh two nine" }],
    ["the code is 4029", "enter_code", { code: "4029" }],
    ["4 0 2 9", "enter_code", { code: "4 0 2 9" }],
    ["what am I carrying", "get_progress", {}],
  ]) {
    assert.deepEqual(route(sentence, locked), { tool, arguments: values }, sentence);
  }
});

test("a sentence that is not understood makes no call", () => {
  const sentences = [
    "",
    "?",
    "yes",
    "no",
    "go on",
    "the fifth one",
    "the weather is lovely",
    "purple monkey",
    "don't ask the purser about the key",
    "the purser is nice",
    "it was a lovely evening",
    "it's cold in here",
    "ask ".repeat(200),
  ];
  assert.deepEqual(
    sentences.filter((sentence) => route(sentence, briefed)?.tool),
    [],
  );
});

test("a conversation carries its context from one sentence to the next", async () => {
  const server = startInMemory({ cases: [buildCase(TEMPLATE)] });
  await server.rig({ draw: [0, 0] });
  const conversation = new Conversation(english.router, (call) => server.callTool(call.tool, call.arguments));
  for (const [sentence, expected] of [
    ["let's play", /Captain Vale lies dead/],
    ["look around", /the bridge or the saloon/],
    ["the second one", /the saloon. .* a receipt/],
    ["say that again", /the saloon. .* a receipt/],
    ["what about the bridge", /locked stair/],
    ["ask the woman where she was", /Did you mean Ida Quill or Pearl Sunday/],
    ["the first one", /^Asked about her alibi.* Quill says/],
    ["what about the captain", /^Asked about Orrin Vale.* Quill says/],
    ["talk to the purser", /What do you want to ask about/],
    ["where were you at eleven", /^Asked about his alibi.* Mabbott says/],
    ["show him the receipt", /^Faced with the receipt, with two questions left, Mabbott says/],
    ["review my notes", /^You have two questions.* there is more/],
    ["go on", /^Quill says she was mostly/],
    ["I give up", /yes or no/],
    ["no, wait", /nothing has changed/],
    ["I accuse Quill", /How was it done/],
    ["it was the spanner", /Why was it done/],
    ["for the tobacco", /You accuse Ida Quill, by a blow from a spanner, because of the smuggling/],
    ["no, the deckhand", /You accuse Pearl Sunday, by a blow/],
    ["actually, with a shove", /You accuse Pearl Sunday, by a push/],
    ["say that again", /You accuse Pearl Sunday, by a push/],
    ["yes, do it", /You are right/],
  ]) {
    assert.match((await conversation.say(sentence)).speech, expected, sentence);
  }
});
