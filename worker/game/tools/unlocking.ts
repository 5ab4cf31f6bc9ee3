import { z } from "zod";
import type { Listing } from "../../../case/format/types.ts";
import { codeIn } from "../../base/codes.ts";
import { UNLOCK_CODE_WORDS } from "../../base/unlock-codes.ts";
import type { Language } from "../../language/language.ts";
import { text } from "../arguments.ts";
import { offer } from "../choices.ts";
import type { Reply } from "../results.ts";
import { refuse } from "../results.ts";
import { tool } from "../tool.ts";

export const shopUrl = z.string().describe("Where a locked case is sold. Show it, and never read it out.");

export function askForCode(language: Language, { title, shopUrl }: Listing): Reply & { shop_url?: string } {
  const choices = [{ label: language.lines.shop.enterCode, tool: "unlock_case" }, ...offer(language, "cases")];
  return { ...refuse("not_allowed", language.lines.shop.locked(title), choices), shop_url: shopUrl };
}

export const unlockCase = tool({
  name: "unlock_case",
  title: "Unlock a case",
  description:
    'Opens a locked case with the six-word code that came with it. It needs no game. For "I bought a case", "my unlock code is".',
  effect: "moves",
  session: "opens",
  input: { code: text("The six words.") },
  output: { case: z.string(), title: z.string() },
  run(game, { code: words }) {
    const { shop: lines, labels } = game.language.lines;
    if (words === undefined) return { ...refuse("missing", lines.whichCode), asking: "code" };
    const code = codeIn(words, UNLOCK_CODE_WORDS);
    const redemption = code ? game.redeem(code) : undefined;
    if (!redemption || ("refusal" in redemption && redemption.refusal === "unknown"))
      return { ...refuse("not_understood", lines.REFUSED.unknown), asking: "code" };
    if ("refusal" in redemption) return refuse("not_allowed", lines.REFUSED[redemption.refusal]);
    const listing = game.shelf.find(({ id }) => id === redemption.case);
    if (!listing) return refuse("not_allowed", lines.REFUSED.withdrawn);
    const { id, title } = listing;
    // An unlock is kept in a game, and a game has a night. One that is being played is left open.
    if (!game.scene) game.open(id);
    const choices = [{ label: labels.SAY.start(title), tool: "start_case", arguments: { case: id } }];
    return { speech: lines.unlocked(title), case: id, title, choices };
  },
});
