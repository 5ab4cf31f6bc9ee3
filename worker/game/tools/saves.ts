/** Saving, recalling and erasing a player's nights. */

import { z } from "zod";
import { confirmed, part, readBackId } from "../arguments.ts";
import { paged } from "../paging.ts";
import { askToConfirm, noGame } from "../replies.ts";
import { nightTool, tool } from "../tool.ts";

export const saveProgress = nightTool({
  name: "save_progress",
  title: "Save progress",
  description:
    'Keeps this game for another day: under the linked account, offering to link one, or else by its code. For "save my game", "link my account", and "sign in", also to find games saved before.',
  effect: "moves",
  session: "links",
  input: {},
  output: { saved: z.boolean().describe("True if the game is kept under a linked account.") },
  run(game) {
    // If a linked player is saving a guest's game, `runCall` moves the nights and replaces this reply.
    game.play({ type: "save" });
    const {
      linked,
      code = "",
      language: { lines },
    } = game;
    return { speech: linked ? lines.saves.alreadySaved : lines.opening.gameCode(code), saved: linked };
  },
});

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
    const lines = game.language.lines.saves;
    const tallies = game.tallies();
    const record = tallies.map(({ frame, played, solved, bestScore }) => ({
      case: frame.id,
      played,
      solved,
      best_score: bestScore,
    }));
    const finished = tallies.filter(({ played }) => played > 0);
    if (finished.length === 0) return paged(game.language, [lines.noRecord], part, (speech) => ({ speech, record }));
    return paged(game.language, finished, part, (tally, more) => ({
      speech: lines.record(tally.frame.title, tally, more),
      record,
    }));
  },
});

export const eraseMyData = tool({
  name: "erase_my_data",
  title: "Erase the player's data",
  description:
    'Deletes every saved night and score for good. For "erase my data", "forget me". It asks first; call again with confirmed after a clear yes. The game code dies too: start the next case without it.',
  effect: "ends",
  session: "erases",
  input: { confirmed, read_back: readBackId },
  output: { committed: z.boolean() },
  run(game, { confirmed }) {
    const { language } = game;
    const done = { speech: language.lines.saves.erased, committed: true };
    if (!game.code) return confirmed && game.justErased ? done : noGame(language);
    game.play(confirmed ? { type: "erase" } : { type: "read_back", step: "erase", at: game.now });
    return confirmed ? done : askToConfirm(game, language.lines.saves.confirmErase);
  },
});
