import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

export const WRANGLER = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "bin",
  "wrangler.js",
);

/** npm runs scripts in the project's root, but a relative CASES_DIR means from where the user stands. */
export function privateCases(): string | undefined {
  const { CASES_DIR, INIT_CWD = "." } = process.env;
  return CASES_DIR ? resolve(INIT_CWD, CASES_DIR) : undefined;
}
