/** What searching, examining and questioning have in common. */
import { actionKey } from "../../case/format/rules.ts";
import type { Action, Clue } from "../../case/format/types.ts";
import type { Notebook } from "../engine/notebook.ts";
import { inventoryOf, type Scene } from "../engine/reading.ts";
import { scoreOf } from "../engine/score.ts";
import { noMore } from "../voice/lines/refusals.ts";
import { cluesOf, labelOf } from "../voice/speak/labels.ts";
import { refusedByRules } from "./replies.ts";
import { type Reply, refuse } from "./results.ts";
import type { Night } from "./tool.ts";

export interface Acted {
  /** The clues to tell, one to a part. None if the suspect had nothing to say. */
  clues: Clue[];
  fresh: boolean;
  paid: boolean;
}

/** A repeated call means what it meant the first time, though its pronouns may have moved on since. */
export function repeatedAction({ told }: Notebook, repeated: boolean): Action | undefined {
  return repeated ? told?.action : undefined;
}

export function act(game: Night, action: Action, replaying: boolean, part: number, shown = false): Acted | Reply {
  const before = game.scene.notebook;
  const turningThePage = part > 1 && before.told && actionKey(before.told.action) === actionKey(action);
  if (!replaying && !turningThePage) {
    // Were the move made first, a free refusal would tell how many clues it would have opened.
    if (part > 1) return refuse("not_allowed", noMore);
    const refusal = game.play({ type: "act", action, shown });
    if (refusal) return refusedByRules(game.scene, refusal);
  }
  const { paid, told } = game.scene.notebook;
  const clues = cluesOf(game.scene);
  return {
    clues: (told?.clues ?? []).flatMap((id) => clues.find((clue) => clue.id === id) ?? []),
    fresh: clues.length > before.clues.length,
    paid: paid.length > before.paid.length,
  };
}

export function roomFacts(scene: Scene): { inventory: string[]; score: number; escaped: boolean } {
  const inventory = inventoryOf(scene).map((id) => labelOf(scene, id));
  return { inventory, score: scoreOf(scene) ?? 0, escaped: scene.notebook.outcome?.result === "solved" };
}
