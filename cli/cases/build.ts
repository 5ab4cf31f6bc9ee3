import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { hasErrors } from "../../case/format/diagnostics.ts";
import type { BuiltCase } from "../../case/format/types.ts";
import { cacheOf } from "../cache.ts";
import { Failure } from "../failure.ts";
import { caseFoldersIn, LIBRARY } from "../folders.ts";
import { buildArt } from "./art.ts";
import { checkCase } from "./check-folder.ts";
import { findLookalikes } from "./lookalikes.ts";
import { printDiagnostics } from "./print-diagnostics.ts";
import { decode } from "./read-files.ts";

const MOST_PICTURE_BYTES = 40_000;

function pictureIn(folder: string): string | undefined {
  const file = join(folder, "picture.svg");
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  if (size > MOST_PICTURE_BYTES)
    throw new Failure(`${file} is over 40 KB, and the shelf loads every picture at once. Simplify it.`);
  return decode(readFileSync(file));
}

export function buildCase(folder: string): BuiltCase {
  const checked = checkCase(folder);
  const { story } = checked;
  if (!story || hasErrors(checked.diagnostics)) {
    throw new Failure(`${printDiagnostics(checked)}\n\nThe case in ${folder} has errors, so it was not built.`);
  }
  // Moving a pin changes no word, so it makes no new revision.
  const { spots, ...words } = story;
  const built = { ...words, frame: { ...story.frame, lookalikes: findLookalikes(story.frame) } };
  return {
    ...built,
    spots,
    picture: pictureIn(folder),
    ...buildArt(folder, story),
    revision: createHash("sha256").update(JSON.stringify(built)).digest("hex").slice(0, 32),
  };
}

/** The built-in cases and those in `privateFolder`, the default case first. */
export function buildLibrary(privateFolder?: string): BuiltCase[] {
  const own = privateFolder ? caseFoldersIn(resolve(privateFolder)) : [];
  if (privateFolder && own.length === 0) {
    throw new Failure(
      `There is no case in ${resolve(privateFolder)}. CASES_DIR names a case's folder, or a folder of them.`,
    );
  }
  const builtIn = cacheOf<BuiltCase[]>("cases", ["case", "cli/cases"]);
  const cases = [...own.map(buildCase), ...(builtIn.value ?? builtIn.keep(caseFoldersIn(LIBRARY).map(buildCase)))];
  for (const [id, [first, second]] of Map.groupBy(cases.keys(), (index) => cases[index]?.frame.id)) {
    if (second === undefined) continue;
    throw new Failure(
      `The case in ${own[first ?? 0]} has the id "${id}", as does ${own[second] ?? "a built-in case"}. Change one.`,
    );
  }
  return cases.sort((a, b) => Number(b.frame.featured) - Number(a.frame.featured));
}

/** What the Worker imports as `#cases`. */
export const casesModule = (cases: readonly BuiltCase[]): string =>
  JSON.stringify(cases.map(({ files: _, ...story }) => story));
