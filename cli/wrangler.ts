import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

export const WRANGLER = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "bin",
  "wrangler.js",
);

/** npm runs scripts in the project's root, but a relative path means from where the user stands. */
export function pathsForTheBuild(): { CASES_DIR?: string; SHOP_MARK?: string } {
  const { CASES_DIR, SHOP_MARK, INIT_CWD = "." } = process.env;
  const whole = (path?: string): string | undefined => (path ? resolve(INIT_CWD, path) : undefined);
  return { CASES_DIR: whole(CASES_DIR), SHOP_MARK: whole(SHOP_MARK) };
}
