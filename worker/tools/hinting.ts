import { z } from "zod";
import type { Step } from "../../case/format/clue-rules.ts";
import { subjectOf } from "../../case/format/rules.ts";
import type { Action } from "../../case/format/types.ts";
import { hintLevel, NO_LEAD, nextStep } from "../engine/hints.ts";
import type { Scene } from "../engine/reading.ts";
import { noRoomHint } from "../voice/lines/escaping.ts";
import * as lines from "../voice/lines/investigating.ts";
import { SAY } from "../voice/lines/labels.ts";
import { commandFor, isEvidence, labelOf } from "../voice/speak/labels.ts";
import { whole } from "./arguments.ts";
import { refusedByRules } from "./replies.ts";
import { nightTool } from "./tool.ts";

const next = z.object({ tool: z.string(), arguments: z.record(z.string(), z.string()) });

function callFor(scene: Scene, action: Action | undefined): z.infer<typeof next> {
  if (!action) return { tool: scene.frame.kind === "room" ? "review_notes" : "get_accusation_options", arguments: {} };
  if (action.verb === "search") return { tool: "search_location", arguments: { place: action.place } };
  if (action.verb === "examine") return { tool: "examine_evidence", arguments: { item: action.thing } };
  if (action.verb === "take") return { tool: "take_item", arguments: { item: action.thing } };
  if (action.verb === "use")
    return { tool: "use_item", arguments: { item: action.thing, ...(action.target ? { target: action.target } : {}) } };
  const { suspect, topic } = action;
  if (!isEvidence(scene.frame, topic)) return { tool: "question_suspect", arguments: { suspect, topic } };
  const isThing = scene.frame.things.some(({ id }) => id === topic);
  return { tool: "present_evidence", arguments: { suspect, item: isThing ? topic : labelOf(scene, topic) } };
}

function wordsFor(scene: Scene, { action, hint }: Step, level: number): string {
  if (level === 3) return lines.hintToDo(commandFor(scene, action));
  if (hint) return level === 1 ? hint.nudge : hint.pointer;
  const [nudge, pointer] = lines.HINT[action.verb === "take" || action.verb === "use" ? "examine" : action.verb];
  return level === 1 ? nudge : pointer(labelOf(scene, action.verb === "put" ? action.suspect : subjectOf(action)));
}

export const getHint = nightTool({
  name: "get_hint",
  title: "Get a hint",
  description:
    'Gives a hint from the notes alone. Costs points, not questions; call it only when asked. For "hint", "I\'m stuck", "what should I do next".',
  effect: "moves",
  input: { level: whole('1 is a nudge, 2 a pointer, 3 the exact next step. Go one higher for "a stronger hint".', 3) },
  output: { hint: z.string(), level: z.int(), next },
  run(game, values, repeated) {
    const step = nextStep(game.scene);
    const level = values.level ?? Math.max(1, hintLevel(game.scene.notebook, step?.toward ?? NO_LEAD));
    const refusal = repeated ? undefined : game.play({ type: "hint", level });
    if (refusal) return refusedByRules(game.scene, refusal);
    const isRoom = game.scene.frame.kind === "room";
    const hint = step ? wordsFor(game.scene, step, level) : isRoom ? noRoomHint : lines.noHint;
    const stronger = step && (level < 3 ? SAY.strongerHint : commandFor(game.scene, step.action));
    return {
      speech: step ? lines.hintSpoken(hint, level) : hint,
      hint,
      level,
      ...(level === 3 ? { next: callFor(game.scene, step?.action) } : {}),
      choices: stronger ? [stronger] : [SAY.notes, ...(isRoom ? [] : [SAY.accuse])],
    };
  },
});
