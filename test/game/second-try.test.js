import assert from "node:assert/strict";
import { test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { NO_COUNTS, withReport } from "../../worker/game/counts.ts";
import { assertHas } from "../support/assertions.js";
import { featured, wrongAnswers } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { assertSpeakable } from "../support/speakable.js";
import { copyWith, templateWith } from "../support/template.js";

/** A night with one question asked, and then every accusation wrong. */
async function lostNight(story) {
  const server = startInMemory({ cases: [story] });
  const { game } = await server.callTool("start_case");
  const call = async (tool, values) => {
    const result = await server.callTool(tool, { game, ...values });
    assertSpeakable(tool, result);
    return result;
  };
  const accuse = async (answer) => (await call("accuse", answer)) && call("accuse", { confirmed: true });
  await call("question_suspect", { suspect: story.frame.suspects[0].id, topic: "alibi" });
  await accuse(wrongAnswers(story)[0]);
  return { call, accuse, verdict: await accuse(wrongAnswers(story)[1]) };
}

const forWinners = (oneTruth) => ({
  ...featured,
  frame: { ...featured.frame, endingFor: "winners", ...(oneTruth && { mayRetry: true }) },
});

test("a loser who is not told a case's one truth can try again with their notes, and a fresh budget", async () => {
  const story = { ...forWinners(true), variants: featured.variants.slice(0, 1) };
  const { call, accuse, verdict } = await lostNight(story);
  assert.ok(verdict.phase === "over" && verdict.choices.includes("reopen the case"));
  const { testimony } = await call("review_notes");
  for (const _ of [1, 2])
    assertHas(await call("reopen_case"), { questions_left: story.frame.questions, accusations_left: 2 });
  assert.deepEqual([(await call("review_notes")).testimony, testimony.length], [testimony, 1]);
  assertHas(await accuse(wrongAnswers(story)[2]), { phase: "verdict", accusations_left: 1 });
  assertHas(await accuse(story.variants[0].answer), { correct: true, score: 100 });
  assert.equal((await call("reopen_case")).refusal, "wrong_phase");
});

test("a case with several truths gives no second try", async () => {
  const story = buildCase(templateWith(["case.yaml", "blurb:", "ending_for: winners\nblurb:"]));
  assert.equal((await (await lostNight(story)).call("reopen_case")).refusal, "wrong_phase");
});

test("a case is marked for a second try only if it has one truth and keeps its ending", () => {
  const withEnding = (folder, file) =>
    buildCase(copyWith(folder, [file, "blurb:", "ending_for: winners\nblurb:"])).frame.mayRetry;
  assert.deepEqual(
    [withEnding("test/support/snow-inn", "table.yaml"), withEnding("case/template", "case.yaml")],
    [true, undefined],
  );
});

test("a title's counts stop growing", () => {
  const report = (at) => ({ begun: true, end: { how: "left", hints: 1, lastClue: `${at}` }, phrases: [`${at}`] });
  const counts = [...Array(1000).keys()].reduce((all, at) => withReport(all, report(at), `${at}`), NO_COUNTS);
  assert.deepEqual(
    [counts.begun, counts.days.length, counts.stoppedAt.length, counts.phrases.length],
    [1000, 30, 200, 300],
  );
});
