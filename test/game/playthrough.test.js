import assert from "node:assert/strict";
// One suite for every mystery and every variant.
import { describe, test } from "node:test";
import { MYSTERY_RULES } from "../../case/format/clue-rules.ts";
import { isProved, knownFrom, waysInto } from "../../case/format/rules.ts";
import { allParts, answerFrom, commit, notesFor, notesOf, solve } from "../support/detective.js";
import { player } from "../support/http.js";
import { gridOf, mysteries, sameAnswer, wrongAnswers } from "../support/library.js";
import { startInMemory } from "../support/memory.js";
import { proofs } from "../support/proofs.js";
import { seeded } from "../support/random.js";
import { drawOf } from "../support/rig.js";
import { callFor } from "../support/walker.js";

const server = startInMemory();

async function nightOf(story, variant) {
  await server.rig({ draw: drawOf(story, variant) });
  const call = player(server);
  await call("start_case", { case: story.frame.id });
  return call;
}

/** Plays the checker's strategy, choosing each branch by the notes alone. */
async function followPlan(call, story, first) {
  const asked = [];
  const opened = async () => {
    const notes = new Set(await notesOf(call));
    return story.versions.flatMap((version) => {
      const note = notesFor(story, version).find((each) => notes.has(each));
      return note ? { ...version, note } : [];
    });
  };
  for (let plan = first; plan.branches.length > 0; ) {
    if (plan.question) asked.push(callFor(plan.question, await opened()));
    for (let learned = true; learned; ) {
      learned = false;
      const notes = await opened();
      const known = knownFrom(story.frame, notes);
      const unopened = story.frame.leads.filter(({ id }) => !known.has(id)).flatMap(({ when }) => when);
      const looks = unopened.filter(({ place, thing }) => known.has(place ?? thing)).map((look) => callFor(look));
      const colour = story.frame.leads
        .filter((lead) => lead.free)
        .flatMap((lead) => waysInto(lead, known))
        .filter((way) => !MYSTERY_RULES.isCharged({ frame: story.frame, known, paid: [] }, way));
      for (const step of [...asked, ...looks, ...colour.slice(0, 1).map((way) => callFor(way, notes))])
        learned = (await call(...step)).new_to_you || learned;
    }
    const heard = (await opened()).map(({ version }) => version);
    const fitting = plan.branches.filter((branch) => branch.heard.every((version) => heard.includes(version)));
    plan = fitting.sort((a, b) => b.heard.length - a.heard.length)[0].plan;
  }
}

for (const story of mysteries) {
  const { frame } = story;
  describe(frame.title, () => {
    for (const variant of story.variants) {
      test(`variant ${variant.id} is won after a wrong accusation and a reopening, speaks a whole proof, and tells its own ending`, async () => {
        const plain = await nightOf(story, variant);
        let spoken = "";
        const call = async (tool, values) => {
          if (tool === "review_notes") return plain(tool);
          const parts = await allParts(plain, tool, values);
          spoken += parts.map(({ speech }) => speech).join(" ");
          return parts[0];
        };
        const { questions_left } = await call("question_suspect", { suspect: frame.suspects[0].id, topic: "alibi" });
        assert.equal(questions_left, frame.questions - 1);
        const wrong = await commit(call, wrongAnswers(story)[0]);
        assert.deepEqual([wrong.correct, wrong.phase, wrong.accusations_left], [false, "verdict", 1]);
        const reopened = await call("reopen_case");
        assert.deepEqual([reopened.phase, reopened.questions_left], ["investigation", frame.questions - 1]);
        await solve(call, story);
        const heard = story.versions.filter(
          (each) =>
            each.in.includes(variant.id) && notesFor(story, each).some((note) => spoken.includes(note.slice(0, -1))),
        );
        assert.ok(isProved(frame, story.deductions, knownFrom(frame, heard)));

        const parts = await allParts(plain, "hear_ending");
        assert.deepEqual(parts[0].solution, variant.answer);
        assert.deepEqual(
          parts.slice(0, variant.ending.length).map(({ ending }) => ending),
          variant.ending.map(({ say }) => say),
        );
        const closing = parts.slice(variant.ending.length);
        assert.ok(closing.length >= 3 && closing.every(({ speech }) => speech.startsWith("Your notes showed")));
      });

      test(`variant ${variant.id} falls to the checker's strategy within par, for a full score`, async () => {
        const call = await nightOf(story, variant);
        await followPlan(call, story, proofs.get(frame.id).plan);
        const { questions_left, par } = await call("get_progress");
        assert.equal(par, proofs.get(frame.id).par);
        assert.ok(frame.questions - questions_left <= par);
        const verdict = await commit(call, answerFrom(story, await notesOf(call)));
        assert.deepEqual([verdict.proved, verdict.score, verdict.rank], [true, 1000, "Master Detective"]);
      });
    }

    test("a client that opens no clue, and uses every verdict, wins under a tenth of nights", async () => {
      await server.rig();
      const random = seeded(7);
      const call = player(server);
      await call("start_case", { case: frame.id });
      const verdicts = new Set();
      let wins = 0;
      const nights = 150;
      for (let night = 0; night < nights; night++) {
        await server.adjust({ draw: drawOf(story, random.pick(story.variants)) });
        await call("restart_case");
        // All that a verdict says is "not that one", so the best use of it is never to repeat a guess.
        for (const guess of random.shuffled(gridOf(story))) {
          const { staged, game, ...verdict } = await commit(call, guess);
          assert.ok(sameAnswer(staged, guess));
          if (verdict.correct) wins++;
          else verdicts.add(JSON.stringify([guess.culprit, verdict]));
          if (verdict.phase === "over") break;
        }
      }
      assert.equal(
        verdicts.size,
        frame.accusations * frame.suspects.length,
        "wrong verdicts should differ only in who was named and the accusations left",
      );
      assert.ok(wins < nights / 10, `won ${wins} of ${nights}`);
    });
  });
}
