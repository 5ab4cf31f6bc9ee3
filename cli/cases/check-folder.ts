import type { Checked } from "../../case/check/check-case.ts";
import { checkSources } from "../../case/check/check-case.ts";
import type { Diagnostic } from "../../case/format/diagnostics.ts";
import { findPictures } from "./art.ts";
import { readFiles } from "./read-files.ts";
/** Reads the case in a folder, and checks it. */
export function checkCase(folder: string): Checked {
  const unreadable: Diagnostic[] = [];
  const checked = checkSources(folder, readFiles(folder, unreadable), unreadable);
  const unused = checked.story ? findPictures(folder, checked.story).diagnostics : [];
  return { ...checked, diagnostics: [...checked.diagnostics, ...unused] };
}
