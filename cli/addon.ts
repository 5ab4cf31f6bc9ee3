import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mcpUrl } from "./connect.ts";
import { Failure } from "./failure.ts";
import { manifestFor } from "./listing.ts";
import { shopFromEnvironment } from "./shop.ts";

export function addon({ url, out, cases }: { url: string; out: string; cases?: string }): void {
  const mcp = mcpUrl(url);
  if (mcp.protocol !== "https:") throw new Failure("Alexa+ needs an https URL. Use the one that the deploy printed.");
  const shop = shopFromEnvironment(cases);
  const manifest = manifestFor(mcp, shop);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, "addon.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  console.log(
    `Wrote ${join(out, "addon.json")}, which describes ${shop.cases.map(({ frame }) => frame.id).join(", ")}.\nCheck its links with: sealed-case doctor ${mcp.href}`,
  );
}
