/** Work that every command would otherwise repeat, such as proving the built-in cases. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ROOT } from "./folders.ts";

function filesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found?.isFile() ? [path] : [];
  return readdirSync(path)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** package.json stands for the libraries, whose versions it pins. */
function fingerprint(inputs: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of ["package.json", ...inputs].flatMap((input) => filesAt(resolve(ROOT, input))))
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  return hash.digest("hex");
}

/** Renamed into place, so that nobody reads half of it. */
export function writeWhole(file: string, content: string | Buffer, mode?: number): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, content, { mode });
  renameSync(`${file}.${process.pid}`, file);
}

export interface Cache<T> {
  /** Undefined if any input has changed since it was kept. */
  value: T | undefined;
  keep(value: T): T;
}

/** `inputs` are the files and folders that the value depends on. Only its owner can read it. */
export function cacheOf<T>(name: string, inputs: readonly string[], folder: string = join(ROOT, ".build")): Cache<T> {
  const file = join(folder, `${name}.cache`);
  const key = `${fingerprint(inputs)}\n`;
  const saved = existsSync(file) ? readFileSync(file, "utf8") : "";
  return {
    value: saved.startsWith(key) ? JSON.parse(saved.slice(key.length)) : undefined,
    keep(value) {
      const text = JSON.stringify(value);
      try {
        writeWhole(file, key + text, 0o600);
      } catch {
        // A read-only installation just does the work each time.
      }
      return JSON.parse(text);
    },
  };
}
