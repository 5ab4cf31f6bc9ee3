/** Compiles the cases into the file that the Worker imports as `#cases`. wrangler.toml runs this. */
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./failure.ts";
import { ROOT } from "./folders.ts";
import { buildLibrary } from "./library.ts";

await runCommand(() => {
  const cases = buildLibrary(process.env.CASES_DIR);
  const file = join(ROOT, ".build", "cases.json");
  mkdirSync(join(ROOT, ".build"), { recursive: true });
  // Renamed into place, so that a bundler never reads half of it.
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(cases));
  renameSync(`${file}.${process.pid}`, file);
  console.log(`Built ${cases.map(({ frame }) => frame.id).join(", ")}.`);
});
