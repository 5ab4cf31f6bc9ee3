import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT } from "../../cli/folders.ts";

export const TEMPLATE = join(ROOT, "case", "template");

const scratch = mkdtempSync(join(tmpdir(), "sealed-case-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const emptyFolder = () => mkdtempSync(join(scratch, "case-"));

export function edit(folder, file, from, to) {
  const text = readFileSync(join(folder, file), "utf8");
  if (text.replace(from, "") === text) throw new Error(`${file} does not contain: ${from}`);
  writeFileSync(
    join(folder, file),
    text.replace(from, () => to),
  );
}

/** A copy of a case, with `[file, from, to]` edits. */
export function copyWith(original, ...edits) {
  const folder = emptyFolder();
  cpSync(resolve(ROOT, original), folder, { recursive: true });
  for (const each of edits) edit(folder, ...each);
  return folder;
}

export const templateWith = (...edits) => copyWith(TEMPLATE, ...edits);
