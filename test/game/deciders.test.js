// Rules that the tools reach seldom or never, on each kind's decider alone.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { rankOf, scoreOf } from "../../worker/game/mystery/score.ts";
import { EMPTY_NOTEBOOK } from "../../worker/game/notebook.ts";
import { knownIn, progressOf } from "../../worker/game/queries.ts";
import { rulesOf } from "../support/deciders.js";
import { smallestTable } from "../support/examples.js";
import { rooms } from "../support/library.js";
import { edit, templateWith } from "../support/template.js";

describe("a mystery", () => {
  const closerLook =
    "clues:\n  pockets: {when: examine body, needs: logbook, say: Empty., note: His pockets are empty.}\n";
  const rules = rulesOf(buildCase(templateWith(["clues.yaml", "clues:\n", closerLook])));
  const { frame, answer } = rules.sealed;
  const after = (...moves) => rules.after(rules.start, ...moves).notebook;
  const act = (action) => ({ type: "act", action });
  const accusing = (parts) => [
    { type: "stage", parts, at: 0 },
    { type: "commit", parts, at: 0 },
  ];

  test("refuses an action on a thing not yet found", () =>
    assert.deepEqual(rules.when(rules.start, act({ verb: "examine", thing: "logbook" })), {
      refusal: "not_understood",
    }));

  test("repeats the closer look, and leaves the first glance to the notes", () => {
    const look = act({ verb: "examine", thing: "body" });
    assert.deepEqual(after(act({ verb: "search", place: "bridge" }), look, look).told.clues, ["pockets"]);
  });

  test("clears the accusation at either verdict, and reopens after a wrong one", () => {
    const wrong = accusing({ ...answer, culprit: "purser" });
    assert.deepEqual([after(...wrong).staged, after(...accusing(answer)).staged], [{}, {}]);
    assert.equal(after(...wrong, { type: "reopen" }).phase, "investigation");
  });

  test("changes rank at 950 and 700", () => {
    const ranked = (over, levels) => {
      const paid = Array(frame.par + over).fill("a pair");
      const scene = {
        frame,
        notebook: { ...EMPTY_NOTEBOOK, paid, hints: { clue: levels }, outcome: { result: "solved", proved: true } },
      };
      return [scoreOf(scene), rankOf(scene)];
    };
    assert.deepEqual(
      [ranked(0, 3), ranked(1, 1), ranked(0, 20), ranked(1, 18)],
      [
        [955, "master"],
        [945, "inspector"],
        [700, "inspector"],
        [690, "constable"],
      ],
    );
  });

  test("shares nothing with another case, though both notebooks are empty", () => {
    assert.ok(knownIn({ frame, notebook: EMPTY_NOTEBOOK }).has("purser"));
    assert.ok(!knownIn({ frame: rooms[0].frame, notebook: EMPTY_NOTEBOOK }).has("purser"));
  });
});

test("a room has no accusations, and with no hint left to give, points at a search", () => {
  const frame = { ...rooms[0].frame, hints: [] };
  const { kind } = rulesOf(rooms[0]);
  assert.equal(kind.budget({ frame, notebook: { ...EMPTY_NOTEBOOK, outcome: { result: "solved" } } }).accusations, 0);
  assert.equal(kind.rules.nextStep(progressOf({ frame, notebook: EMPTY_NOTEBOOK })).action.verb, "search");
});

describe("a table", () => {
  const folder = smallestTable();
  const guest =
    "  guest: {name: Hugo Pell, role: the guest, pronoun: he, intro: He is lost., sheet: Hush., if_innocent: You slept.}\n";
  edit(folder, "table.yaml", "rounds:\n", `${guest}rounds:\n`);
  edit(
    folder,
    "table.yaml",
    "clues:\n",
    "clues:\n  nap: {round: accounts, to: guest, label: the nap, say: I slept., note: Pell slept.}\n",
  );
  edit(
    folder,
    "table.yaml",
    "deductions:\n",
    "deductions:\n  - {from: [nap, log], rules_out: guest, because: He slept.}\n",
  );
  edit(folder, "table.yaml", "expose: oil}\n", "expose: oil}\n      - {goal: Wake Pell., expose: nap}\n");
  const { start: lobby, when, after: from } = rulesOf(buildCase(folder));
  const joins = ["Ada", "Ben", "Cleo", "Dev"].map((name) => ({ type: "join", name, key: name }));
  const round = (number) => ({ type: "open_round", round: number, at: 0 });
  const started = from(lobby, ...joins.slice(0, 3), round(1));
  const callVote = { type: "call_vote", at: 0 };

  test("deals the sheets with the first round, and no goal about a role that nobody took", () => {
    const goalsOf = ({ hands }) => hands[1].sheet.goals.map(({ clue }) => clue);
    assert.deepEqual([goalsOf(started), goalsOf(from(lobby, ...joins, round(1)))], [["oil"], ["oil", "nap"]]);
  });

  test("makes nothing of a move that has been made", () => {
    const last = from(started, round(2));
    const moves = [
      joins[0],
      callVote,
      { type: "excuse", seat: 0 },
      { type: "reveal", seat: 0, card: 0 },
      { type: "ready", seat: 0, round: 2 },
    ];
    for (const move of moves) assert.deepEqual(when(from(last, move), move), { events: [] }, move.type);
  });

  test("takes no vote before it is called, and then waits again for players who were ready", () => {
    assert.deepEqual(when(started, { type: "vote", seat: 0, against: 1 }), { refusal: "out_of_turn" });
    const voting = from(started, round(2), { type: "ready", seat: 0, round: 2 }, callVote);
    assert.equal(voting.notebook.party.seats[0].ready, false);
  });

  test("lets the host's read-back lapse at a player's move", () => {
    const asked = { ...started, notebook: { ...started.notebook, readBack: { step: "give_up", at: 0 } } };
    assert.equal(from(asked, { type: "ready", seat: 0, round: 1 }).notebook.readBack, undefined);
  });
});
