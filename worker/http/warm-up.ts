import { settingsOf } from "../base/settings.ts";
import type { Dependencies } from "../game/dependencies.ts";
import { warmUpSdk } from "../mcp/warm-up.ts";
import { shelfOf } from "./shelf.ts";
/** Does at start-up what the first requests would otherwise pay for. */
export async function warmUp(dependencies: Dependencies): Promise<void> {
  settingsOf({ SECRET: "warm-up", PUBLIC_URL: "https://warm-up.invalid", GUESTS: "true", MAX_GAMES_PER_DAY: "1" });
  shelfOf(dependencies, false);
  await warmUpSdk(dependencies);
}
