import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../../worker/language/en/index.ts";
import { hearStep } from "../../worker/language/en/table/steps.ts";
import { BLANK_MEMORY } from "../../worker/language/memory.ts";

const rounds = [{ title: "Where were you" }, { title: "The station log" }, { title: "Last words" }];

const MEANINGS = {
  status: [
    "who has joined",
    "who are we waiting for",
    "who has voted",
    "has everyone voted",
    "don't call the vote yet",
    "let Ben finish voting",
    "stop, Ben still needs to vote",
    "count how many have voted",
    "can we close the vote later",
    "can Sam still join before we start",
    "Ben isn't ready for round two",
    "we can't go to the next round yet",
    "five more minutes before we vote",
    "everyone is here",
    "who won",
    "is everyone ready",
  ],
  "revealed what did sam reveal": ["what did Sam reveal"],
  invite: ["what's the join code", "what's the code", "how do we join"],
  "round 1": [
    "start the game",
    "okay, let's start the game",
    "everyone is here, start",
    "begin",
    "round one",
    "the first round",
  ],
  "round 2": ["round 2", "open round two", "round to", "start the second round"],
  "round 3": ["the last round", "round three please"],
  next: ["skip to the next round", "next round", "start the next round", "move on", "move on to the next round"],
  again: ["read the round again", "repeat round two"],
  vote: ["vote", "call the vote", "start the vote", "time to vote"],
  close: ["close the vote", "count the votes", "end voting", "close the vote without Sam"],
  extend: ["five more minutes", "we need more time", "extend the round"],
  television: ["how do we get it on the TV", "put it on the big screen"],
  scores: ["read the scores"],
  "release sam": ["release Sam", "release the cards of Sam"],
  "without sam": ["go on without Sam", "Sam has left", "skip Sam", "remove Sam"],
};

function meaningOf(text) {
  const { type, round, words } = hearStep(text, rounds) ?? {};
  return [type, round, words].filter(Boolean).join(" ");
}

for (const [meaning, sentences] of Object.entries(MEANINGS)) {
  test(`at a table, "${meaning}" is heard in each way of saying it`, () => {
    for (const sentence of sentences) {
      const { tool, arguments: values } = english.router.route(sentence, { ...BLANK_MEMORY, kind: "table" }) ?? {};
      assert.deepEqual(
        [tool, meaningOf(sentence), meaningOf(values?.step ?? "")],
        ["run_table", meaning, meaning],
        sentence,
      );
    }
  });
}

test("a round is heard by its title, and other words are no step", () => {
  assert.deepEqual(
    ["where were you", "open the station log", "start over", "explain the rules before we begin", "continue"].map(
      meaningOf,
    ),
    ["round 1", "round 2", "", "", "continue"],
  );
});
