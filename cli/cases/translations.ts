/** Reads a case's translations, from `translations/TAG/*.yaml`. */

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic } from "../../case/format/diagnostics.ts";
import { canonicalTag, isLanguageTag } from "../../case/format/language-tags.ts";
import type { TranslationFiles } from "../../case/format/read-translation.ts";
import { caseFilesIn, readFiles } from "./read-files.ts";
import { findStrays } from "./stray-files.ts";

export const TRANSLATIONS = "translations";

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function filesOf(folder: string, name: string): TranslationFiles {
  const start = { line: 1, column: 1 };
  if (!isLanguageTag(name)) {
    const fix = 'Name it as in "ja" or "pt-BR", or start its name with _ if it is no translation.';
    const message = `"${name}" is not a language's tag.`;
    return {
      language: name,
      folder,
      sources: [],
      faults: [{ code: "bad-value", file: folder, ...start, message, fix }],
    };
  }
  const faults = findStrays(folder).map(
    ({ file, message, fix }): Diagnostic => ({ code: "stray-file", file, ...start, message, fix }),
  );
  const sources = caseFilesIn(folder).length > 0 ? readFiles(folder, faults) : [];
  return { language: canonicalTag(name), folder, sources, faults };
}

export function readTranslations(caseFolder: string): TranslationFiles[] {
  const root = join(caseFolder, TRANSLATIONS);
  return (isFolder(root) ? readdirSync(root).sort() : [])
    .filter((name) => !/^[._]/.test(name) && isFolder(join(root, name)))
    .map((name) => filesOf(join(root, name), name));
}
