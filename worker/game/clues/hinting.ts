import { z } from "zod";
import type { Step } from "../../../case/format/clue-rules.ts";
import { subjectOf } from "../../../case/format/rules.ts";
import { whole } from "../arguments.ts";
import { callFor, choiceFor } from "../choices.ts";
import { commandFor, labelOf } from "../labels.ts";
import { progressOf } from "../queries.ts";
import type { Reply } from "../results.ts";
import type { Scene } from "../scene.ts";
import { nightTool } from "../tool.ts";
import { refusedByRules } from "./acting.ts";
import { hintLevel, NO_LEAD, stepsHinted } from "./hints.ts";
import type { SeekingGame } from "./seeking.ts";

export const STRONGEST = 3;

function wordsFor(scene: Scene, { action, hint }: Step, level: number): string {
  const lines = scene.language.lines.clues;
  if (level === STRONGEST) return lines.hintToDo(commandFor(scene, action));
  const written = level === 1 ? hint?.nudge : hint?.pointer;
  if (written) return written;
  const [nudge, pointer] = lines.HINT[action.verb === "take" || action.verb === "use" ? "examine" : action.verb];
  return level === 1 ? nudge : pointer(labelOf(scene, action.verb === "put" ? action.suspect : subjectOf(action)));
}

export const getHint = nightTool({
  name: "get_hint",
  title: "Get a hint",
  description:
    'Gives a hint from the notes alone. Costs points, so call it only when asked. In an escape room it costs a hundred: say so, and get a yes first. For "hint", "I\'m stuck", "what should I do next".',
  effect: "moves",
  input: {
    level: whole('1 is a nudge, 2 a pointer, 3 the exact next step. Go one higher for "a stronger hint".', STRONGEST),
  },
  output: {
    hint: z.string(),
    level: z.int(),
    next: z.object({ tool: z.string(), arguments: z.record(z.string(), z.string()) }),
  },
  run(game: SeekingGame, values, repeated): Reply & Record<string, unknown> {
    const step = game.scene.kind.rules.nextStep(progressOf(game.scene));
    const level = values.level ?? Math.max(1, hintLevel(game.scene.notebook, step?.toward ?? NO_LEAD));
    const hintedBefore = stepsHinted(game.scene.notebook).length;
    const refusal = repeated ? undefined : game.play({ type: "hint", level });
    const {
      scene,
      language: { lines },
    } = game;
    if (refusal) return refusedByRules(scene, refusal);
    if (!step) {
      const { hint, tool, choices } = scene.kind.afterTheHints(scene);
      return { speech: hint, hint, level, ...(level === STRONGEST && { next: { tool, arguments: {} } }), choices };
    }
    const hint = wordsFor(scene, step, level);
    const price = stepsHinted(scene.notebook).length > hintedBefore ? scene.kind.hintPrice?.(scene) : undefined;
    const told = { speech: lines.clues.hintSpoken(price ? lines.clues.priced(price, hint) : hint, level), hint, level };
    if (level < STRONGEST)
      return { ...told, choices: [{ label: lines.labels.SAY.strongerHint, arguments: { level: level + 1 } }] };
    return { ...told, next: callFor(scene, step.action), choices: [choiceFor(scene, step.action)] };
  },
});
