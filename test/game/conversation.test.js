// Whole sentences, through the router and the game together. The sentences are model-written.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Conversation } from "../../worker/language/conversation.ts";
import { english } from "../../worker/language/en/index.ts";
import { assertHas } from "../support/assertions.js";
import { startInMemory } from "../support/memory.js";

const server = startInMemory();

/** `say` returns the result, with the `tools` that the sentence called. */
async function talk(...sentences) {
  await server.rig({ draw: [0, 0] });
  let tools = [];
  const conversation = new Conversation(english.router, (call) => {
    tools.push(call.tool);
    return server.callTool(call.tool, call.arguments);
  });
  const say = async (sentence) => {
    tools = [];
    return { ...(await conversation.say(sentence)), tools };
  };
  for (const sentence of sentences) assert.ok((await say(sentence)).tools.length > 0, sentence);
  return say;
}

const MARROW = "play the prize marrow";
const ACCUSATION = "I accuse Noakes of strangling him because he has two wives";

test("a night of The Prize Marrow, as people talk", async () => {
  const say = await talk();
  for (const [sentence, tool, fields] of [
    ["Hi there, I'd like to play a murder mystery please", "start_case"],
    ["What have you got for me tonight?", "list_cases"],
    ["The Prize Marrow", "start_case", { case: "prize-marrow" }],
    ["Let's do the one about the marrow, that sounds fun", "start_case", { case: "prize-marrow" }],
    ["Alexa, can you help me out here?", "get_help"],
    ["Yes, tell me more", "start_case", { more: false }],
    ["Go on then", ""],
    ["the marquee", "search_location", { location: "marquee" }],
    ["tea tent", "search_location", { location: "tea_tent" }],
    ["Let's start by having a look at the body", "examine_evidence", { item: "body" }],
    ["Let's head over to the sideshows and see what's there", "search_location", { location: "sideshows" }],
    ["I wonder what it says in his diary", "examine_evidence", { item: "diary" }],
    ["Have a rummage in that handbag for me", "search_location", { item: "handbag" }],
    ["What's the deal with the hymn book?", "examine_evidence", { item: "hymn_book" }],
    ["and the crystal ball too", "examine_evidence", { item: "ball" }],
    ["Is there anything odd about the marrow itself?", "examine_evidence", { item: "marrow" }],
    ["What's left to look at?", "get_progress"],
    ["Great, let's search the sideshows again from the inside", "search_location", { location: "sideshows" }],
    ["Crabtree", "question_suspect", { ok: false, asking: "topic" }],
    ["are you all right?", "question_suspect", { question: "small_talk", suspect_id: "postmistress" }],
    ["Where were you at lunchtime, vicar?", "question_suspect", { suspect_id: "vicar", topic: "alibi" }],
    [
      "Hmm, I don't believe her. Which hut was she in?",
      "question_suspect",
      { suspect_id: "postmistress", topic: "alibi" },
    ],
    [
      "Let's go and have a word with the gardener about his marrow",
      "question_suspect",
      { suspect_id: "gardener", topic: "marrow" },
    ],
    [
      "I reckon the vicar's hiding something, confront him with the hymn book",
      "present_evidence",
      { suspect_id: "vicar", item: "hymn_book" },
    ],
    [
      "Can you show that funnel to Noakes, I want to see him squirm",
      "present_evidence",
      { suspect_id: "gardener", item: "funnel" },
    ],
    [
      "ask Noakes where he was and then ask Mrs Crabtree the same",
      "question_suspect,question_suspect",
      { suspect_id: "postmistress", topic: "alibi" },
    ],
    ["can I call the police?", "examine_evidence"],
    ["I'm a bit lost, can I get a hint?", "get_hint"],
    ["Okay I'm ready to make my accusation", "accuse", { ok: false, asking: "culprit" }],
    ["I think Noakes strangled him with the sausages because he's got two wives", "accuse", { asking: "confirmed" }],
    ["no wait, I meant the gardener", "accuse", { asking: "confirmed" }],
    ["Yep, lock it in", "accuse", { committed: true }],
    ["oh well, I give up", "give_up"],
    ["yes", "give_up", { phase: "over" }],
    ["Brilliant! So tell me the whole story", "hear_ending"],
    ["How did I do?", "get_progress"],
    ["Thanks, that was fun. Goodbye", ""],
  ]) {
    const result = await say(sentence);
    assert.equal(result.tools.join(), tool, `${sentence}: ${result.speech}`);
    assertHas(result, { ok: true, ...fields });
  }
});

const NOT_A_YES = [
  ...["no, don't do that", "I'd rather you didn't", "that can't be right", "hardly", "yes, but not yet", "okay wait"],
  ...["sure, after I check my notes", "is that right?", "true or false", "maybe", "I suppose it might be", "hush"],
  ...[
    "what are my options",
    "review my notes",
    "thanks",
    "purple monkey",
    "right, hang on",
    "absolutely not",
    "tell me exactly what to do",
    "sure, I have to think",
    "yes, if you are sure",
    "",
  ],
];

for (const step of ["erase my data", "I give up", "start again", ACCUSATION]) {
  test(`after "${step}", anything but a clear yes calls it off, and a later "right" does nothing`, async () => {
    for (const reply of NOT_A_YES) {
      const say = await talk(MARROW, "examine the body", step);
      assert.deepEqual((await say(reply)).tools, ["withdraw_accusation"], reply);
      for (const word of ["right", "okay"]) assert.deepEqual((await say(word)).tools, [], reply);
    }
  });

  test(`after "${step}", a clear yes commits, also once it has been repeated`, async () => {
    for (const reply of ["yes", "yeah, go ahead", "that's exactly right", "absolutely, please do", "1"]) {
      const say = await talk(MARROW, "examine the body", step);
      assert.equal((await say("sorry, I didn't catch that")).asking, "confirmed");
      assert.equal((await say(reply)).committed, true, reply);
    }
  });
}

test("a change of mind is not taken as the answer to a question", async () => {
  for (const sentence of ["never mind, I'd rather look at the glass", "actually let's examine the glass instead"]) {
    const say = await talk("play the lantern room", "ask the owner");
    assertHas(await say(sentence), { tools: ["examine_evidence"], item: "glass" });
  }
  const say = await talk("play the lantern room", "ask the owner");
  assertHas(await say("forget it"), { tools: [] });
  assertHas(await say("the glass"), { tools: ["examine_evidence"], item: "glass" });
});

test("the answer to the game's question is taken, whatever verbs it holds", async () => {
  const say = await talk(MARROW, "I want to accuse someone");
  for (const [words, asking] of [
    ["the vicar", "method"],
    ["held him under in the apple tub", "motive"],
    ["to stop him telling about the fund", "confirmed"],
  ])
    assertHas(await say(words), { tools: ["accuse"], asking });
});

test("during the ending, playing it again repeats it, and playing again is checked first", async () => {
  const say = await talk(MARROW, "examine the body", "I give up", "yes");
  const { ending } = await say("what happened?");
  assertHas(await say("Can you play it again?"), { tools: [], ending });
  assertHas(await say("let's play again"), { tools: [], choices: ["hear the ending", "start a new night"] });
  assertHas(await say("the second one"), { tools: ["restart_case"], committed: true });
});

test("the five words of a game code are enough, and a case can be started after an erase", async () => {
  const { game } = await (await talk(MARROW))("examine the body");
  const elsewhere = new Conversation(english.router, (call) => server.callTool(call.tool, call.arguments));
  assertHas(await elsewhere.say(game.replaceAll("-", ", ")), { game, resumed: true });
  for (const sentence of ["erase my data", "yes"]) await elsewhere.say(sentence);
  assertHas(await elsewhere.say("start a case"), { ok: true, resumed: false });
  assert.match((await server.callTool("start_case", { game })).speech, /was erased/);
});

test("chatter around a request does not hide it, and a request to the game never goes to a suspect", async () => {
  for (const [before, sentence, tool] of [
    [["ask Noakes where he was"], "Just read me my notes, would you?", "review_notes"],
    [["ask Noakes where he was"], "Give me the strongest hint you've got.", "get_hint"],
    [["ask Noakes where he was"], "Can you remind me what I've worked out so far?", "review_notes"],
    [[ACCUSATION], "Yep, go for it, fingers crossed.", "accuse"],
    [
      ["list the cases"],
      "Let's do Lost Property, no wait, actually the marrow one, that's only ten minutes.",
      "start_case",
    ],
    [["list the cases"], "Which one's the shortest? I don't have a lot of time.", "start_case"],
    [[], "That was fun. I heard there's an escape room, can I try that?", "start_case"],
    [[], "Ha, alright, go on then.", "start_case"],
    [[], "Oh, I forgot the body, can I go back and check that?", "examine_evidence"],
    [[], "I'd better take a look at the poor Major himself.", "examine_evidence"],
    [[], "Aha, let me see that marrow.", "examine_evidence"],
    [[], "Vicar, sorry to bother you, but which hut were you actually in?", "question_suspect"],
    [[], "where was everyone at one o'clock?", "review_notes"],
    [[], "any contradictions so far?", "review_notes"],
    [["I give up", "yes"], "Oh no. Well, tell me who did it, then.", "hear_ending"],
  ]) {
    const result = await (await talk(MARROW, ...before))(sentence);
    assert.deepEqual([result.tools, result.ok], [[tool], true], `${sentence}: ${result.speech}`);
  }
});

test("a room's hint says its price before it is taken", async () => {
  const say = await talk("play lost property");
  assert.match((await say("I'm stuck")).speech, /^A hint costs one hundred points/);
  assert.match((await say("yes")).speech, /^For one hundred points/);
});

test("when it is unsure it asks, and a yes then does it", async () => {
  const say = await talk(MARROW);
  assertHas(await say("that vicar seems a funny sort to me"), { tools: [], choices: ["talk to the vicar"] });
  assertHas(await say("yes"), { tools: ["question_suspect"], suspect_id: "vicar" });
});
