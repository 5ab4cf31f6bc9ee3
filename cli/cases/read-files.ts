import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Code, Diagnostic } from "../../case/format/diagnostics.ts";
import type { SourceFile } from "../../case/format/parse-yaml.ts";
import { MAX_BYTES } from "../../case/format/parse-yaml.ts";

/** Hidden files and editors' lock files are not part of a case. */
export function caseFilesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => /^[^.~].*\.ya?ml$/i.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

export function decode(bytes: Uint8Array): string {
  // Case format 1 also takes UTF-16 with no byte order mark, which YAML 1.2 tells by where its first zero byte is.
  const unmarked = ["utf-16be", "utf-16le"][bytes.subarray(0, 2).indexOf(0)] ?? "utf-8";
  return legacyHookDecode(bytes, unmarked).replace(/\r\n?/g, "\n");
}

export function readText(file: string, diagnostics: Diagnostic[]): SourceFile | undefined {
  const text = decode(readFileSync(file));
  const damaged = text.indexOf("\uFFFD");
  if (damaged < 0) return { file, text };
  const message = "A character on this line is not UTF-8 or UTF-16, and guessing could garble it.";
  const fix = "Save the file again with the encoding set to UTF-8.";
  const line = text.slice(0, damaged).split("\n").length;
  diagnostics.push({ code: "bad-encoding", file, line, column: 1, message, fix });
  return undefined;
}

export function readFiles(folder: string, diagnostics: Diagnostic[]): SourceFile[] {
  const refuse = (code: Code, file: string, message: string, fix: string): [] => {
    diagnostics.push({ code, file, line: 1, column: 1, message, fix });
    return [];
  };
  const files = caseFilesIn(folder);
  if (files.length === 0) {
    const fix = "Name a case's folder, or make one with: sealed-case new FOLDER";
    return refuse("no-files", folder, "This is not a folder with .yaml or .yml files in it.", fix);
  }
  let total = 0;
  for (const file of files) {
    total += statSync(file).size;
    if (total > MAX_BYTES) {
      const fix = "Move anything that is not part of the case out of its folder.";
      return refuse("too-large", file, "With this file the case is over 2 MB, the most one may be.", fix);
    }
  }
  return files.flatMap((file) => readText(file, diagnostics) ?? []);
}
