import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { SEVERITY } from "../../case/format/diagnostics.ts";
import { buildCase } from "../../cli/cases/build.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { printDiagnostic } from "../../cli/cases/print-diagnostics.ts";
import { apply, blocksIn, readDoc, smallestTable } from "../support/examples.js";
import { edit, TEMPLATE, templateWith } from "../support/template.js";

const [introduction, ...sections] = readDoc("diagnostics.md").split(/^### /m);
const examples = new Map(sections.map((section) => [section.match(/^`(.+)`/)[1], blocksIn(section)]));

function diagnose(code) {
  const folder = examples.get(code)[0].file === "table.yaml" ? smallestTable() : templateWith();
  for (const block of examples.get(code)) apply(block, folder);
  const { diagnostics } = checkCase(folder);
  const found = diagnostics.find((each) => each.code === code);
  assert.ok(found, `got ${diagnostics.map(printDiagnostic).join("\n") || "nothing"}`);
  return { ...found, folder };
}

test("the starter case and the smallest table are clean, and the docs have an example for every code", () => {
  for (const folder of [TEMPLATE, smallestTable()]) assert.deepEqual(checkCase(folder).diagnostics, []);
  assert.deepEqual([...examples.keys()].sort(), Object.keys(SEVERITY).sort());
});

for (const code of examples.keys()) {
  test(`the example of ${code} gives ${code}, with a place and a fix`, () => {
    const { line, column, message, fix } = diagnose(code);
    assert.ok(line >= 1 && column >= 1 && message && fix);
    assert.doesNotMatch(message + fix, /undefined|\[object|Invalid input/);
  });
}

test("a diagnostic is printed as the docs show it", () => {
  const found = diagnose("unknown-id");
  assert.equal(`${printDiagnostic(found).replace(`${found.folder}/`, "")}\n`, blocksIn(introduction)[0].text);
});

test("an unsolvable case names the variant and the answers that cannot be told apart", () => {
  const { message, file } = diagnose("not-unique");
  assert.match(message, /variant A.*a push down the ladder cannot be told from a blow from a spanner/);
  assert.equal(basename(file), "solution.yaml");
});

test("a misspelled key gets the right one, and prose cut at a comma gets quotes", () => {
  assert.match(diagnose("unknown-key").fix, /"lie"/);
  const folder = templateWith([
    "clues.yaml",
    "clues:\n",
    "clues:\n  aside: {when: ask purser about body, note: He demurs., say: Well, no}\n",
  ]);
  assert.match(checkCase(folder).diagnostics[0].fix, /comma/);
});

test("the build refuses a case with an error, and takes one with a warning", () => {
  assert.throws(() => buildCase(diagnose("over-budget").folder), /case\.yaml:10:1: error over-budget/);
  assert.equal(buildCase(diagnose("tight-budget").folder).frame.par, 4);
});

test("a mistyped kind is the only fault reported", () => {
  const folder = smallestTable();
  edit(folder, "table.yaml", "kind: table", "kind: Tabel");
  assert.deepEqual(
    checkCase(folder).diagnostics.map(({ message }) => message),
    ['"kind" should be mystery, room or table.'],
  );
});
