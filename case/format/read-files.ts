import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Code, Diagnostic } from "./diagnostics.ts";

export const MAX_BYTES = 2 * 1024 * 1024;

export interface SourceFile {
  file: string;
  text: string;
}

/** Hidden files and editors' lock files are not part of a case. */
export function caseFilesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => /^[^.~].*\.ya?ml$/i.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[1] === 0) return "utf-16le";
  return bytes[0] === 0 ? "utf-16be" : "utf-8";
}

export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

export function readFiles(folder: string, diagnostics: Diagnostic[]): SourceFile[] {
  const refuse = (code: Code, file: string, message: string, fix: string, line = 1): [] => {
    diagnostics.push({ code, file, line, column: 1, message, fix });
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
  return files.flatMap((file) => {
    const text = decode(readFileSync(file));
    const damaged = text.indexOf("\uFFFD");
    if (damaged < 0) return [{ file, text }];
    const message = "A character on this line is not UTF-8 or UTF-16, and guessing could garble it.";
    const fix = "Save the file again with the encoding set to UTF-8.";
    return refuse("bad-encoding", file, message, fix, text.slice(0, damaged).split("\n").length);
  });
}
