// Fuzzing the two readers of free text: the case compiler and the phrase matcher.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as fc from "fast-check";
import { hasErrors } from "../../case/format/diagnostics.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { surroundingsOf } from "../../worker/game/hearing.ts";
import { EMPTY_NOTEBOOK } from "../../worker/game/notebook.ts";
import { hearObject } from "../../worker/language/en/hear/objects.ts";
import { hearTopic } from "../../worker/language/en/hear/topics.ts";
import { english } from "../../worker/language/en/index.ts";
import { hearPart } from "../../worker/language/en/mystery/accusation.ts";
import { hearCode } from "../../worker/language/en/room/digits.ts";
import { hearStep } from "../../worker/language/en/table/steps.ts";
import { firstNameIn } from "../../worker/language/first-name.ts";
import { BLANK_MEMORY } from "../../worker/language/memory.ts";
import { smallestTable } from "../support/examples.js";
import { mysteries } from "../support/library.js";
import { templateWith } from "../support/template.js";
import { SEED, SIZE } from "./size.js";

test("a mangled case gets diagnostics or a proof, and never an exception", () => {
  const damage = fc.record({
    file: fc.constantFrom("case.yaml", "clues.yaml", "solution.yaml", "table.yaml"),
    at: fc.nat(),
    cut: fc.nat(60),
    insert: fc.oneof(
      fc.string(),
      fc.constantFrom(
        ": ",
        "\n",
        "\n  ",
        "[",
        "{",
        "- ",
        "*",
        "&a ",
        "!!",
        "? ",
        "__proto__",
        "constructor",
        " or ",
        "\t",
      ),
    ),
  });
  fc.assert(
    fc.property(damage, ({ file, at, cut, insert }) => {
      const folder = file === "table.yaml" ? smallestTable() : templateWith();
      const text = readFileSync(join(folder, file), "utf8");
      const from = (at * 7919) % text.length;
      writeFileSync(join(folder, file), text.slice(0, from) + insert + text.slice(from + cut));
      const { diagnostics, proof, story } = checkCase(folder);
      assert.ok(proof || story?.frame.kind === "table" || hasErrors(diagnostics));
      for (const { message, fix } of diagnostics) assert.doesNotMatch(message + fix, /undefined|Invalid input/);
    }),
    { seed: SEED, numRuns: SIZE.mangledCases },
  );
});

for (const { frame } of mysteries) {
  test(`${frame.title}: no phrase throws, or is heard as something undiscovered`, () => {
    const scene = surroundingsOf({ frame, notebook: EMPTY_NOTEBOOK, language: english });
    const hidden = [...frame.things, ...frame.topics].filter(({ inView }) => !inView);
    const word = fc.oneof(
      fc.string({ unit: "grapheme", maxLength: 8 }),
      fc.constantFrom(
        ...hidden.flatMap(({ id, called }) => [id, ...called]),
        ...frame.suspects.map(({ name }) => name),
      ),
      fc.constantFrom(
        "not",
        "no wait",
        "her",
        "the other",
        "next to",
        "'s",
        ",",
        "and",
        "what",
        "said",
        "where",
        "(",
        "\\",
        "ask",
        "it was",
      ),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 12 }), (words) => {
        const phrase = words.join(" ");
        english.router.route(phrase, BLANK_MEMORY);
        hearStep(phrase, []);
        assert.match(hearCode(phrase) ?? "0000", /^\d{4}$/);
        assert.match(firstNameIn(phrase) ?? "A", /^[\p{L}\p{M}' -]{1,18}$/u);
        const heard = [hearObject(scene, phrase, "thing"), hearTopic(scene, phrase, frame.suspects[0].id, true)];
        for (const part of ["culprit", "method", "motive"]) hearPart(scene, part, phrase);
        const ids = heard.flatMap(({ id, near = [] }) => [id, ...near.map((each) => each.id)]);
        assert.ok(!hidden.some(({ id }) => ids.includes(id)));
      }),
      { seed: SEED, numRuns: SIZE.phrases },
    );
  });
}
