/** Writes the cases, which the Worker imports as `#cases`, and the static files. wrangler.toml runs this. */

import { join } from "node:path";
import { buildAssets, writeAssets } from "./assets.ts";
import { writeWhole } from "./cache.ts";
import { buildLibrary } from "./cases/build.ts";
import { packLibrary } from "./cases/pack.ts";
import { runCommand } from "./failure.ts";
import { ROOT } from "./folders.ts";

await runCommand(async () => {
  const cases = buildLibrary(process.env.CASES_DIR);
  const { index, bytes } = packLibrary(cases, process.env.WRANGLER_COMMAND === "deploy" ? "best" : "quick");
  writeWhole(join(ROOT, ".build", "cases.json"), index);
  writeWhole(join(ROOT, ".build", "cases.bin"), bytes);
  writeWhole(join(ROOT, ".build", "screen.js"), (await buildAssets()).screenModule);
  await writeAssets(join(ROOT, ".build", "public"), cases, process.env.SHOP_MARK);
  console.log(`Built ${cases.map(({ frame }) => frame.id).join(", ")}.`);
});
