import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { buildLibrary } from "../../cli/cases/build.ts";
import { readCatalogue, shippedFolder } from "../../cli/cases/catalogues.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { caseFoldersIn } from "../../cli/folders.ts";
import { codeIn, digitsOf } from "../../worker/base/codes.ts";
import { running, sealedCase } from "../support/command.js";
import { copyWith, edit, emptyFolder, templateWith } from "../support/template.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const codesIn = (folder) => [...new Set(checkCase(folder).diagnostics.map(({ code }) => code))];

test("new writes a clean starter in Japanese", async () => {
  const folder = join(emptyFolder(), "fune");
  assert.equal((await sealedCase(["new", folder, "--language", "JA"])).status, 0);
  const { story, diagnostics } = checkCase(folder);
  assert.deepEqual(
    [story.frame.id, story.frame.language, story.frame.title, diagnostics],
    ["fune", "ja", "最終の連絡船", []],
  );
});

test("new in another language writes the English starter and a catalogue, and says so", async () => {
  const folder = join(emptyFolder(), "faehre");
  const { stdout } = await sealedCase(["new", folder, "--language", "de"]);
  assert.match(stdout, /words are English.*\n.*languages.de\. Translate them/);
  assert.deepEqual(codesIn(folder), ["english-message"]);
});

test("a tag that is none is refused", async () => {
  for (const args of [
    ["language", "../de"],
    ["new", "x", "--language", "Japanese"],
    ["translate", ".", "d"],
  ]) {
    const { status, stderr } = await sealedCase(args, { cwd: emptyFolder() });
    assert.deepEqual([status, /Give a language's tag/.test(stderr)], [1, true]);
  }
});

test("language writes a catalogue beside the cases, keeps what is translated, and leaves a broken one alone", async () => {
  const shelf = emptyFolder();
  const write = () => sealedCase(["language", "de", "--out", shelf]);
  const folder = join(shelf, "languages", "de");
  const english = readCatalogue(shippedFolder("en"));
  await write();
  assert.deepEqual(readCatalogue(folder), english);
  writeFileSync(join(folder, "page.json"), '{"site.name": "Der Fall", "old.key": "Alt"}');
  await write();
  assert.deepEqual(readCatalogue(folder).page, { ...english.page, "site.name": "Der Fall", "old.key": "Alt" });

  writeFileSync(join(folder, "page.json"), '{"site.name": "Der Fall",}');
  const { status, stderr } = await write();
  assert.deepEqual([status, read(folder, "page.json")], [1, '{"site.name": "Der Fall",}']);
  assert.match(stderr, /page\.json:1:\d+: error bad-catalogue/);
  writeFileSync(join(shelf, "languages", "notes.yaml"), "a: b");
  assert.deepEqual(caseFoldersIn(shelf), []);
});

test("check names the command that a language lacks", async () => {
  const { status, stdout } = await sealedCase([
    "check",
    templateWith(["case.yaml", "minutes:", "language: fr\nminutes:"]),
  ]);
  assert.equal(status, 1);
  assert.match(stdout, /case\.yaml:9:1: error no-catalogue[\s\S]*sealed-case language fr --out /);
});

test("two cases cannot bring different catalogues for one language", async () => {
  const shelf = emptyFolder();
  for (const name of ["eins", "zwei"]) await sealedCase(["new", join(shelf, name), "--language", "de"]);
  assert.equal(buildLibrary(shelf, { builtIn: "none" }).length, 2);
  edit(shelf, "eins/languages/de/page.json", '"Sealed Case"', '"Der Fall"');
  assert.throws(() => buildLibrary(shelf, { builtIn: "none" }), /eins and zwei have different catalogues/);
});

test("translate writes every line, and later loses nothing", async () => {
  const folder = templateWith();
  const file = "translations/ja/lines.yaml";
  const translate = () => sealedCase(["translate", folder, "ja"]);
  await translate();
  assert.deepEqual(parse(read(folder, file)).lines.title, { from: "The Last Ferry", to: "" });
  assert.deepEqual(codesIn(folder), ["missing-line"]);
  const first = read(folder, file);
  assert.match((await translate()).stdout, /has every line/);
  assert.equal(read(folder, file), first);

  edit(folder, file, 'The Last Ferry\n    to: ""', "The Last Ferry\n    # 仮の題\n    to: 最終の連絡船");
  edit(folder, "case.yaml", "title: The Last Ferry", "title: The Late Ferry");
  edit(folder, "case.yaml", "label: the saloon", "label: the bar");
  edit(folder, "talk.yaml", "attempts:\n", 'attempts:\n  shout: {say: "“Ahoy: anyone?”"}\n');
  await translate();
  const { lines } = parse(read(folder, file));
  assert.deepEqual(lines.title, { from: "The Last Ferry", to: "最終の連絡船" });
  assert.deepEqual(
    [lines["places.saloon.label"].from, lines["attempts.shout.say"].from],
    ["the bar", "“Ahoy: anyone?”"],
  );
  assert.match(read(folder, file), /# 仮の題/);
  assert.deepEqual(codesIn(folder), ["changed-line", "missing-line"]);
});

test("translate writes nothing over a translation that it cannot read", async () => {
  const folder = templateWith();
  const own = join(folder, "translations", "ja");
  mkdirSync(own, { recursive: true });
  writeFileSync(join(own, "mine.yaml"), "lines: [");
  const { status, stderr } = await sealedCase(["translate", folder, "ja"]);
  assert.deepEqual([status, readdirSync(own)], [1, ["mine.yaml"]]);
  assert.match(stderr, /mine\.yaml.*error/);
});

test("the codes of a Japanese title come in digits too", async (context) => {
  const folder = copyWith("case/template-ja", ["case.yaml", "minutes: 10", "minutes: 10\naccess: code"]);
  const env = { ADMIN_TOKEN: "a".repeat(40), BUILT_IN_CASES: "none" };
  const args = ["serve", "--port", "0", "--cases", folder, "--state", emptyFolder()];
  const { url } = await running(context, args, /http:\/\/\S+/, env);
  const cards = emptyFolder();
  const { stdout } = await sealedCase(["codes", "last-ferry-ja", "--url", url.origin, "--cards", cards], { env });
  const [words, digits] = stdout.trim().split(",");
  assert.deepEqual([digits, codeIn(digits, 6)], [digitsOf(words), words]);
  assert.ok(read(cards, readdirSync(cards)[0]).includes(digits));
});
