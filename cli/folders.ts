import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { caseFilesIn } from "./cases/read-files.ts";

export const ROOT = join(import.meta.dirname, "..");
export const LIBRARY = join(ROOT, "case", "library");

/** The cases in a folder: itself if it holds YAML, else those of its folders that do. `languages` holds catalogues. */
export function caseFoldersIn(folder: string): string[] {
  if (caseFilesIn(folder).length > 0) return [folder];
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && name !== "languages")
    .sort()
    .map((name) => join(folder, name))
    .filter((each) => caseFilesIn(each).length > 0);
}
