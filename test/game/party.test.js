// What a publisher's script needs at a table, and what goes wrong in a living room. It runs in memory.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { Conversation } from "../../worker/language/conversation.ts";
import { english } from "../../worker/language/en/index.ts";
import { tables } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { assertSpeakable } from "../support/speakable.js";
import { NAMES, snowInn } from "../support/tables.js";
import { copyWith } from "../support/template.js";

const [varying] = tables;
const [WRITER, MAID, MONK, DOCTOR] = [0, 1, 2, 3];
const NOON = Date.UTC(2099, 0, 1, 12);

/** `roles` has what each player chooses, in the order in which they join. */
async function lay(story = snowInn, roles = [0, 1, 2, 3]) {
  const server = startInMemory({ cases: [story] });
  server.rig({ now: NOON });
  const { game, join_code: join } = await server.callTool("start_case");
  const call = async (tool, values) => {
    const result = await server.callTool(tool, { game, ...values });
    if (!values?.whole) assertSpeakable(tool, result);
    return result;
  };
  const phone = (key) => server.phone(game, join, key);
  const phones = roles.map((_, at) => phone(NAMES[at]));
  for (const [at, role] of roles.entries()) await phones[at]({ type: "join", name: NAMES[at], role });
  const step = (step, more) => call("run_table", { step, ...more });
  const view = async (seat) => (await phones[seat]()).view;
  const held = async (seat) => (await view(seat)).cards.map(({ label, seen }) => (seen ? `${label}, ${seen}` : label));
  const search = async (seat) => phones[seat]({ type: "search", deck: "inn", searches: (await view(seat)).searches });
  const toTheVote = async () => {
    for (const round of story.frame.table.rounds.keys()) await step(`round ${round + 1}`);
    await step("vote");
  };
  return { server, game, join, call, phone, phones, step, view, held, search, toTheVote };
}

async function started(...how) {
  const table = await lay(...how);
  await table.step("start");
  return table;
}

describe("roles", () => {
  test("are dealt at random, so any place in the queue may be the killer's", async () => {
    const killers = new Set();
    for (let night = 0; night < 80; night++) {
      const { step } = await lay(snowInn, Array(4).fill(undefined));
      killers.add((await step("start")).seats[DOCTOR].name);
    }
    assert.deepEqual([...killers].sort(), NAMES.slice(0, 4));
  });

  test("can be chosen, changed and given back, and each is taken once", async () => {
    const { phones, step } = await lay(snowInn, [DOCTOR, undefined, WRITER, undefined]);
    assert.equal((await phones[1]({ type: "choose", role: DOCTOR })).refusal, "role_taken");
    assert.equal((await phones[1]({ type: "choose", role: 4 })).refusal, "no_such_choice");
    await phones[2]({ type: "choose" });
    await phones[1]({ type: "choose", role: WRITER });
    assert.deepEqual(
      (await step()).seats.map(({ role }) => role),
      ["Ken Shibata", "Aki Mizuno", "", ""],
    );
    await step("start");
    const [ada, ben] = [(await phones[0]()).view, (await phones[1]()).view];
    assert.deepEqual([ada.seat, ada.sheet.guilty, ben.seat, ben.sheet.guilty], [DOCTOR, true, WRITER, false]);
  });

  test("that need a larger table are not taken away unasked", async () => {
    const { step } = await lay(varying, [0, 1, 4]);
    const asked = await step("start", { leaving: "lobby" });
    assert.match(asked.speech, /^Cleo has chosen a role that needs more players/);
    assert.deepEqual([asked.stage, (await step("start", asked.choice_calls[0].arguments)).round], ["lobby", 1]);
  });

  test("go to people whose names differ only in a given name or a voicing mark", async () => {
    const { phone, step } = await lay(varying, []);
    const names = ["山田 花子", "山田 一郎", "ケン", "ゲン", "Zoë"];
    for (const name of [...names, "ｹﾞﾝ", "zoe"]) await phone(name)({ type: "join", name });
    await step("without ゲン");
    await step("without 山田 一郎");
    assert.deepEqual(
      (await step()).seats.map(({ name }) => name),
      ["山田 花子", "ケン", "Zoë"],
    );
  });

  test("may be two, with a culprit whom nobody plays", async () => {
    const voiced = ["monk", "doctor"].map((role) => [
      "table.yaml",
      `    role: the ${role}\n`,
      `    role: the ${role}\n    voiced: true\n`,
    ]);
    const story = buildCase(
      copyWith(
        "test/support/snow-inn",
        ["table.yaml", "fewest_players: 4", "fewest_players: 2"],
        ["table.yaml", /deductions:.*?variants:/s, "variants:"],
        ...voiced,
      ),
    );
    const { phones, phone, call, toTheVote } = await lay(story, [0, 1]);
    assert.equal((await phone("late")({ type: "join", name: "Zoe" })).refusal, "full");
    await toTheVote();
    for (const each of phones) await each({ type: "vote", against: DOCTOR });
    assert.match((await call("run_table")).speech, /^The table convicts Shibata, and the table is right/);
    assert.deepEqual([(await call("get_progress")).score, (await call("hear_ending")).proof_gathered], [500, false]);
  });
});

describe("cards", () => {
  test("an act opens with its round, and not a word of it is sent before", async () => {
    const { view, step } = await started();
    assert.ok(!JSON.stringify(await view(DOCTOR)).includes("You killed her too"));
    await step("round 2");
    assert.match((await view(DOCTOR)).sheet.acts[0].text[0], /You killed her too/);
  });

  test("a search costs a token, draws in order, and draws once however often it is sent", async () => {
    const { phones, view, held } = await started();
    for (const _ of [1, 2]) await phones[MAID]({ type: "search", deck: "inn", searches: 0 });
    assert.deepEqual(await held(MAID), ["the window", "the ledger"]);
    const { seats, decks, news } = await view(WRITER);
    assert.deepEqual([seats[MAID].tokens, decks[0].left, news], [2, 2, ["Ben searched the inn."]]);
  });

  test("a locked card is found only by whoever has seen what unlocks it, and looking in vain is free", async () => {
    const { phones, search, view, held } = await started();
    await search(MAID);
    assert.equal((await search(WRITER)).refusal, "nothing_to_find");
    assert.equal((await view(WRITER)).seats[WRITER].tokens, 3);
    await phones[MAID]({ type: "show", card: 1, to: WRITER });
    await search(WRITER);
    assert.deepEqual((await held(WRITER)).slice(2), ["the ledger, shown", "the key"]);
  });

  test("a search that cannot be paid for is refused", async () => {
    const { search } = await started(
      buildCase(copyWith("test/support/snow-inn", ["table.yaml", "cost: 1", "cost: 2"])),
    );
    assert.deepEqual([(await search(MAID)).refusal, (await search(MAID)).refusal], [undefined, "no_tokens"]);
  });

  test("a card for several roles comes to each as soon as they have unlocked it", async () => {
    const { phones, step, held } = await started();
    await step("round 2");
    assert.deepEqual([await held(MONK), await held(MAID)], [["the will", "the wet sleeve"], ["the window"]]);
    await phones[MONK]({ type: "reveal", card: 0 });
    assert.deepEqual(await held(MAID), ["the window", "the wet sleeve"]);
  });

  test("a shown card cannot be revealed or passed on, and a given one only by its new holder", async () => {
    const { phones, step, view } = await started();
    await phones[DOCTOR]({ type: "show", card: 0, to: MAID });
    for (const type of ["reveal", "show", "give"])
      assert.equal((await phones[MAID]({ type, card: 1, to: MONK })).refusal, "no_such_choice");
    for (const _ of [1, 2])
      assert.equal((await phones[DOCTOR]({ type: "give", card: 0, to: MAID })).refusal, undefined);
    assert.equal((await phones[DOCTOR]({ type: "reveal", card: 0 })).refusal, "no_such_choice");
    assert.deepEqual([(await view(DOCTOR)).cards[0].isLie, (await view(MAID)).cards[1].isLie], [true, false]);
    assert.deepEqual((await view(MONK)).news, ["Dev showed Ben a card.", "Dev gave Ben a card."]);
    await phones[MAID]({ type: "reveal", card: 1 });
    assert.match(
      (await step("latest card", { player: "Ben" })).narration,
      /^Ben has revealed these words, from Shibata/,
    );
  });
});

describe("a round", () => {
  test("has a timer that the host can extend, once for a step sent twice, and that ends nothing", async () => {
    const { server, step, view } = await started();
    for (const _ of [1, 2]) await step("five more minutes");
    assert.equal((await view(0)).endsAt, NOON + 25 * 60_000);
    server.adjust({ now: NOON + 40 * 60_000 });
    assert.match((await step()).speech, /^This is round one of two, with no time left/);
    await step("extend");
    assert.match((await step("how long is left")).speech, /with five minutes left/);
    await step("round 2");
    assert.deepEqual([(await view(0)).endsAt, (await step("extend")).refusal], [undefined, "not_allowed"]);
  });

  test("has private talks, which need both players, are announced, and run out", async () => {
    const { phones, view, step } = await started();
    const talk = (seat, to) => phones[seat]({ type: "talk", to });
    await talk(MAID, MONK);
    assert.deepEqual((await view(WRITER)).news, []);
    await talk(MONK, MAID);
    assert.deepEqual((await view(WRITER)).news, ["Ben and Cleo went to talk in private."]);
    assert.equal((await talk(WRITER, MAID)).refusal, "busy");
    await phones[MONK]({ type: "end_talk" });
    for (const [seat, to] of [
      [WRITER, MAID],
      [MAID, WRITER],
    ])
      await talk(seat, to);
    await phones[MAID]({ type: "end_talk" });
    assert.equal((await talk(DOCTOR, MAID)).refusal, "no_talks_left");
    await step("round 2");
    assert.equal((await talk(DOCTOR, MONK)).refusal, "out_of_turn");
  });

  test("is left only by a step that names it, and only after asking if people are not ready", async () => {
    const { phones, step } = await started(varying, [0, 1, 2]);
    await phones[0]({ type: "ready", round: 1 });
    const asked = await step("next", { leaving: "round 1" });
    assert.deepEqual(
      [asked.speech, asked.round],
      ["Ben and Cleo have not tapped ready. Shall I open round two anyway?", 1],
    );
    for (const _ of [1, 2]) assert.equal((await step("next", { leaving: "round 1", anyway: true })).round, 2);
    assert.equal((await step("round 3", { leaving: "round 1", anyway: true })).refusal, "wrong_phase");
    for (const each of phones) await each({ type: "ready", round: 2 });
    assert.equal((await step("next", { leaving: "round two" })).round, 3);
  });
});

describe("the ballot", () => {
  async function voted(votes, before = () => {}) {
    const table = await started();
    await before(table);
    await table.toTheVote();
    for (const [seat, [against, cook]] of votes.entries())
      await table.phones[seat]({ type: "vote", against, answers: { cook } });
    return table;
  }
  const against = (role, cook) => [0, 1, 2, 3].map((seat) => [seat === role ? WRITER : role, cook]);
  const pointsOf = async ({ call }) =>
    Object.fromEntries((await call("hear_ending")).scoreboard.map(({ name, points }) => [name, points]));

  for (const [votes, ending] of [
    [against(DOCTOR, "doctor"), /arrest Shibata\.$/],
    [against(MAID, "maid"), /holds the door\.$/],
    [against(MONK, "maid"), /killed her too\.$/],
    [[1, 0, 3, 2].map((role) => [role, "maid"]), /goes on falling\.$/],
  ]) {
    test(`chooses the ending ${ending}`, async () => {
      assert.match((await (await voted(votes)).view(0)).outcome.reveal.ending.at(-1), ending);
    });
  }

  test("scores the verdict, a card held, a vote escaped, and a goal that its player marks", async () => {
    const table = await voted(against(DOCTOR, "doctor"), ({ phones }) =>
      phones[MONK]({ type: "give", card: 0, to: MAID }),
    );
    assert.deepEqual(await pointsOf(table), { Ada: 4, Ben: 8, Cleo: 3, Dev: 0 });
    assert.equal((await table.phones[WRITER]({ type: "mark", goal: 0, met: false })).refusal, "no_such_choice");
    await table.phones[WRITER]({ type: "mark", goal: 1, met: true });
    assert.equal((await pointsOf(table)).Ada, 5);
    assert.equal((await table.call("get_record")).record[0].played, 1);
    assert.deepEqual(await pointsOf(await voted(against(MAID, "monk"))), { Ada: 1, Ben: 0, Cleo: 0, Dev: 3 });
  });

  test("catches a culprit by its second question too", async () => {
    const table = await voted(against(MONK, "doctor"));
    assert.equal((await pointsOf(table)).Dev, 0);
    assert.match(
      (await table.call("hear_ending", { whole: true })).narration,
      /Who killed the cook”, the answer is “Ken Shibata”, as the table said/,
    );
  });

  test("takes no answer that is not on it, and is not closed on one vote unasked", async () => {
    const { phones, step } = await voted([]);
    for (const answers of [{ cook: "butler" }, { weather: "doctor" }, { constructor: "doctor" }])
      assert.equal((await phones[0]({ type: "vote", against: 1, answers })).refusal, "no_such_choice");
    await phones[0]({ type: "vote", against: 1 });
    assert.match((await step("close", { leaving: "vote" })).speech, /^Ben, Cleo and Dev have not voted/);
    assert.equal((await step("close", { leaving: "vote", anyway: true })).stage, "over");
  });
});

describe("a phone with no seat", () => {
  const answer = (phone, claim, approve = true) => phone({ type: "answer_claim", claim, approve });

  test("gets a lost one back when most of the others approve, in full view, and the old key dies", async () => {
    const { phone, phones, view } = await started();
    const { sheet } = await view(DOCTOR);
    const spare = phone("spare");
    for (const _ of [1, 2]) assert.equal((await spare({ type: "claim", seat: DOCTOR })).claim, 1);
    for (const _ of [1, 2]) await answer(phones[WRITER], 1);
    assert.equal((await answer(spare, 1)).refusal, "no_seat");
    assert.equal((await spare()).view, undefined);
    await answer(phones[MAID], 1);
    assert.deepEqual([(await spare()).view.sheet, await view(DOCTOR)], [sheet, undefined]);
    assert.equal((await phones[DOCTOR]({ type: "reveal", card: 0 })).refusal, "no_seat");
    assert.deepEqual((await view(MONK)).news, ["Dev is now on another phone."]);
  });

  test("is stopped by one no, cannot ride on another's approvals, and gains nothing by a host who skips people", async () => {
    const { phone, phones, step } = await started();
    await phone("thief")({ type: "claim", seat: DOCTOR });
    await answer(phones[DOCTOR], 1, false);
    for (const seat of [WRITER, MAID]) await answer(phones[seat], 1);
    await phone("honest")({ type: "claim", seat: DOCTOR });
    await answer(phones[WRITER], 2);
    await phone("thief")({ type: "claim", seat: DOCTOR });
    await answer(phones[MAID], 2);
    for (const player of ["Ben", "Cleo"]) await step("without", { player });
    await answer(phones[WRITER], 3);
    assert.deepEqual([(await phone("thief")()).view, (await phones[DOCTOR]()).view.seat], [undefined, DOCTOR]);
  });

  test("can take the next free role, with its sheet and its later cards", async () => {
    const { phone, phones, step } = await started(varying, [0, 1, 2]);
    const late = phone("late");
    assert.equal((await late({ type: "claim", seat: 3, name: "ben" })).refusal, "name_taken");
    assert.equal((await late({ type: "claim", seat: 4, name: "Zoe" })).refusal, "no_such_choice");
    const { claim } = await late({ type: "claim", seat: 3, name: "Zoe" });
    for (const seat of [0, 1]) await answer(phones[seat], claim);
    await step("round 2");
    const { seat, sheet, cards } = (await late()).view;
    assert.deepEqual([seat, sheet.guilty], [3, false]);
    assert.ok(cards.length > 1 && cards.every(({ round, revealed }) => revealed === (round === 1)));
  });
});

test("an absent player's cards are released only after asking, and they can still come back", async () => {
  const { phones, step, view } = await started();
  const asked = await step("release Cleo's cards");
  assert.deepEqual([asked.ok, (await view(0)).record], [false, []]);
  await step("release", asked.choice_calls[0].arguments);
  const { record, news } = await view(0);
  assert.deepEqual([record.map(({ label }) => label), news], [["the will"], ["The host released the cards of Cleo."]]);
  await phones[MONK]({ type: "return" });
  await step("round 2");
  assert.deepEqual(
    (await view(MONK)).cards.map(({ revealed }) => revealed),
    [true, false],
  );
});

test("playing again keeps the group and its code, and warns when the case has one solution", async () => {
  for (const story of [snowInn, varying]) {
    const { phones, call, join, step, view, toTheVote } = await lay(story);
    await toTheVote();
    await phones[0]({ type: "vote", against: 1 });
    await phones[3]({ type: "leave" });
    await step("close");
    const again = await call("restart_case");
    assert.deepEqual(await call("restart_case"), again);
    assert.deepEqual([again.join_code, again.seats.map(({ name }) => name)], [join, NAMES.slice(0, 3)]);
    const { stage, cards, sheet, isSpoiled } = await view(1);
    assert.deepEqual([stage, cards, sheet], ["lobby", [], undefined]);
    assert.deepEqual([isSpoiled, /only one solution/.test(again.speech)], Array(2).fill(story === snowInn));
  }
});

describe("hosting by voice", () => {
  const talkTo = ({ server, game }) =>
    new Conversation(english.router, ({ tool, arguments: values }) => server.callTool(tool, values), game);
  async function conversationAt(table) {
    const talk = talkTo(table);
    await talk.call({ tool: "start_case", arguments: {} });
    return talk;
  }

  test("keeps its place through an interruption, and into a new conversation", async () => {
    const table = await lay(varying, [0, 1, 2]);
    const talk = await conversationAt(table);
    const heard = [await talk.say("start the game"), await talk.say("go on")];
    await talk.say("who are we waiting for");
    heard.push(await talk.say("go on"), await talk.say("go on"));
    heard.push(await (await conversationAt(table)).say("where were we"));
    for (const [at, { speech }] of heard.entries())
      assert.equal(speech, (await table.step("again", { part: at + 1 })).speech);
  });

  test("asks before it leaves people behind, and takes a yes or a no", async () => {
    const talk = await conversationAt(await started());
    assert.match((await talk.say("next round")).speech, /have not tapped ready/);
    await talk.say("no");
    assert.equal((await talk.say("who are we waiting for")).round, 1);
    await talk.say("next round please");
    assert.equal((await talk.say("yes")).round, 2);
  });

  test("says how to get the television up", async () => {
    const table = await lay();
    const { speech } = await (await conversationAt(table)).say("how do we put it on the TV");
    assert.ok(speech.includes("slash tv") && speech.includes(table.game.replaceAll("-", ", ")), speech);
  });

  for (const story of tables) {
    test(`tells the ending of ${story.frame.title} at one asking, and in few parts otherwise`, async () => {
      const table = await lay(story);
      await table.toTheVote();
      for (const [seat, each] of table.phones.entries()) await each({ type: "vote", against: seat ? 0 : 1 });
      const told = await (await conversationAt(table)).say("hear the ending");
      assert.ok(
        !told.more && (await table.view(0)).outcome.reveal.ending.every((passage) => told.narration.includes(passage)),
      );
      assert.equal((await table.call("hear_ending", { part: 11 })).refusal, "not_allowed");
    });
  }
});
