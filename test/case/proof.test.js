import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { actionKey } from "../../case/format/rules.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { caseFilesIn } from "../../cli/cases/read-files.ts";
import { caseFoldersIn, LIBRARY } from "../../cli/folders.ts";
import { EMPTY_NOTEBOOK } from "../../worker/game/notebook.ts";
import { rulesOf } from "../support/deciders.js";
import { seeded } from "../support/random.js";
import { randomCase, writeCase } from "../support/random-cases.js";

const checked = caseFoldersIn(LIBRARY).map(checkCase);

for (const { story, diagnostics, folder } of checked) {
  test(`${story?.frame.title ?? folder} has no error and no warning, and who did it is proved`, () =>
    assert.deepEqual(
      diagnostics.filter(({ message }) => !message.includes("Deductions cover only who did it")),
      [],
    ));
}

/** Tries every order of every question on the real engine, with no pruning and none of the checker's code. */
function bruteForce(story, isWon, most) {
  const actions = [
    ...new Map(story.frame.leads.flatMap(({ when }) => when).map((action) => [actionKey(action), action])).values(),
  ];
  const attempt = (rules, notebook, action) => rules.after({ notebook }, { type: "act", action }).notebook;
  const exhaustFree = ({ rules, notebook }) => {
    const gain = actions
      .map((action) => attempt(rules, notebook, action))
      .find((next) => next.paid.length === notebook.paid.length && next.clues.length > notebook.clues.length);
    return gain ? exhaustFree({ rules, notebook: gain }) : { rules, notebook };
  };
  const winsAll = (nights, left) => {
    const alike = Map.groupBy(nights.map(exhaustFree), ({ notebook }) =>
      notebook.clues.map(({ version }) => version).join(),
    );
    return [...alike.values()].every((group) => {
      if (isWon(group)) return true;
      const after = (action) =>
        group.map(({ rules, notebook }) => ({ rules, notebook: attempt(rules, notebook, action) }));
      return (
        left > 0 &&
        actions
          .map(after)
          .some((next) => next[0].notebook.paid.length > group[0].notebook.paid.length && winsAll(next, left - 1))
      );
    });
  };
  const nights = story.variants.map((variant) => ({ rules: rulesOf(story, variant), notebook: EMPTY_NOTEBOOK }));
  return Array.from({ length: most + 1 }, (_, questions) => questions).find((questions) => winsAll(nights, questions));
}

test("the checker's verdict, par and reader's par agree with brute force on small random cases", () => {
  const verdicts = { solvable: 0, "over-budget": 0, "not-unique": 0 };
  for (let seed = 1; seed <= 120; seed++) {
    const { story, proof, diagnostics } = checkCase(writeCase(randomCase(seeded(seed))));
    const { frame, deductions } = story;
    const isProved = ([{ notebook }]) => {
      const heard = notebook.clues.map(({ version }) => version);
      const out = deductions
        .filter(({ from }) => from.flat().every((id) => heard.includes(id)))
        .flatMap(({ rulesOut }) => rulesOut);
      return [frame.suspects, frame.methods].every(
        (options) => options.filter(({ id }) => !out.includes(id)).length === 1,
      );
    };
    const isRecognised = (group) => new Set(group.map(({ rules }) => JSON.stringify(rules.sealed.answer))).size === 1;
    const par = bruteForce(story, isProved, frame.questions);
    // Brute force may also learn the variant from a clue that feeds no deduction, which par does not assume.
    const cited = deductions.flatMap(({ from }) => from.flat());
    const allFeed = story.versions.every(
      ({ id, in: holders }) =>
        holders.length === story.variants.length || cited.some((each) => each.startsWith(`${id}_`)),
    );
    if (allFeed) assert.equal(proof?.par, par, `seed ${seed}`);
    else assert.ok(!proof || par <= proof.par, `seed ${seed}`);
    if (proof) assert.equal(proof.readerPar, bruteForce(story, isRecognised, proof.par), `seed ${seed}`);
    const verdict = proof ? "solvable" : diagnostics.find(({ code }) => code in verdicts).code;
    if (verdict === "not-unique") assert.equal(par, undefined, `seed ${seed}`);
    if (allFeed || verdict === "not-unique") verdicts[verdict]++;
  }
  assert.ok(
    Object.values(verdicts).every((count) => count >= 5),
    JSON.stringify(verdicts),
  );
});

/** Ten copies of a case's things, clues, deductions and hints in one, so that there are ten ways to every proof. */
function tenfold(folder) {
  const files = caseFilesIn(folder).map((file) => parse(readFileSync(file, "utf8")));
  const { answers, chat, objections, spots, ...rest } = Object.assign({}, ...files);
  const section = (name) => Object.assign({}, ...files.map((file) => file[name]));
  const listed = (name) => files.flatMap((file) => file[name] ?? []);
  const draft = {
    ...rest,
    clues: section("clues"),
    things: section("things"),
    topics: section("topics"),
    hints: listed("hints"),
    deductions: listed("deductions"),
  };
  const versions = Object.values(draft.clues).flatMap((clue) => Object.keys(clue.versions ?? {}));
  const own = new Set([
    ...["things", "topics", "clues"].flatMap((section) => Object.keys(draft[section] ?? {})),
    ...versions,
  ]);
  const REFERENCES = ["when", "needs", "finds", "breaks", "backs", "from", "toward", "after"];
  // No proof reads these, and ten of each would pass the size of a saved game before the proof began.
  const ONLY_HEARD = ["called", "aloud", "anyone_says", "too_soon"];
  const copy = (value, suffix, key) => {
    const rename = (word) => (own.has(word) ? word + suffix : word);
    if (Array.isArray(value)) return value.map((each) => copy(each, suffix, key));
    if (typeof value === "object")
      return Object.fromEntries(
        Object.entries(value)
          .filter(([name]) => !ONLY_HEARD.includes(name))
          .map(([name, inner]) => [rename(name), copy(inner, suffix, name)]),
      );
    return REFERENCES.includes(key) ? value.replace(/\w+/g, rename) : value;
  };
  const copies = (section) => [..."abcdefghij"].map((letter) => copy(draft[section] ?? {}, `_${letter}`));
  const joined = ["things", "topics", "clues"].map((section) => [section, Object.assign({}, ...copies(section))]);
  return {
    ...draft,
    ...Object.fromEntries(joined),
    deductions: copies("deductions").flat(),
    hints: copies("hints").flat(),
  };
}

test("a case ten times the featured one's size is proved, or refused at the bound, within a gigabyte", () => {
  const { folder, story: original } = checked.find(({ story }) => story.frame.featured);
  const { story, proof, diagnostics } = checkCase(writeCase(tenfold(folder)));
  assert.equal(story.versions.length, 10 * original.versions.length);
  assert.ok(proof || diagnostics.some(({ code }) => code === "too-complex"));
  assert.ok(process.resourceUsage().maxRSS < 1024 * 1024);
});
