// What the source must not contain. Its imports are checked by `npm run layers`.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { distance } from "fastest-levenshtein";
import { nameWords } from "../case/format/words.ts";
import { ROOT } from "../cli/folders.ts";
import { WORDS } from "../worker/base/code-words.ts";
import { KINDS } from "../worker/game/kinds.ts";
import { library } from "./support/library.js";

const sources = ["worker", "case", "cli"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), "utf8") }));

function within(folders) {
  const found = sources.filter(({ file }) => folders.test(file));
  assert.ok(found.length > 0);
  return found;
}

const filesMatching = (folders, pattern) =>
  within(folders)
    .filter(({ text }) => pattern.test(text))
    .map(({ file }) => file);

const MAY_WAIT = /^worker\/game\/(?:call|page|phones|upkeep|session\/(?:transfer|invitations))\.ts/;

test("the game and its language take their clock and their draw from outside, and only a few files wait", () => {
  assert.deepEqual(
    filesMatching(
      /^worker\/(?:game|language)\//,
      /\b(?:Date\.now|new Date|Math\.random|getRandomValues|fetch\(|DurableObject)/,
    ),
    [],
  );
  assert.deepEqual(
    filesMatching(/^worker\/game\//, /\b(?:await |crypto\.)/).filter((file) => !MAY_WAIT.test(file)),
    [],
  );
});

test("only deciders and the session know of a drawn variant", () => {
  const knowing = filesMatching(/^worker\//, /[{,]\s*(?:type )?(?:Sealed|Variant|seal)\s*[,}][^;]*from "/);
  assert.ok(knowing.length > 0);
  assert.deepEqual(
    knowing.filter((file) => !/\/(?:decide[\w-]*|draw|session\/night)\.ts$/.test(file)),
    [],
  );
});

test("outside the kinds' own folders, only the registries and the migration name a kind", () => {
  const kinds = KINDS.map(({ name }) => name).join("|");
  const naming = new RegExp(
    `["'./](?:${kinds}|party)\\b(?![ -]\\w)|\\b(?:${kinds}|party)\\??:|\\b(?:is|At)(?:${kinds})\\b|\\b(?:${kinds})(?:Frame|View|Page)\\b`,
    "i",
  );
  const outside = new RegExp(`^worker/(?!.*/(?:${kinds})/)`);
  const code = (text) => text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*|<\/table>/gm, "");
  assert.deepEqual(
    within(outside)
      .filter(({ text }) => naming.test(code(text)))
      .map(({ file }) => file)
      .sort(),
    [
      "worker/game/kinds.ts",
      "worker/game/session/migration.ts",
      "worker/language/en/index.ts",
      "worker/language/ja/kinds.ts",
      "worker/language/lines/index.ts",
      "worker/language/plain/kinds.ts",
      "worker/web/page/kinds.ts",
      // Here `party` is the name of a catalogue.
      "worker/web/shared/words.ts",
    ],
  );
});

// A surname may happen to be an ordinary word, and so be among the words of codes.
test("no case's id, title or people appear in the code", () => {
  const names = library.flatMap(({ frame }) => [
    frame.id,
    frame.title,
    ...[frame.victim, ...frame.suspects].flatMap((person) => person?.name.replace(/.* /, "") ?? []),
  ]);
  assert.deepEqual(filesMatching(/^(?!.*code-words)/, new RegExp(`\\b(?:${names.join("|")})\\b`, "i")), []);
});

test("a game code has fifty bits, in words that differ by more than a letter", () => {
  assert.equal(new Set(WORDS).size, 1024);
  assert.ok(WORDS.every((word) => nameWords(word).join() === word));
  assert.deepEqual(
    WORDS.filter((word) =>
      WORDS.some((other) => other !== word && (other.startsWith(word) || distance(word, other) < 2)),
    ),
    [],
  );
});
