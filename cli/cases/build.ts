import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { hasErrors } from "../../case/format/diagnostics.ts";
import { isEnglish, languageOf } from "../../case/format/language-tags.ts";
import { editionsOf } from "../../case/format/packing.ts";
import type { BuiltCase, Case } from "../../case/format/types.ts";
import { cacheOf } from "../cache.ts";
import { Failure } from "../failure.ts";
import { caseFoldersIn, LIBRARY } from "../folders.ts";
import { buildArt } from "./art.ts";
import { catalogueFor } from "./catalogues.ts";
import { checkCase } from "./check-folder.ts";
import { findLookalikes } from "./lookalikes.ts";
import { printDiagnostics } from "./print-diagnostics.ts";
import { decode } from "./read-files.ts";

const MOST_PICTURE_BYTES = 40_000;
const SHIPPED_MESSAGES = ["worker/language/en/messages", "worker/language/ja/messages"];

function pictureIn(folder: string): string | undefined {
  const file = join(folder, "picture.svg");
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  if (size > MOST_PICTURE_BYTES)
    throw new Failure(`${file} is over 40 KB, and the shelf loads every picture at once. Simplify it.`);
  return decode(readFileSync(file));
}

function edition(folder: string, story: Case): BuiltCase {
  // Moving a pin changes no word, so it makes no new revision.
  const { spots, ...words } = story;
  const language = languageOf(story.frame);
  const lookalikes = isEnglish(language) ? findLookalikes(story.frame) : [];
  const built = { ...words, frame: { ...story.frame, lookalikes } };
  const revision = createHash("sha256").update(JSON.stringify(built)).digest("hex").slice(0, 32);
  return { ...built, spots, revision, catalogue: catalogueFor(folder, language) };
}

export function buildCase(folder: string): BuiltCase {
  const checked = checkCase(folder);
  const { story } = checked;
  if (!story || hasErrors(checked.diagnostics)) {
    throw new Failure(`${printDiagnostics(checked)}\n\nThe case in ${folder} has errors, so it was not built.`);
  }
  const translations = (checked.translations ?? []).map((each) => edition(folder, each));
  return {
    ...edition(folder, story),
    picture: pictureIn(folder),
    ...buildArt(folder, story),
    ...(translations.length > 0 && { translations }),
  };
}

export interface LibraryOptions {
  /** As the setting BUILT_IN_CASES. */
  builtIn?: string;
  /** A folder of the user's own, where private cases are kept once they have been proved. */
  cacheIn?: string;
}

function builtInCases(wanted: string): BuiltCase[] {
  const ids = wanted
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (ids.join() === "none") return [];
  const cache = cacheOf<BuiltCase[]>("cases", ["case", "cli/cases", ...SHIPPED_MESSAGES]);
  const all =
    cache.value ?? cache.keep(caseFoldersIn(LIBRARY).map((folder) => ({ ...buildCase(folder), isBuiltIn: true })));
  if (ids.length === 0 || ids.join() === "all") return all;
  const known = all.map(({ frame }) => frame.id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown)
    throw new Failure(`BUILT_IN_CASES names "${unknown}". It takes all, none, or some of: ${known.join(", ")}.`);
  return all.filter(({ frame }) => ids.includes(frame.id));
}

function privateCase(folder: string, cacheIn: string | undefined): BuiltCase {
  if (!cacheIn) return buildCase(folder);
  const name = createHash("sha256").update(folder).digest("hex");
  const cache = cacheOf<BuiltCase>(
    name,
    ["case/format", "case/check", "cli/cases", ...SHIPPED_MESSAGES, folder, join(folder, "..", "languages")],
    cacheIn,
  );
  return cache.value ?? cache.keep(buildCase(folder));
}

/** A server speaks each language in one way. */
function checkCataloguesAgree(cases: readonly BuiltCase[]): void {
  for (const [tag, editions] of Map.groupBy(cases.flatMap(editionsOf), ({ frame }) => languageOf(frame))) {
    const [first] = editions;
    const other = editions.find(({ catalogue }) => !isDeepStrictEqual(catalogue, first?.catalogue));
    if (!other) continue;
    throw new Failure(
      `The cases ${first?.frame.id} and ${other.frame.id} have different catalogues for "${tag}". Keep one, in a languages folder beside them.`,
    );
  }
}

/** The cases in `privateFolder` and the built-in ones, the default case first. */
export function buildLibrary(
  privateFolder?: string,
  { builtIn = process.env.BUILT_IN_CASES ?? "", cacheIn }: LibraryOptions = {},
): BuiltCase[] {
  const own = privateFolder ? caseFoldersIn(resolve(privateFolder)) : [];
  if (privateFolder && own.length === 0) {
    throw new Failure(
      `There is no case in ${resolve(privateFolder)}. CASES_DIR names a case's folder, or a folder of them.`,
    );
  }
  const privateCases = own.map((folder) => privateCase(folder, cacheIn));
  checkCataloguesAgree(privateCases);
  const cases = [...privateCases, ...builtInCases(builtIn)];
  if (cases.length === 0) throw new Failure("BUILT_IN_CASES is none, so CASES_DIR must name your own cases.");
  for (const [id, [first, second]] of Map.groupBy(cases.keys(), (index) => cases[index]?.frame.id)) {
    if (second === undefined) continue;
    throw new Failure(
      `The case in ${own[first ?? 0]} has the id "${id}", as does ${own[second] ?? "a built-in case"}. Change one.`,
    );
  }
  return cases.sort((a, b) => Number(b.frame.featured) - Number(a.frame.featured));
}

/** Whoever has a case's files needs no code to play it on their own machine. */
export const withoutLock = (story: BuiltCase): BuiltCase =>
  story.frame.needsCode
    ? { ...story, frame: { ...story.frame, needsCode: undefined }, translations: story.translations?.map(withoutLock) }
    : story;
