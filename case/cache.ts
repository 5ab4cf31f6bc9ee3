/** Proving the built-in cases takes seconds, and every command would repeat it. Private cases are never cached. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ROOT } from "./folders.ts";

/** Everything that a built case depends on: its files, the compiler, the checker and their libraries. */
function fingerprint(): string {
  const hash = createHash("sha256").update(readFileSync(join(ROOT, "package.json")));
  for (const folder of ["case", "worker/engine"]) {
    const entries = readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    for (const file of entries.map(({ parentPath, name }) => join(parentPath, name)).sort())
      hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Renamed into place, so that nobody reads half of it. */
export function writeWhole(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, content);
  renameSync(`${file}.${process.pid}`, file);
}

export function cached<T>(make: () => T): T {
  const file = join(ROOT, ".build", "built-in.json");
  const key = `${fingerprint()}\n`;
  const saved = existsSync(file) ? readFileSync(file, "utf8") : "";
  if (saved.startsWith(key)) return JSON.parse(saved.slice(key.length));
  const text = JSON.stringify(make());
  try {
    writeWhole(file, key + text);
  } catch {
    // A read-only installation just builds each time.
  }
  return JSON.parse(text);
}
