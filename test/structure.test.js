// The import rules that keep the seal easy to see.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { distance } from "fastest-levenshtein";
import { nameWords } from "../case/format/words.ts";
import { ROOT } from "../cli/folders.ts";
import { WORDS } from "../worker/gate/code-words.ts";
import { library } from "./support/library.js";

const sources = ["worker", "case", "cli"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const text = readFileSync(join(ROOT, file), "utf8");
    const imports = [...text.matchAll(/^(?:import|export) (type )?[^;]*?from "(.+?)"/gms)].map(
      ([, typeOnly, from]) => ({
        typeOnly: Boolean(typeOnly),
        from: from.startsWith(".") ? relative(ROOT, join(ROOT, dirname(file), from)) : from,
      }),
    );
    return { file, text, imports };
  });

function within(folders) {
  const found = sources.filter(({ file }) => folders.test(file));
  assert.ok(found.length > 0);
  return found;
}

function assertImportsOnly(folders, allowed, { typesToo = true } = {}) {
  const strays = within(folders).flatMap(({ file, imports }) =>
    imports
      .filter(({ from, typeOnly }) => (typesToo || !typeOnly) && !allowed.test(from))
      .map(({ from }) => `${file} imports ${from}`),
  );
  assert.deepEqual(strays, []);
}

const filesMatching = (folders, pattern) =>
  within(folders)
    .filter(({ text }) => pattern.test(text))
    .map(({ file }) => file);

test("the engine is pure", () => {
  assertImportsOnly(
    /^worker\/engine\//,
    /^(?:worker\/engine\/|case\/format\/(?:types|rules|clue-rules|words|once)\.ts)/,
  );
  assert.deepEqual(
    filesMatching(/^worker\/(?:engine|voice|tools)\//, /\b(?:Date\.now|new Date|Math\.random|crypto\.|await |fetch\()/),
    [],
  );
});

test("hearing, speaking and the tools cannot reach the drawn variant", () => {
  const shared = "worker/engine/(?!decide)|case/format/(?:types|rules|clue-rules|words|names|once)\\.ts";
  assertImportsOnly(/^worker\/voice\//, new RegExp(`^(?:worker/voice/|${shared})`));
  assertImportsOnly(/^worker\/tools\//, new RegExp(`^(?:zod$|worker/(?:tools|voice)/|${shared})`));
  assert.deepEqual(
    filesMatching(/^worker\/(?!session\/)/, /[{,]\s*(?:type )?(?:Sealed|Variant|seal)\s*[,}][^;]*from "/),
    ["worker/engine/decide-outcome.ts", "worker/engine/decide-party.ts", "worker/engine/decide.ts"],
  );
  assert.deepEqual(filesMatching(/^worker\//, /from "#cases"/), ["worker/session/world.ts"]);
});

test("the router stands alone, so that a browser can have it", () =>
  assertImportsOnly(/^worker\/voice\/router\//, /^worker\/voice\/router\//));

test("no case's id, title or people appear in the code", () => {
  const names = library.flatMap(({ frame }) => [
    frame.id,
    frame.title,
    ...[frame.victim, ...frame.suspects].flatMap((person) => person?.name.replace(/.* /, "") ?? []),
  ]);
  assert.deepEqual(filesMatching(/./, new RegExp(`\\b(?:${names.join("|")})\\b`, "i")), []);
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

test("browser code takes only types and the router from the rest", () =>
  assertImportsOnly(/^worker\/web\//, /^(?!worker\/|case\/|cli\/|#)|^worker\/(?:web|voice\/router)\//, {
    typesToo: false,
  }));
