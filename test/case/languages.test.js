import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { checkMessages } from "../../case/check/catalogue.ts";
import { namingIn } from "../../case/format/naming.ts";
import { reworded, wordsIn } from "../../case/format/wording.ts";
import { countWords, sentencesOf } from "../../case/format/words.ts";
import { buildCase, withoutLock } from "../../cli/cases/build.ts";
import { shippedFolder } from "../../cli/cases/catalogues.ts";
import { checkCatalogue } from "../../cli/cases/check-catalogue.ts";
import { checkCase } from "../../cli/cases/check-folder.ts";
import { isSamePlan } from "../../cli/keeper/plan.ts";
import { library } from "../support/library.js";
import { copyWith, templateWith } from "../support/template.js";

const japaneseWith = (...edits) => copyWith("case/template-ja", ...edits);
const codesIn = (folder) => checkCase(folder).diagnostics.map(({ code }) => code);

function put(folder, file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
  return folder;
}

const translatedWith = (text, folder = templateWith()) => put(folder, "translations/ja/lines.yaml", text);

const faultsIn = (folder) =>
  checkCase(folder)
    .diagnostics.filter(({ code, file }) => code !== "missing-line" && file.includes("translations"))
    .map(({ code, file, line }) => `${code} ${basename(file)}:${line}`);

test("words are counted by how long they take to say", () => {
  const counts = ["Two words.", "あ".repeat(180), "あ".repeat(181), "वह मर गया।", "a · b"].map(countWords);
  assert.deepEqual(counts, [2, 75, 76, 3, 3]);
});

test("sentences end at each script's own stops, and not inside a quotation", () => {
  for (const sentences of [
    ["「いいえ。知りません。」と言いました。", "本当に？！", "「はい。」", "どうしますか？"],
    ["वह मर गया।", " कौन था?", " पता नहीं।"],
    ["Er sagt: „Nein.“", " Dann geht er."],
  ])
    assert.deepEqual(
      sentencesOf(sentences.join("")),
      sentences.map((each) => each.trim()),
    );
});

test("the Japanese starter and the Japanese catalogue are clean", () => {
  assert.deepEqual(checkCase(japaneseWith()).diagnostics, []);
  assert.deepEqual(checkCatalogue(shippedFolder("ja")), []);
});

test("Japanese is measured in characters, and its punctuation is no symbol", () => {
  const saying = (words) => japaneseWith(["clues.yaml", "茶さじの数を数える方でした。毎週です。", words]);
  assert.deepEqual(codesIn(saying(`「あ」、ー・『い』！？${"あ".repeat(169)}`)), []);
  const [{ message }] = checkCase(saying("あ".repeat(181))).diagnostics;
  assert.equal(message, "This has 181 characters, and the most here is 180.");
  assert.deepEqual(codesIn(saying("茶さじ★です。")), ["unspeakable"]);
  assert.deepEqual(codesIn(saying("「茶さじです。」")), ["extra-quotes"]);
});

test("Japanese names are compared by their readings", () => {
  const calling = (names) => codesIn(japaneseWith(["case.yaml", "[ひなた, 珠美,", `[${names},`]));
  assert.deepEqual(calling("まなべ"), ["sound-alike"]);
  assert.deepEqual(calling("ひなた, マカベさん"), ["alias-twice"]);
  assert.deepEqual(calling("ひなた、珠美"), ["comma-in-list"]);
});

test("a short name is the surname, wherever the language puts it", () => {
  const surnames = [
    ["ja", "山中 大吾"],
    ["ja", "山中大吾"],
    ["ja", "ホレス・マボット"],
    ["de", "Käthe Groß"],
    ["hu", "Nagy Anna"],
  ].map(([tag, name]) => namingIn(tag).surnameOf(name));
  assert.deepEqual(surnames, ["山中", "山中大吾", "マボット", "Groß", "Nagy"]);
});

test("no English word or sound is assumed in another language", () => {
  const { keyOf, soundAlike } = namingIn("de");
  assert.notEqual(keyOf("an Land"), keyOf("Lands"));
  assert.notEqual(keyOf("कील"), keyOf("कुल"));
  assert.deepEqual([soundAlike("bauer", "beyer"), soundAlike("meier", "meyer")], [false, true]);
  const folder = copyWith("test/support/german");
  put(folder, "muehle/more.yaml", "attempts: {police: {say: 'Dr. Roth ruft: „Halt!“ und «Nein».'}}");
  assert.ok(!codesIn(join(folder, "muehle")).includes("unspeakable"));
});

test("a catalogue's faults name their key and line", () => {
  const english = { "a.left": "{n, plural, one {# question} other {# questions}}", "a.ok": "OK", "a.pair": "{x}: {y}" };
  const found = (text, same = []) =>
    checkMessages({ file: "game.json", text }, english, same).map(
      ({ code, line, message }) => `${code}:${line} ${message}`,
    );
  const withLeft = (message) => found(JSON.stringify({ "a.ok": "Gut", "a.left": message }, null, 2));
  assert.deepEqual(withLeft("{n} Fragen"), []);
  assert.match(withLeft("{zahl} Fragen")[0], /^bad-catalogue:3 "a.left" has \{zahl\}/);
  assert.match(withLeft("{n, plural, one {#}}")[0], /^bad-catalogue:3 "a.left" is not an ICU message: missing other/);
  assert.match(withLeft(7)[0], /^bad-catalogue:3 "a.left" should be text/);
  assert.match(found('{\n"a.ok": "Gut",\n}')[0], /^bad-catalogue:3 This is not JSON/);
  assert.match(found("[]")[0], /^bad-catalogue/);
  assert.match(found('{"a.ok": "OK"}')[0], /^english-message:1 2 messages .*: a.left and a.ok\.$/);
  assert.deepEqual(found('{"a.ok": "OK", "a.left": "{n}"}', ["a.ok"]), []);
});

test("every word of a mystery, a room and a table can be translated", () => {
  for (const { frame, variants, versions, deductions, objections } of library) {
    const story = { frame: { ...frame, author: "", lookalikes: [] }, variants, versions, deductions, objections };
    const blank = reworded(story, (_, words) => (Array.isArray(words) ? [] : ""));
    const left = [];
    JSON.stringify(blank, (key, value) => {
      if (typeof value === "string" && /\s|[A-Z][a-z]/.test(value)) left.push(`${key}: ${value}`);
      return key === "chat" ? undefined : value;
    });
    assert.deepEqual(left, [], frame.id);
    const words = wordsIn(story);
    assert.deepEqual(
      reworded(story, (path) => words.get(path)),
      story,
      "no two texts share a path",
    );
  }
});

test("what a sheet says in several variants is translated once", () => {
  const story = library.find(({ frame, variants }) => frame.kind === "table" && variants.length > 1);
  const [role] = story.frame.suspects;
  const { variants } = reworded({ ...story }, (path, words) => (Array.isArray(words) ? words : path));
  assert.equal(new Set(variants.map(({ sheets }) => sheets[role.id].text[0])).size, 1);
});

test("a translation's faults are placed in its own files", () => {
  const title = "lines:\n  title:\n    from: The Last Ferry\n";
  for (const [text, ...expected] of [
    [""],
    ["lines:\nchat:\n"],
    [`${title}    to:\n`],
    [`${title}    too: 船\n`, "unknown-key lines.yaml:4"],
    [`${title}    to: [船, 舟]\n`, "bad-value lines.yaml:4"],
    [`${title}    to: 船 #2\n`, "comment-after-prose lines.yaml:4"],
    [`${title}    to: 船\n  title: {to: 舟}\n`, "duplicate-key lines.yaml:5"],
    ["lines:\n  title: 船\n", "bad-value lines.yaml:2"],
    ["lines:\n  title:\n    to: 船\n", "changed-line lines.yaml:2"],
    ["lines:\n  constructor: {to: 船}\n", "unused-line lines.yaml:2"],
    ["lines:\n  things.body.called: {to: [紙]}\n  things.receipt.called: {to: [紙]}\n", "alias-twice lines.yaml:3"],
    ["chat:\n  pursor:\n    - {asked: 酒, say: はい。}\n", "unknown-id lines.yaml:2"],
    ["chat:\n  purser:\n    - asked: 酒\n      after: rum\n      say: はい。\n", "unknown-id lines.yaml:4"],
    ["chat:\n  purser:\n    - asked: 酒\n", "missing-key lines.yaml:3"],
    ["chat:\n  purser:\n    - {asked: 酒, say: はい。}\n    - {asked: 星, say: ★}\n", "unspeakable lines.yaml:4"],
    ["# padding\n".repeat(220_000), "too-large lines.yaml:1"],
  ])
    assert.deepEqual(faultsIn(translatedWith(text)), expected, text.slice(0, 100));
  assert.deepEqual(faultsIn(put(templateWith(), "translations/japanese/a.yaml", "")), ["bad-value japanese:1"]);
  assert.deepEqual(faultsIn(put(templateWith(), "translations/en/a.yaml", "")), ["bad-value en:1"]);
  assert.deepEqual(faultsIn(put(templateWith(), "translations/de/a.yaml", "")), ["no-catalogue de:1"]);
});

for (const id of ["lantern-room", "lost-property", "lighter-by-midnight"]) {
  test(`each fault for the ear in a translation of ${id} is at the line that has it`, () => {
    const folder = copyWith(`case/library/${id}`);
    const texts = [...wordsIn({ ...library.find(({ frame }) => frame.id === id), translations: [], art: {} })].filter(
      ([, words]) => !Array.isArray(words),
    );
    const marked = (from, at) => JSON.stringify({ from, to: `${String.fromCodePoint(0x2800 + (at % 256))}${from}` });
    put(
      folder,
      "translations/en-GB/a.yaml",
      `lines:\n${texts.map(([path, from], at) => `  "${path}": ${marked(from, at)}\n`).join("")}`,
    );
    const found = checkCase(folder).diagnostics.filter(
      ({ code, file }) => code === "unspeakable" && file.includes("en-GB"),
    );
    for (const { line, message } of found)
      assert.ok(message.includes(String.fromCodePoint(0x2800 + ((line - 2) % 256))));
    const lines = new Set(found.map(({ line }) => line - 2));
    // The rest are only shown, or are a part of a name.
    const unlinted = /(?:^|\.)(?:short|where|sheets|warnings|ballot|decks|ask)(?:\.|$)/;
    assert.deepEqual(
      texts.filter(([path], at) => !lines.has(at) && !unlinted.test(path)).map(([path]) => path),
      [],
    );
  });
}

test("a room's translation keeps its digits", () => {
  const room = library.find(({ frame }) => frame.kind === "room");
  const [path, from] = [...wordsIn({ ...room })].find(([, words]) => words.includes("{digit1}"));
  const faultsOf = (to) =>
    faultsIn(
      translatedWith(JSON.stringify({ lines: { [path]: { from, to } } }), copyWith(`case/library/${room.frame.id}`)),
    );
  assert.deepEqual(faultsOf(`数字は${from.match(/\{digit\d\}/g).join("、")}です。`), []);
  assert.deepEqual(faultsOf("数字は九です。"), ["lost-digit lines.yaml:1"]);
});

test("a translation is built with its chat, is unlocked with its case, and restarts a shared server", () => {
  const built = (title) =>
    buildCase(
      translatedWith(
        `lines: {title: {from: The Last Ferry, to: ${title}}}\nchat: {purser: [{asked: 酒, after: [receipt or logbook, body], say: はい。}]}`,
        templateWith(["case.yaml", "minutes: 10", "minutes: 10\naccess: code"]),
      ),
    );
  const story = built("連絡船");
  const [{ frame }] = story.translations;
  assert.deepEqual([frame.title, frame.par, frame.needsCode], ["連絡船", story.frame.par, true]);
  assert.deepEqual(frame.suspects[0].chat, [
    { asked: ["酒"], after: [["receipt", "logbook"], ["body"]], say: "はい。" },
  ]);
  assert.equal(withoutLock(story).translations[0].frame.needsCode, undefined);
  const planOf = (each) => ({ library: [each], settings: {} });
  assert.ok(isSamePlan(planOf(story), planOf(built("連絡船"))));
  assert.ok(!isSamePlan(planOf(story), planOf(built("渡し船"))));
});
