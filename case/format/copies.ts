/** Finds a file that is a copy of another, which would otherwise clash with it at every key. */
import type { Diagnostic } from "./diagnostics.ts";
import { isRecord } from "./join-files.ts";
import type { ParsedFile } from "./parse-yaml.ts";

/** Lists are left out: two files may both add to one. */
function keysOf({ data }: ParsedFile): Set<string> {
  return new Set(
    Object.entries(data).flatMap(([name, value]) => {
      if (isRecord(value)) return Object.keys(value).map((key) => `${name} ${key}`);
      return Array.isArray(value) ? [] : name;
    }),
  );
}

export function withoutCopies(files: readonly ParsedFile[], diagnostics: Diagnostic[]): ParsedFile[] {
  const kept = new Map<ParsedFile, Set<string>>();
  // A copy's name is the original's with something added.
  for (const parsed of files.toSorted((a, b) => a.file.length - b.file.length)) {
    const keys = keysOf(parsed);
    const [original] =
      [...kept].find(
        ([, others]) => 2 * [...keys].filter((key) => others.has(key)).length > Math.max(keys.size, others.size),
      ) ?? [];
    if (!original) {
      kept.set(parsed, keys);
      continue;
    }
    const message = `This file repeats ${original.file.replace(/.*[\\/]/, "")}, and every YAML file in the folder is read.`;
    const fix = "Keep one of the two, and move the other out of the folder.";
    diagnostics.push({ code: "copied-file", file: parsed.file, line: 1, column: 1, message, fix });
  }
  return files.filter((parsed) => kept.has(parsed));
}
