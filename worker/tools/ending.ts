import { z } from "zod";
import type { Answer } from "../../case/format/types.ts";
import type { Scene } from "../engine/reading.ts";
import * as lines from "../voice/lines/accusing.ts";
import { spokenCode } from "../voice/lines/escaping.ts";
import { playedBy } from "../voice/lines/party.ts";
import { endingIsForWinners, nightIsNotOver } from "../voice/lines/refusals.ts";
import { isAtTable, resultsOf } from "../voice/speak/party.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import { chargeOf } from "./accusing.ts";
import { confirmed, part } from "./arguments.ts";
import { paged, refusedByRules, YES_OR_NO } from "./replies.ts";
import { quoted, refuse } from "./results.ts";
import { nightTool } from "./tool.ts";

export const giveUp = nightTool({
  name: "give_up",
  title: "Give up",
  description:
    'Ends the night unsolved. For "I give up", "just tell me who did it". It asks first; call again with confirmed after the player says yes.',
  effect: "ends",
  guards: "night",
  input: { confirmed },
  output: { committed: z.boolean() },
  run(game, { confirmed = false }) {
    const at = game.now;
    const refusal = game.play(confirmed ? { type: "give_up", at } : { type: "read_back", step: "give_up", at });
    if (refusal) return refusedByRules(game.scene, refusal, "give_up");
    const hasEnding = game.scene.frame.endingFor === "everyone";
    if (confirmed) return { speech: lines.gaveUp(hasEnding), committed: true, choices: nextChoices(game.scene) };
    return { speech: lines.confirmGiveUp(hasEnding), committed: false, asking: "confirmed", choices: YES_OR_NO };
  },
});

function spokenAnswer({ frame, notebook: { party } }: Scene, answer: Answer, keypad: string | undefined): string {
  if (keypad) return spokenCode(keypad);
  const charge = chargeOf(frame, answer);
  const player = party?.seats[frame.suspects.findIndex(({ id }) => id === answer.culprit)];
  return player ? playedBy(charge.culprit, player.name) : lines.charge(charge);
}

export const hearEnding = nightTool({
  name: "hear_ending",
  title: "Hear the ending",
  description:
    'Once the night is over, tells what really happened, then the deductions made and missed. For "what happened", "the ending", "explain it".',
  effect: "reads",
  input: { part },
  output: {
    ending: quoted,
    solution: z.object({ culprit: z.string(), method: z.string(), motive: z.string() }),
    code: z.string(),
    proof_gathered: z.boolean(),
  },
  run({ scene }, { part = 1 }) {
    const { outcome } = scene.notebook;
    if (!outcome) return refuse("wrong_phase", nightIsNotOver, nextChoices(scene));
    if (!outcome.reveal) return refuse("not_allowed", endingIsForWinners, nextChoices(scene));
    const { answer, keypad, ending, had, missed } = outcome.reveal;
    const reasoning = [
      ...had.map((each) => lines.reasoning(true, each)),
      ...missed.map((each) => lines.reasoning(false, each)),
    ];
    const results = isAtTable(scene) ? resultsOf(scene).flat() : [];
    const pages = [...ending, ...[...results, ...reasoning].map((words) => ({ say: words, note: words }))];
    return paged(pages, part, ({ say, note }, more) => ({
      speech:
        part === 1 ? lines.theAnswer(spokenAnswer(scene, answer, keypad), note, more) : lines.endingPart(note, more),
      ending: say,
      ...(keypad ? { code: keypad } : { solution: answer, proof_gathered: missed.length === 0 }),
      choices: nextChoices(scene).slice(1),
    }));
  },
});
