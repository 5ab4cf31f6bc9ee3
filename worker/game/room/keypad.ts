import { z } from "zod";
import { vary } from "../../base/vary.ts";
import { NOTHING } from "../../language/matcher/match.ts";
import { digits } from "../arguments.ts";
import { nextChoices } from "../choices.ts";
import { askAgain, nightIsOver } from "../replies.ts";
import { nightTool } from "../tool.ts";
import { handlingOutput, roomFields } from "./score.ts";
import type { RoomGame } from "./state.ts";
import { codesLeft } from "./state.ts";
export const enterCode = nightTool({
  name: "enter_code",
  title: "Enter a code",
  description:
    'In an escape room, enters four digits at the keypad. Ten wrong codes lose the night, so enter only what the player says. For "enter", "try the code".',
  effect: "ends",
  input: { code: digits("The four digits, as the player said them.") },
  output: { ...handlingOutput, rank: z.string(), codes_left: z.int() },
  elsewhere: ({ language }) => ({ speech: language.lines.room.ELSEWHERE.enter, inventory: [] }),
  run(game: RoomGame, { code: words }, repeated) {
    const { language } = game;
    const lines = language.lines.room;
    if (game.scene.notebook.outcome && !repeated) return nightIsOver(game.scene);
    const code = words && (/^\d{4}$/.test(words) ? words : language.hear.digits(words));
    if (!code) return askAgain(language, "code", { match: words === undefined ? undefined : NOTHING, usual: [] });
    if (!repeated) game.play({ type: "enter", code, at: game.now });

    const { scene } = game;
    const { outcome, wrongCodes } = scene.notebook;
    const facts = { ...roomFields(scene), codes_left: codesLeft(scene), choices: nextChoices(scene) };
    if (facts.escaped) {
      const rank = scene.kind.rank(scene);
      return { speech: lines.escaped(facts.score, rank), rank, ...facts };
    }
    if (outcome) return { speech: lines.jammed(code, !!outcome.reveal), ...facts };
    // The warning must be heard, so the author's reply goes inside the speech and not in place of it.
    return {
      speech: lines.wrongCode(code, vary(wrongCodes.length, scene.frame.failures.code), facts.codes_left),
      ...facts,
    };
  },
});
