// Files as authors really write them: each cause gives one fault, with the fix that works.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { SEVERITY } from "../../case/format/diagnostics.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { printDiagnostic } from "../../cli/cases/print-diagnostics.ts";
import { smallestTable } from "../support/examples.js";
import { copyWith, edit, TEMPLATE, templateWith } from "../support/template.js";

const SAY = "He counted the teaspoons. Weekly.";
const SHRUGS = "[Nobody tells me anything.]";
const saying = (text) => ["clues.yaml", SAY, text];
const codesIn = (folder) => checkCase(folder).diagnostics.map(({ code }) => code);
const errorsIn = (folder) => checkCase(folder).diagnostics.filter(({ code }) => SEVERITY[code] === "error");

function withFile(name, text, folder = templateWith()) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return folder;
}

function assertOnly(folder, code, words) {
  const printed = checkCase(folder).diagnostics.map(printDiagnostic);
  assert.deepEqual(codesIn(folder), [code], printed.join("\n"));
  assert.match(printed[0], words);
}

const role = (to) => ["case.yaml", "    role: the purser", to];

for (const [slip, change, code, words] of [
  ["a full-width colon", role("    role：the purser"), "bad-yaml", /full-width/],
  [
    "a full-width colon in { }",
    ["case.yaml", "things:", "topics: {t: {label：the tide, in_view: true}}\nthings:"],
    "unknown-key",
    /full-width/,
  ],
  ["no space after a colon", role("    role:the purser"), "bad-yaml", /no space/],
  ["a key with no colon", role("    role the purser"), "bad-yaml", /ends in a colon/],
  ["a key indented too far", role("      role: the purser"), "bad-yaml", /Line up/],
  ["a key indented too little", role("   role: the purser"), "bad-yaml", /Line up/],
  ["a key that has left its owner", ["case.yaml", "    shrugs: [That", "shrugs: [That"], "bad-yaml", /Line up/],
  [
    "a last key at the margin",
    ["case.yaml", "    shrugs: [Nobody", "shrugs: [Nobody"],
    "unknown-key",
    /under "deckhand"/,
  ],
  ["a misspelled key that is required", role("    Roel: the purser"), "unknown-key", /"role"\?/],
  ["a misspelled section", ["case.yaml", "\nplaces:", "\nplace:"], "unknown-key", /"places"\?/],
  ["a missing section", ["case.yaml", /\nmotives:[\s\S]*/, ""], "missing-key", /"motives:"/],
  ["an unknown key with no value", role("    role: the purser\n    hobby:"), "unknown-key", /Remove it/],
  ["an id with a capital", ["case.yaml", "  purser:", "  Purser:"], "bad-value", /as in purser/],
  ["an id that was renamed", ["case.yaml", "  logbook:", "  journal:"], "unknown-id", /also used at/],
  ["a wrong pronoun", ["case.yaml", "pronoun: she", "pronoun: She"], "bad-value", /"she"\?/],
  ["full-width letters", ["case.yaml", "pronoun: she", "pronoun: ｓｈｅ"], "bad-value", /"she"\?/],
  ["a colon in curly quotes", saying("“He said: no.”"), "bad-yaml", /curly/],
  ["a colon beside straight quotes", saying('He said: "no".'), "bad-yaml", /Write >-/],
  ["prose that starts with a quotation", saying('"No," he said.'), "bad-yaml", /Write >-/],
  ["an apostrophe in single quotes", saying("'He didn't.'"), "bad-yaml", /apostrophe/],
  ["a quotation that is not closed", saying('"He counted.'), "bad-yaml", /never closed/],
  ["a list that is not closed", ["case.yaml", SHRUGS, "[Nobody knows."], "bad-yaml", /Add \]/],
  ["a colon in a listed text", ["case.yaml", SHRUGS, "\n      - I say: no."], "bad-value", /double quotes/],
  ["a suspect's quoted words", saying("'\"He counted.\"'"), "extra-quotes", /doubled/],
  ["commas in a shrug", ["case.yaml", SHRUGS, "[Well, I could not say, sir.]"], "comma-in-list", /"Well"/],
  ["a comma in a shrug with no full stop", ["case.yaml", SHRUGS, "[Not me, sir]"], "comma-in-list", /"Not me"/],
  [
    "a search that was never written",
    ["clues.yaml", "when: search saloon", "when: serach saloon"],
    "bad-action",
    /search PLACE/,
  ],
])
  test(`${slip} is one fault, with its own fix`, () => assertOnly(templateWith(change), code, words));

test("lists of whole sentences, and of names, are left alone", () => {
  for (const list of ['["Well, no.", Ask another.]', "[No idea, Ask another]"])
    assert.deepEqual(codesIn(templateWith(["case.yaml", SHRUGS, list])), []);
});

test("a word processor's quotes are not played", () => {
  assert.deepEqual(checkCase(templateWith(saying(`“${SAY}”`))).story, checkCase(TEMPLATE).story);
});

test("text cut at several commas is one fault", () => {
  const clue = "clues: {aside: {when: ask purser about body, note: He demurs., say: Well, no, sir}}";
  assertOnly(withFile("more.yaml", clue), "unknown-key", /comma/);
});

test("one suspect too many is told so", () => {
  const more = [..."abcdef"].map((id) => `  ${id}: {name: ${id}, role: ${id}, pronoun: he, shrugs: No.}`);
  assertOnly(withFile("more.yaml", `suspects:\n${more.join("\n")}`), "bad-value", /Remove 1, or .*witnesses/);
});

test("a table case that does not say so is told only that", () => {
  const folder = smallestTable();
  edit(folder, "table.yaml", "kind: table\n", "");
  assertOnly(folder, "missing-key", /kind: table/);
});

test("a copy of a file is one error, at the copy", () => {
  const folder = templateWith();
  copyFileSync(join(folder, "case.yaml"), join(folder, "case copy.yaml"));
  assertOnly(folder, "copied-file", /case copy\.yaml:1:1.*repeats case\.yaml/);
});

for (const name of ["clues.yaml.txt", "clues.txt", "clues", "clues.ymal", "more/clues.yaml"]) {
  test(`clues saved as ${name} are one error, which names the file`, () => {
    const folder = withFile(name, "");
    renameSync(join(folder, "clues.yaml"), join(folder, name));
    assertOnly(folder, "misnamed-file", /Rename it clues\.yaml|Move it up/);
  });
}

test("a picture beside the files is named, and notes and backups are not", () => {
  assertOnly(withFile("purser.png", "x"), "unused-picture", /into the folder art/);
  for (const name of ["notes.txt", "README.md", "clues.yaml.bak", "_old/clues.yaml"])
    assert.deepEqual(codesIn(withFile(name, "title: x")), []);
});

test("faults of syntax, keys, ids and wording come in one run", () => {
  const folder = templateWith(
    role("    role：the purser"),
    ["case.yaml", "minutes: 10", "minutes: ten"],
    saying("He counted one thing: *teaspoons*."),
    ["clues.yaml", "One large rum,", "It reads: one large rum,"],
    ["clues.yaml", "needs: purser_dozed", "needs: purser_dosed"],
  );
  assert.deepEqual(codesIn(folder), ["bad-yaml", "bad-yaml", "bad-yaml", "bad-value", "unknown-id", "unspeakable"]);
});

test("a file that cannot be read hides no fault in the others, and causes none", () => {
  const folder = templateWith(
    ["clues.yaml", "    lie: true", "   lie: true"],
    ["case.yaml", "minutes: 10", "minutes: ten"],
  );
  assert.deepEqual(codesIn(folder), ["bad-yaml", "bad-value"]);
});

test("a first draft passes after two rounds of doing what check says", () => {
  const folder = copyWith("test/case/authors/kiln-first-draft");
  const mend = (...edits) => {
    for (const each of edits) edit(folder, ...each);
  };
  const first = errorsIn(folder);
  assert.deepEqual(
    Object.entries(Object.groupBy(first, ({ code }) => code)).map(([code, { length }]) => `${length} ${code}`),
    ["1 bad-yaml", "5 unknown-key", "1 missing-key", "1 duplicate-id", "3 unanswered"],
  );
  const unanswered = first.flatMap(({ fix }) => /when: (ask \w+ about victim)/.exec(fix)?.[1] ?? []);
  const answers = unanswered.map((when, at) => `  said${at}: {when: ${when}, say: Alas., note: It is sad.}\n`);
  mend(
    ["clues.yaml", /The last line.*/, '"The last line reads: O came."'],
    ["case.yaml", "    picture: map.png\n", ""],
    ["case.yaml", "needs: key", "locked: It is locked."],
    ["clues.yaml", "after_questions: 4", "when: event\n    after_spending: 4"],
    ["solution.yaml", "    ending_if_wrong:", "lost_ending:"],
    ["case.yaml", /finale_questions:[\s\S]*/, ""],
    ["case.yaml", "village doctor", "village doctor\n    pronoun: he\n    shrugs: Who knows?"],
    ["clues.yaml", "  body:\n", `${answers.join("")}  body_seen:\n`],
    ["solution.yaml", "[body,", "[body_seen,"],
  );
  assert.deepEqual(errorsIn(folder).map(printDiagnostic), []);
});

const accepting = (entry) => withFile("accept.yaml", `accept:\n  - {${entry}}`, templateWith(saying("He had *two*.")));

test("a warning is accepted everywhere, or by id, path or file, and shows as a notice with the reason", () => {
  for (const at of ["", "at: purser_on_victim,", "at: clues.purser_on_victim.say,", "at: clues.yaml,"])
    assertOnly(
      accepting(`warning: unspeakable, ${at} because: He stresses it.`),
      "accepted",
      /notice[\s\S]*He stresses it/,
    );
  const picture = withFile("accept.yaml", "accept: [{warning: unused-picture, at: a.png, because: For the shop.}]");
  assertOnly(withFile("a.png", "x", picture), "accepted", /For the shop/);
});

test("an acceptance needs a reason, a warning and a match", () => {
  assert.deepEqual(codesIn(accepting("warning: unspeakable")), ["missing-key", "unspeakable"]);
  const elsewhere = checkCase(accepting("warning: unspeakable, at: purser, because: So.")).diagnostics;
  assert.deepEqual(
    elsewhere.map(({ code, file }) => `${code} ${basename(file)}`),
    ["unspeakable clues.yaml", "unused-accept accept.yaml"],
  );
  assert.match(elsewhere[1].fix, /at: clues\.purser_on_victim\.say/);
  const long = withFile(
    "accept.yaml",
    "accept: [{warning: too-long, because: So.}]",
    templateWith(saying("no ".repeat(80))),
  );
  assert.deepEqual(codesIn(long), ["bad-value", "too-long"]);
  assert.match(errorsIn(long)[0].fix, /Only a warning/);
});
