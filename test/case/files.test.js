import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { z } from "zod";
import { caseJsonSchema } from "../../case/format/schema.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { caseFilesIn } from "../../cli/cases/read-files.ts";
import { caseFoldersIn, LIBRARY } from "../../cli/folders.ts";
import { TEMPLATE, templateWith } from "../support/template.js";

const PROSE = "“He counted the café’s teaspoons,” she’d say.";
const original = () => templateWith(["clues.yaml", "He counted the teaspoons. Weekly.", PROSE]);
const expected = checkCase(original()).story;
const utf16 = (text) => Buffer.from(text, "utf16le");

const WAYS_TO_SAVE = {
  "a byte order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "bare carriage returns": (text) => text.replaceAll("\n", "\r"),
  "Notepad's UTF-16": (text) => utf16(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
  "big-endian UTF-16": (text) => utf16(`\uFEFF${text}`).swap16(),
  "UTF-16 with no mark": utf16,
  "decomposed accents": (text) => text.normalize("NFD"),
  "trailing spaces and no last newline": (text) => text.replaceAll("\n", "  \n").trimEnd(),
  "a leading document marker": (text) => `---\n${text}`,
};

for (const [way, save] of Object.entries(WAYS_TO_SAVE)) {
  test(`files saved with ${way} give the same case`, () => {
    const folder = original();
    for (const file of caseFilesIn(folder)) writeFileSync(file, save(readFileSync(file, "utf8")));
    assert.deepEqual(checkCase(folder).story, expected);
    assert.ok(expected.versions.some(({ say }) => say === PROSE));
  });
}

test("the ending .yml, an empty file and an editor's leftovers make no difference", () => {
  const folder = original();
  for (const name of readdirSync(folder)) renameSync(join(folder, name), join(folder, name.replace(".yaml", ".YML")));
  for (const [name, text] of [
    ["empty.yaml", "# nothing yet\n"],
    ["._case.yaml", "\0\0"],
    ["notes.txt", "id: x"],
  ])
    writeFileSync(join(folder, name), text);
  assert.deepEqual(checkCase(folder).story, expected);
});

for (const text of ["no", "02:40", "1996", "007", "1.50", "null", "true", "2026-01-02"]) {
  test(`an unquoted ${text} stays text`, () => {
    const { story } = checkCase(templateWith(["clues.yaml", "He counted the teaspoons. Weekly.", text]));
    assert.equal(story.versions.find(({ id }) => id === "purser_on_victim").say, text);
  });
}

test("a key written in two files names both", () => {
  const folder = templateWith();
  writeFileSync(join(folder, "more.yaml"), "\ntitle: Another\n");
  const [{ code, file, line, message }] = checkCase(folder).diagnostics;
  assert.deepEqual([code, file, line], ["duplicate-key", join(folder, "more.yaml"), 2]);
  assert.match(message, /case\.yaml, line 6/);
});

test("the JSON Schema accepts each shipped file as an editor parses it, and underlines a wrong one", () => {
  const schema = z.fromJSONSchema(caseJsonSchema());
  for (const file of [TEMPLATE, ...caseFoldersIn(LIBRARY)].flatMap(caseFilesIn)) {
    assert.deepEqual(schema.safeParse(parse(readFileSync(file, "utf8"))).error?.issues, undefined, file);
  }
  for (const wrong of ["titel: x", "victim: {name: x, pronoun: it}", "clues: {a: {say: x}}"])
    assert.equal(schema.safeParse(parse(wrong)).success, false);
});

for (const [shape, text, code] of [
  ["thousands of unknown keys", Array.from({ length: 20_000 }, (_, n) => `k${n}: v\n`).join(""), "unknown-key"],
  ["thousands of references", `a: [${Array.from({ length: 30_000 }, (_, n) => `&a${n} x, *a${n}`)}]`, "alias-bomb"],
  ["very deep nesting", `a:\n${"- ".repeat(20_000)}x\nb: c\n`, "bad-yaml"],
  ["a very long name", `topics: {t: {label: ${"a".repeat(300_000)}}}`, "bad-value"],
]) {
  test(`a file of ${shape} is refused`, () => {
    const folder = templateWith();
    writeFileSync(join(folder, "more.yaml"), text);
    assert.equal(checkCase(folder).diagnostics[0].code, code);
  });
}
