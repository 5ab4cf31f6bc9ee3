/** Writes the cases, which the Worker imports as `#cases`, and the static files. wrangler.toml runs this. */

import { join } from "node:path";
import { writeWhole } from "../case/cache.ts";
import { runCommand } from "../case/failure.ts";
import { ROOT } from "../case/folders.ts";
import { buildLibrary } from "../case/library.ts";
import { buildAssets, writeAssets } from "./assets.ts";

await runCommand(async () => {
  const cases = buildLibrary(process.env.CASES_DIR);
  writeWhole(join(ROOT, ".build", "cases.json"), JSON.stringify(cases));
  writeWhole(join(ROOT, ".build", "screen.js"), (await buildAssets()).screenModule);
  await writeAssets(join(ROOT, ".build", "public"));
  console.log(`Built ${cases.map(({ frame }) => frame.id).join(", ")}.`);
});
