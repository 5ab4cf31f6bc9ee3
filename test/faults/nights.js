// Nights that check every answer against a model of the rules, which shares no code with the engine.
import assert from "node:assert/strict";
import { holdersOf } from "../../case/format/table-rules.ts";
import { notesFor } from "../support/detective.js";
import { carryingCode, post, toolCall } from "../support/http.js";
import { wrongAnswers } from "../support/library.js";
import { keyOf, NAMES, seatRequest } from "../support/tables.js";
import { callFor, Walker } from "../support/walker.js";

export const MOVES_A_NIGHT = 24;

/** `deliver` sends a request through whatever faults it likes, and returns the answer that the player gets. */
function caller(server, deliver) {
  const call = carryingCode((tool, values) =>
    deliver(values.game, async () => {
      const result = (await post(server.url, toolCall(tool, values))).json.result.structuredContent;
      if (result.refusal === "try_again") throw new Error("try again");
      return result;
    }),
  );
  return call;
}

export async function playMystery(server, story, random, deliver) {
  const { frame } = story;
  const call = caller(server, deliver);
  await call("start_case", { case: frame.id });
  // The draw is unknown, so the model plays every variant and drops those that the notes rule out.
  let walkers = story.variants.map((variant) => new Walker(story, variant));
  const paid = new Set();
  const assertNothingLostOrSpentTwice = async () => {
    const { evidence, testimony, questions_left } = await call("review_notes");
    const notes = [...evidence, ...testimony];
    const fits = ({ opened }) =>
      opened.length === notes.length &&
      opened.every((version) => notesFor(story, version).some((note) => notes.includes(note)));
    walkers = walkers.filter(fits);
    assert.ok(walkers.length > 0, `the notes of ${call.game} are not those of its acknowledged moves`);
    assert.equal(questions_left, frame.questions - paid.size);
  };

  for (let move = 0; move < MOVES_A_NIGHT; move++) {
    const ways = walkers[0].ready().flatMap((lead) => lead.ways);
    const action = random.pick(ways.filter(({ verb }) => verb !== "put" || paid.size < frame.questions));
    if (!action) break;
    const result = await call(...callFor(action, walkers[0].opened));
    assert.ok(result.ok, result.speech);
    if (walkers[0].isPaidFor(action)) paid.add(`${action.suspect} ${action.topic}`);
    for (const walker of walkers) walker.walk(action);
    await assertNothingLostOrSpentTwice();
  }

  const accuse = async (answer) => {
    await call("accuse", answer);
    return call("accuse", { ...answer, confirmed: true });
  };
  assert.equal((await accuse(random.pick(wrongAnswers(story)))).accusations_left, frame.accusations - 1);
  const { answer } = walkers[0].variant;
  const verdict = await accuse(answer);
  const { solution } = await call("hear_ending");
  assert.deepEqual(
    [verdict.phase, verdict.correct],
    ["over", Object.keys(answer).every((part) => answer[part] === solution[part])],
  );
  await assertNothingLostOrSpentTwice();
  assert.deepEqual(
    (await call("get_record")).record.map(({ played, solved }) => [played, solved]),
    [[1, Number(verdict.correct)]],
  );
}

export async function playTable(server, { frame }, random, deliver) {
  const host = caller(server, deliver);
  const { join_code: join } = await host("start_case", { case: frame.id });
  const seats = [...Array(frame.table.fewest).keys()];
  const play = (seat, move) =>
    deliver(host.game, async () => {
      const { status, json } = await seatRequest(server, join, keyOf(NAMES[seat]), move);
      if (status !== 200) throw new Error("try again");
      return json;
    });
  for (const seat of seats)
    assert.equal((await play(seat, { type: "join", name: NAMES[seat], role: seat })).view.seat, seat);

  const revealed = new Set();
  const sheets = new Map();
  for (let round = 1; round <= frame.table.rounds.length; round++) {
    assert.equal((await host("run_table", { step: round === 1 ? "start" : `round ${round}` })).round, round);
    for (const seat of seats) {
      const { cards, sheet } = (await play(seat, { type: "ready", round })).view;
      // A sheet gains acts and goals by the round, and nothing that it had may change.
      const before = sheets.get(seat) ?? sheet;
      const grown = ["acts", "goals", "points"].filter((list) => list in sheet);
      const kept = Object.fromEntries(grown.map((list) => [list, sheet[list].slice(0, before[list].length)]));
      assert.deepEqual({ ...sheet, ...kept }, before, "the culprit was drawn twice");
      sheets.set(seat, sheet);
      const card = random.below(cards.length);
      revealed.add(cards[card].say);
      const { record } = (await play(seat, { type: "reveal", card })).view;
      const isPrivate = (lead) => seats.some((each) => holdersOf(lead).includes(frame.suspects[each].id));
      const told = frame.leads.filter((lead) => lead.deal.round <= round && !isPrivate(lead) && !lead.deal.deck);
      assert.deepEqual(new Set(record.filter(({ revealedBy }) => revealedBy).map(({ say }) => say)), revealed);
      assert.equal(record.length, revealed.size + told.length);
    }
  }
  await host("run_table", { step: "vote" });
  const votes = seats.map((seat) => (seat + 1 + random.below(seats.length - 1)) % seats.length);
  for (const seat of seats) assert.equal((await play(seat, { type: "vote", against: votes[seat] })).refusal, undefined);
  assert.deepEqual((await play(0)).view.outcome.ballot.votes, votes);
  assert.equal((await host("get_record")).record[0].played, 1);
}
