import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { sealedCase } from "../support/command.js";
import { apply, blocksIn, readDoc } from "../support/examples.js";
import { library } from "../support/library.js";
import { emptyFolder, templateWith } from "../support/template.js";

test("check with no folder reports every built-in case as JSON", async () => {
  const { status, stdout } = await sealedCase(["check", "--json"]);
  const { cases } = JSON.parse(stdout);
  assert.deepEqual([status, cases.length], [0, library.length]);
  for (const { frame, variants } of library.filter((story) => story.frame.kind === "mystery")) {
    const { reader_par, random_proof_rate, calls, words_before_question, ...rest } = cases.find(
      ({ id }) => id === frame.id,
    );
    const { id, kind, questions, par } = frame;
    assert.deepEqual(rest, {
      id,
      kind,
      variants: variants.length,
      budget: questions,
      par,
      errors: [],
      warnings: [],
      notices: [],
    });
    assert.ok(calls > par && words_before_question > 0);
    assert.ok(reader_par >= 2 && reader_par <= par && random_proof_rate < 0.25);
  }
});

test("check exits with 1 on an error and 0 on a warning", async () => {
  const budget = (questions) => templateWith(["case.yaml", "questions: 6", `questions: ${questions}`]);
  const [error, warning, nowhere] = await Promise.all(
    [budget(3), budget(5), "nowhere"].map((folder) => sealedCase(["check", folder])),
  );
  assert.deepEqual([error.status, warning.status, nowhere.status], [1, 0, 1]);
  assert.match(error.stdout, /case\.yaml:10:1: error over-budget/);
  assert.match(warning.stdout, /budget 5, par 4, reader's par 2, random play proves \d/);
});

test("new writes a case that is clean and plays at once, and overwrites nothing", async () => {
  const folder = join(emptyFolder(), "Café Noir");
  assert.equal((await sealedCase(["new", folder])).status, 0);
  const { story, diagnostics } = checkCase(folder);
  assert.deepEqual([story.frame.id, diagnostics], ["cafe-noir", []]);
  assert.equal(readFileSync(join(folder, "case.schema.json"), "utf8"), (await sealedCase(["schema"])).stdout);
  const played = await sealedCase(["play", folder, "--state", emptyFolder()], { input: "examine the body\n" });
  assert.match(played.stdout, /Two oily handprints/);
  const again = await sealedCase(["new", folder]);
  assert.deepEqual([again.status, again.stderr.trim().split("\n").length], [1, 1]);
});

test("each step of the writer's guide leaves a case with no error and no warning", () => {
  const folder = templateWith();
  const steps = blocksIn(readDoc("writing-a-case.md")).filter(({ language }) => language === "diff");
  assert.ok(steps.length >= 3);
  for (const step of steps) {
    apply(step, folder);
    assert.deepEqual(checkCase(folder).diagnostics, [], step.text);
  }
});

test("script writes one page with every word, a table and a picture for each variant, and keeps markup as text", async () => {
  const folder = templateWith(
    ["clues.yaml", "He counted the teaspoons. Weekly.", "</p><script>alert(1)</script>"],
    ["case.yaml", "label: an old grudge", "label: <img src=x>"],
  );
  assert.equal((await sealedCase(["script", folder])).status, 0);
  const page = readFileSync(join(folder, "script.html"), "utf8");
  assert.doesNotMatch(page, /<script|<img|<link|https?:/);
  const text = page.replace(/&(#39|lt|gt|quot);/g, (_, name) => ({ "#39": "'", lt: "<", gt: ">", quot: '"' })[name]);
  const { versions, variants, deductions } = checkCase(folder).story;
  const words = [...versions, ...variants.flatMap(({ ending }) => ending)].map(({ say }) => say);
  assert.deepEqual(
    [...words, ...deductions.map(({ because }) => because)].filter((each) => !text.includes(each)),
    [],
  );
  assert.equal(page.match(/<svg role="img"/g).length, variants.length);
  assert.match(page, /<th scope="row">purser_admits<\/th><td[^>]*>saw_ladder_used<\/td><td[^>]*>saw_ladder_empty/);
});
