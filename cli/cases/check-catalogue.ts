/** A case that is not in English needs the game's own sentences in its language. */

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkMessages } from "../../case/check/catalogue.ts";
import type { Diagnostic, Position } from "../../case/format/diagnostics.ts";
import { ENGLISH, isEnglish } from "../../case/format/language-tags.ts";
import { MAX_BYTES } from "../../case/format/parse-yaml.ts";
import { catalogueFolder, PARTS, readCatalogue, shippedFolder } from "./catalogues.ts";
import { decode, readText } from "./read-files.ts";

export function checkCatalogue(folder: string): Diagnostic[] {
  const english = readCatalogue(shippedFolder(ENGLISH));
  const sameFile = join(folder, "same.txt");
  const same = existsSync(sameFile) ? decode(readFileSync(sameFile)).split(/[\s,]+/) : [];
  return PARTS.flatMap((part): Diagnostic[] => {
    const file = join(folder, `${part}.json`);
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size !== undefined && size > MAX_BYTES) {
      const fault = { message: "This file is over 2 MB.", fix: "Keep only the game's messages in it." };
      return [{ code: "too-large", file, line: 1, column: 1, ...fault }];
    }
    const unreadable: Diagnostic[] = [];
    const source = size === undefined ? { file, text: "{}" } : readText(file, unreadable);
    return source ? checkMessages(source, english[part], same) : unreadable;
  });
}

/** `at` is where the case asks for the language. */
export function checkLanguage(caseFolder: string, tag: string, at: Position): Diagnostic[] {
  if (isEnglish(tag)) return [];
  const folder = catalogueFolder(caseFolder, tag);
  if (folder) return folder === shippedFolder(tag) ? [] : checkCatalogue(folder);
  const message = `The game has no sentences of its own in "${tag}", so it would speak English between yours.`;
  const fix = `Write a catalogue to translate: sealed-case language ${tag} --out ${caseFolder}`;
  return [{ code: "no-catalogue", ...at, message, fix }];
}
