/** Calling a step off, giving up, and hearing the ending. */

import { z } from "zod";
import { confirmed, part, readBackId } from "../arguments.ts";
import { nextChoices, offer } from "../choices.ts";
import { paged } from "../paging.ts";
import { askToConfirm, nightIsOver } from "../replies.ts";
import { quoted, refuse } from "../results.ts";
import { nightTool } from "../tool.ts";

export const withdraw = nightTool({
  name: "withdraw_accusation",
  title: "Withdraw the accusation",
  description:
    "Drops an accusation that is not yet committed, or calls off any step that was read back. Free. Call it for any answer to a read-back but a clear yes.",
  effect: "moves",
  input: {},
  output: {},
  run(game) {
    const lines = game.language.lines.ending;
    const { staged, readBack } = game.scene.notebook;
    const hadParts = Object.keys(staged).length > 0;
    if (hadParts || readBack) game.play({ type: "withdraw" });
    const speech =
      readBack && readBack.step !== "accuse" ? lines.calledOff : hadParts ? lines.withdrawn : lines.nothingToWithdraw;
    return { speech, choices: nextChoices(game.scene) };
  },
});

export const giveUp = nightTool({
  name: "give_up",
  title: "Give up",
  description:
    'Ends the night unsolved. For "I give up", "just tell me who did it". It asks first; call again with confirmed only after a clear yes.',
  effect: "ends",
  input: { confirmed, read_back: readBackId },
  output: { committed: z.boolean() },
  run(game, { confirmed = false }) {
    const { language, now: at } = game;
    if (game.play(confirmed ? { type: "give_up" } : { type: "read_back", step: "give_up", at }))
      return nightIsOver(game.scene);
    const hasEnding = game.scene.frame.endingFor === "everyone";
    if (!confirmed) return askToConfirm(game, language.lines.ending.confirmGiveUp(hasEnding));
    return { speech: language.lines.ending.gaveUp(hasEnding), committed: true, choices: nextChoices(game.scene) };
  },
});

export const hearEnding = nightTool({
  name: "hear_ending",
  title: "Hear the ending",
  description:
    'Once the night is over, tells what really happened, then the deductions made and missed. For "what happened", "the ending", "play it again".',
  effect: "reads",
  input: { part },
  output: {
    ending: quoted,
    solution: z.object({ culprit: z.string(), method: z.string(), motive: z.string() }),
    proof_gathered: z.boolean(),
  },
  run({ scene, language }, { part = 1 }) {
    const { ending: lines, refusals } = language.lines;
    const { outcome } = scene.notebook;
    if (!outcome) return refuse("wrong_phase", refusals.nightIsNotOver, nextChoices(scene));
    const lost = outcome.result === "solved" ? [] : (scene.frame.lostEnding ?? []);
    const choices = offer(language, "again", "cases");
    if (!outcome.reveal && lost.length === 0)
      return refuse("not_allowed", refusals.endingIsForWinners, nextChoices(scene));
    if (!outcome.reveal) {
      return paged(language, lost, part, ({ say, note }, more) => ({
        speech: lines.endingPart(note, more),
        narration: lines.narrateEnding(undefined, say, more),
        ending: say,
        choices,
      }));
    }
    const { ending, had, missed } = outcome.reveal;
    const { answer, results, fields, argued = [] } = scene.kind.ending(scene, outcome.reveal);
    const reasoning = [
      ...had.filter((each) => !argued.includes(each)).map((each) => lines.reasoning(true, each)),
      ...missed.filter((each) => !argued.includes(each)).map((each) => lines.reasoning(false, each)),
    ];
    const truthAt = lost.length + 1;
    const pages = [...lost, ...ending, ...[...results, ...reasoning].map((words) => ({ say: words, note: words }))];
    return paged(language, pages, part, ({ say, note }, more, at) => ({
      narration: lines.narrateEnding(at === truthAt ? answer : undefined, say, more),
      speech: at === truthAt ? lines.theAnswer(answer, note, more) : lines.endingPart(note, more),
      ending: say,
      ...fields,
      choices,
    }));
  },
});
