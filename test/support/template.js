import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../cli/folders.ts";

export const TEMPLATE = join(ROOT, "case", "template");

const scratch = mkdtempSync(join(tmpdir(), "sealed-case-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const emptyFolder = () => mkdtempSync(join(scratch, "case-"));

export function edit(folder, file, from, to) {
  const text = readFileSync(join(folder, file), "utf8");
  if (!text.includes(from)) throw new Error(`${file} does not contain: ${from}`);
  writeFileSync(
    join(folder, file),
    text.replace(from, () => to),
  );
}

/** A copy of the starter case, with `[file, from, to]` edits. */
export function templateWith(...edits) {
  const folder = emptyFolder();
  cpSync(TEMPLATE, folder, { recursive: true });
  for (const each of edits) edit(folder, ...each);
  return folder;
}
