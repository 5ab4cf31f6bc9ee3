import type { Checked } from "../../case/check/check-case.ts";
import { checkSources } from "../../case/check/check-case.ts";
import type { Diagnostic } from "../../case/format/diagnostics.ts";
import { readFiles } from "./read-files.ts";
/** Reads the case in a folder, and checks it. */
export function checkCase(folder: string): Checked {
  const unreadable: Diagnostic[] = [];
  return checkSources(folder, readFiles(folder, unreadable), unreadable);
}
