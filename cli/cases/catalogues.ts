/** Finds the game's own sentences in a case's language. */

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { baseOf, isEnglish, languageOf } from "../../case/format/language-tags.ts";
import { editionsOf } from "../../case/format/packing.ts";
import type { BuiltCase, Catalogue } from "../../case/format/types.ts";
import { ROOT } from "../folders.ts";
import { decode } from "./read-files.ts";

export const PARTS = ["game", "page", "party"] as const;
export const LANGUAGES = "languages";
const SHIPPED = ["ja"];

export const shippedFolder = (tag: string): string => join(ROOT, "worker", "language", baseOf(tag), "messages");

/** In the case's folder, beside it, or else the one that comes with the game. */
export function catalogueFolder(caseFolder: string, tag: string): string | undefined {
  const own = [resolve(caseFolder), dirname(resolve(caseFolder))].flatMap((folder) =>
    [tag, baseOf(tag)].map((name) => join(folder, LANGUAGES, name)),
  );
  return [...own, shippedFolder(tag)].find(existsSync);
}

export function readCatalogue(folder: string): Catalogue {
  const read = (file: string): unknown => (existsSync(file) ? JSON.parse(decode(readFileSync(file))) : {});
  return Object.fromEntries(PARTS.map((part) => [part, read(join(folder, `${part}.json`))])) as Catalogue;
}

export function catalogueFor(caseFolder: string, tag: string): Catalogue | undefined {
  const folder = isEnglish(tag) ? undefined : catalogueFolder(caseFolder, tag);
  return folder ? readCatalogue(folder) : undefined;
}

/** By language: those that come with the game, and those of these cases. A private case's own comes before the game's. */
export const cataloguesOf = (cases: readonly BuiltCase[]): Record<string, Catalogue> =>
  Object.fromEntries([
    ...SHIPPED.map((tag) => [tag, readCatalogue(shippedFolder(tag))]),
    ...cases
      .toSorted((a, b) => Number(!a.isBuiltIn) - Number(!b.isBuiltIn))
      .flatMap(editionsOf)
      .flatMap((each) => (each.catalogue ? [[languageOf(each.frame), each.catalogue]] : [])),
  ]);
