import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mcpUrl } from "./connect.ts";
import { Failure } from "./failure.ts";
import { manifestFor } from "./listing.ts";

export function addon({ url, out }: { url: string; out: string }): void {
  const mcp = mcpUrl(url);
  if (mcp.protocol !== "https:")
    throw new Failure("Alexa+ needs an https URL. Use the one that npm run deploy printed.");
  const manifest = manifestFor(mcp);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, "addon.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  console.log(`Wrote ${join(out, "addon.json")}. Check its links with: sealed-case doctor ${mcp.href}`);
}
