import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "../case/folders.ts";

const WEB = join(ROOT, "worker", "web");
export const FONT = createRequire(import.meta.url).resolve(
  "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
);

/** Writes the static files. No case goes into them. */
export async function buildAssets(directory: string): Promise<void> {
  const assets = join(directory, "assets");
  cpSync(join(WEB, "static"), assets, { recursive: true });
  cpSync(FONT, join(assets, "fraunces.woff2"));
}
