import { type Checked, checkSources, type FolderFaults } from "../../case/check/check-case.ts";
import type { Code, Diagnostic } from "../../case/format/diagnostics.ts";
import { MAX_BYTES } from "../../case/format/parse-yaml.ts";
import { findPictures } from "./art.ts";
import { checkLanguage } from "./check-catalogue.ts";
import { readFiles } from "./read-files.ts";
import { findStrays, type Stray } from "./stray-files.ts";
import { readTranslations } from "./translations.ts";

const SOMETHING_IS_MISSING: readonly Code[] = ["no-files", "missing-key", "unknown-id", "unanswered", "not-unique"];

const reportsOf = (strays: readonly Stray[], code: Code): Diagnostic[] =>
  strays.map(({ file, message, fix }) => ({ code, file, line: 1, column: 1, message, fix }));

const gapsIn = ({ diagnostics }: Checked): number =>
  diagnostics.filter(({ code }) => SOMETHING_IS_MISSING.includes(code)).length;

/** Reads the case in a folder, and checks it. */
export function checkCase(folder: string): Checked {
  const unreadable: Diagnostic[] = [];
  const sources = readFiles(folder, unreadable);
  const strays = findStrays(folder);
  const beside: FolderFaults = {
    inPictures: (story) => findPictures(folder, story).diagnostics,
    translations: readTranslations(folder),
    inCatalogue: (language, at) => checkLanguage(folder, language, at),
  };
  const checked = checkSources(folder, sources, {
    earlier: [...unreadable, ...reportsOf(strays, "stray-file")],
    ...beside,
  });
  const size = strays.reduce((total, { text }) => total + text.length, 0);
  if (size === 0 || size > MAX_BYTES || gapsIn(checked) === 0) return checked;

  // If the unread files hold what is missing, their names are the one fault.
  const earlier = unreadable.filter(({ code }) => code !== "no-files");
  const whole = checkSources(folder, [...sources, ...strays], { earlier, ...beside });
  const isAtFault = ({ code, file }: Diagnostic): boolean =>
    ["copied-file", "duplicate-key", "bad-yaml"].includes(code) && strays.some((stray) => stray.file === file);
  if (gapsIn(whole) >= gapsIn(checked) || whole.diagnostics.some(isAtFault)) return checked;
  return { folder, diagnostics: [...reportsOf(strays, "misnamed-file"), ...whole.diagnostics] };
}
