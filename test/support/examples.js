// Applies the docs' examples to a case, so that the docs cannot drift from the checker.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../cli/folders.ts";
import { edit, emptyFolder } from "./template.js";

export const readDoc = (name) => readFileSync(join(ROOT, "docs", name), "utf8");

export function blocksIn(markdown) {
  return [...markdown.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)].map(([, language, file, text]) => ({
    language,
    file,
    text,
  }));
}

export function apply({ language, file, text }, folder) {
  if (language === "sh") return execFileSync("sh", ["-c", text], { cwd: folder });
  const side = (signs) =>
    text
      .split("\n")
      .filter((line) => line && signs.includes(line[0]))
      .map((line) => `${line.slice(1)}\n`)
      .join("");
  return edit(folder, file, `\n${side("- ")}`, `\n${side("+ ")}`);
}

/** The table case that docs/table-cases.md shows whole. */
export function smallestTable() {
  const folder = emptyFolder();
  writeFileSync(join(folder, "table.yaml"), blocksIn(readDoc("table-cases.md")).at(-1).text);
  return folder;
}
