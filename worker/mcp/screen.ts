/** The screen view, for Echo Show and other MCP Apps hosts. */
import { screenHash } from "#screen";

export const SCREEN_TYPE = "text/html;profile=mcp-app";
export const SCREEN_URI = `ui://sealed-case/screen-${screenHash}.html`;
export const SCREEN_META = { ui: { resourceUri: SCREEN_URI } };

/** A host may hold the URI of an earlier release, so any hash gets today's view. */
export function isScreenUri(uri: string): boolean {
  return /^ui:\/\/sealed-case\/screen-[0-9a-f]{12}\.html$/.test(uri);
}

export async function readScreen(assets: Fetcher): Promise<string> {
  const response = await assets.fetch("https://assets/assets/screen.txt");
  if (!response.ok) throw new Error("The screen view has not been built.");
  return response.text();
}
