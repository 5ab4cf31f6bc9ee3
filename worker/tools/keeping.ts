/** Keeping, recalling and erasing a player's nights. */
import { z } from "zod";
import { isReadBack } from "../engine/reading.ts";
import { gameCode } from "../voice/lines/hosting.ts";
import * as lines from "../voice/lines/keeping.ts";
import { SAY } from "../voice/lines/labels.ts";
import { notReadBack } from "../voice/lines/refusals.ts";
import { confirmed, part } from "./arguments.ts";
import { paged, YES_OR_NO } from "./replies.ts";
import { type Reply, refuse } from "./results.ts";
import { NO_GAME, nightTool, tool } from "./tool.ts";

/** The session moves a guest's nights before this runs, as that takes two objects. */
export const saveProgress = nightTool({
  name: "save_progress",
  title: "Save progress",
  description:
    'Keeps this game for another day: under the linked account, offering to link one, or else by its code. For "save my game", "link my account".',
  effect: "moves",
  guards: "session",
  input: {},
  output: { saved: z.boolean().describe("True if the game is kept under a linked account.") },
  run: ({ linked, code = "" }) => ({ speech: linked ? lines.alreadySaved : gameCode(code), saved: linked }),
});

/** The reply to a move of guest nights, given the titles that moved and those that could not. */
export function movedReply(moved: readonly string[], stayed: readonly string[]): Reply & { saved?: boolean } {
  if (moved.length === 0) return refuse("not_allowed", lines.clash(stayed), [SAY.resume]);
  return { speech: lines.saved(stayed), saved: true };
}

export const getRecord = nightTool({
  name: "get_record",
  title: "Hear the player's record",
  description:
    'Says which cases the player has finished and solved, with best scores. For "my record", "my best score".',
  effect: "reads",
  input: { part },
  output: {
    record: z.array(
      z.object({ case: z.string(), played: z.int(), solved: z.int(), best_score: z.number().nullable() }),
    ),
  },
  run(game, { part = 1 }) {
    const tallies = game.tallies();
    const record = tallies.map(({ frame, played, solved, bestScore }) => ({
      case: frame.id,
      played,
      solved,
      best_score: bestScore,
    }));
    const finished = tallies.filter(({ played }) => played > 0);
    const pages = finished.map((tally, at) => lines.record(tally.frame.title, tally, at + 1 < finished.length));
    return paged(pages.length > 0 ? pages : [lines.noRecord], part, (speech) => ({ speech, record }));
  },
});

export const eraseMyData = tool({
  name: "erase_my_data",
  title: "Erase the player's data",
  description:
    'Deletes every saved night and score for good. For "erase my data", "forget me". It asks first; call again with confirmed after the player says yes.',
  effect: "ends",
  guards: "session",
  input: { confirmed },
  output: { committed: z.boolean() },
  run(game, { confirmed }) {
    const done = { speech: lines.erased, committed: true };
    if (!game.scene) return confirmed && game.justErased ? done : NO_GAME;
    if (!confirmed) {
      game.play({ type: "read_back", step: "erase", at: game.now });
      return { speech: lines.confirmErase, committed: false, asking: "confirmed", choices: YES_OR_NO };
    }
    if (!isReadBack(game.scene.notebook, "erase", game.now)) return refuse("not_read_back", notReadBack.erase);
    game.erase();
    return done;
  },
});
