// Each language has all of the game's sentences, and they are put together with that language's own marks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkMessages } from "../../case/check/catalogue.ts";
import { CODE_WORDS, codeIn, wordsFrom } from "../../worker/base/codes.ts";
import { linesFrom } from "../../worker/language/lines/index.ts";

const FILES = {
  en: "worker/language/en/messages/game.json",
  ja: "worker/language/ja/messages/game.json",
  de: "test/support/german/languages/de/game.json",
};
const textOf = (tag) => readFileSync(new URL(`../../${FILES[tag]}`, import.meta.url), "utf8");
const messagesOf = (tag) => JSON.parse(textOf(tag));
const [en, ja, de] = Object.keys(FILES).map((tag) => linesFrom(tag, messagesOf(tag)));
const hi = linesFrom("hi", {
  "grammar.sentence": "{words}।",
  "grammar.lastSentenceInQuotation": "{words}।",
  "clue.noteWithMore": "{note}; आगे और है।",
  "clue.canExamine": "आप {things} की जाँच कर सकते हैं।",
});

for (const tag of ["ja", "de"])
  test(`${tag} has every message, in valid ICU, with known placeholders and no English`, () => {
    assert.deepEqual(Object.keys(messagesOf(tag)).sort(), Object.keys(messagesOf("en")).sort());
    assert.deepEqual(checkMessages({ file: FILES[tag], text: textOf(tag) }, messagesOf("en"), []), []);
  });

test("Japanese has no Latin letter, space or narrow mark outside its placeholders", () => {
  for (const [key, message] of Object.entries(messagesOf("ja"))) {
    const words = message.replace(/\{\w+, (?:select|plural),|\s(?:true|other|lobby|vote|=\d) \{|\{\w+\}/g, "");
    assert.doesNotMatch(words, /[a-z\s.,:;!?"]/i, key);
  }
});

test("numbers are words in English, and digits elsewhere", () => {
  assert.equal(en.mystery.toSpend(12, 1), "twelve questions and one accusation");
  assert.equal(de.mystery.toSpend(12, 1), "12 Fragen und eine Anklage");
  assert.equal(ja.mystery.toSpend(12, 1), "質問12回と告発1回");
  assert.deepEqual(
    [en, de, ja].map(({ room }) => room.spokenCode("0472")),
    ["zero, four, seven, two", "0, 4, 7, 2", "0、4、7、2"],
  );
});

test("a sentence ends once, with its language's own mark", () => {
  assert.equal(ja.clues.notesPage(["毒がある。", "窓は閉まっていた"], false), "毒がある。窓は閉まっていた。");
  assert.equal(ja.clues.goingOn("毒がある。", true), "毒がある。つづきがあります。");
  assert.equal(hi.clues.notesPage(["प्याले में ज़हर है।", "खिड़की बंद थी"], false), "प्याले में ज़हर है। खिड़की बंद थी।");
  assert.equal(hi.clues.goingOn("प्याले में ज़हर है।", true), "प्याले में ज़हर है; आगे और है।");
});

test("speech takes its language's quotation marks, and others within them", () => {
  assert.equal(ja.interview.quote("彼は「帰る」と言いました。"), "「彼は『帰る』と言いました」");
  assert.equal(ja.interview.quote("本当ですか？"), "「本当ですか？」");
  assert.equal(de.interview.quote("Er rief: „Halt!“"), "„Er rief: ‚Halt!‘“");
  assert.equal(hi.interview.quote("मैं घर पर था"), "“मैं घर पर था।”");
});

test("a sentence that begins with a label has a capital, and a command does not", () => {
  const telling = { turn: 0, note: "Hier liegt Mehl.", more: false, fresh: true };
  assert.equal(de.clues.searched("die Mühle", [], telling), "Die Mühle wird durchsucht. Hier liegt Mehl.");
  assert.equal(de.labels.SAY.talk("Krüger"), "mit Krüger sprechen");
});

test("a look lists only the things that its words have not named", () => {
  assert.equal(ja.clues.narrateLook("茶碗があります。", ["茶碗", "手紙"]), "茶碗があります。手紙を調べられます。");
  assert.equal(
    de.clues.narrateLook("Da liegt ein Becher.", ["der Becher", "das Seil"]),
    "Da liegt ein Becher. Einen Blick wert: das Seil.",
  );
  assert.equal(
    hi.clues.narrateLook("यहाँ प्याला है।", ["प्याला", "चाकू", "पत्र"]),
    "यहाँ प्याला है। आप चाकू और पत्र की जाँच कर सकते हैं।",
  );
});

test("a long Japanese note stays whole, and the game's own words give way", () => {
  const note = "窓は内側から閉まっていた。".repeat(20);
  assert.equal(ja.clues.examined("窓", [], { turn: 0, note, more: false, fresh: true }), note);
});

test("outside English a code is said in digits that can be read back, and an address as it is written", () => {
  const code = wordsFrom(CODE_WORDS, (_, at) => 97 * at + 3);
  assert.doesNotMatch(ja.opening.gameCode(code), /[a-z]/i);
  for (const { opening, table } of [ja, de]) {
    assert.equal(codeIn(opening.gameCode(code), CODE_WORDS), code);
    assert.match(table.television("https://example.com", code), /example\.com\/tv/);
  }
});
