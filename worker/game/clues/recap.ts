/** Where a night stands: what is established, what is open, and what is left to spend. */

import { actionKey, leadsOf, speakerOf } from "../../../case/format/rules.ts";
import type { Action } from "../../../case/format/types.ts";
import type { Lines } from "../../language/language.ts";
import { choiceFor } from "../choices.ts";
import { paged } from "../paging.ts";
import { cluesOf, knownIn, leadOf } from "../queries.ts";
import { finishedLine } from "../replies.ts";
import type { Choice, Reply } from "../results.ts";
import { MOST_CHOICES } from "../results.ts";
import type { Audience, Scene } from "../scene.ts";
import type { SeekingScene } from "./seeking.ts";

/** Looks at what has just been found come first. */
export function nearestFirst({ notebook }: Scene, actions: readonly Action[]): Action[] {
  const justFound = notebook.clues.at(-1)?.finds ?? [];
  const isNew = (action: Action): number => Number(action.verb === "examine" && justFound.includes(action.thing));
  return actions.toSorted((a, b) => isNew(b) - isNew(a));
}

function distinctActions(scene: SeekingScene, most: number): Action[] {
  const distinct = new Map(scene.kind.openActions(scene).map((action) => [actionKey(action), action]));
  return [...distinct.values()].slice(0, most);
}

export const openSteps = (scene: SeekingScene, most: number): Choice[] =>
  distinctActions(scene, most).map((action) => choiceFor(scene, action));

/** Without "again", a look that has more to give sounds as if the game had forgotten the first. */
function suggestion(scene: SeekingScene, action: Action): string {
  const { label } = choiceFor(scene, action);
  const isLook = action.verb === "search" || action.verb === "examine";
  const wasTaken = isLook && leadsOf(scene.frame, action).some(({ id }) => knownIn(scene).has(id));
  return wasTaken ? scene.language.lines.opening.onceMore(label) : label;
}

export function recapOf(scene: SeekingScene): Parameters<Lines["opening"]["recap"]>[0] {
  const isTestimony = (id: string): number => Number(speakerOf(leadOf(scene.frame, id)) !== undefined);
  const newest = cluesOf(scene).reverse();
  return {
    title: scene.frame.title,
    toSpend: scene.kind.toSpend(scene),
    // What cost a question matters more than what can be looked at again.
    notes: newest.sort((a, b) => isTestimony(b.id) - isTestimony(a.id)).map(({ note }) => note),
    open: distinctActions(scene, MOST_CHOICES).map((action) => suggestion(scene, action)),
  };
}

/** The briefing until the first move, and a recap after it. */
export function briefOrRecap(scene: SeekingScene, at: number, { linked }: Audience): Reply {
  const { frame, notebook, language } = scene;
  const lines = language.lines.opening;
  if (notebook.moves === 0) {
    return paged(
      language,
      frame.briefing,
      at,
      ({ say, note }, more, page) => ({
        speech: lines.briefingPart(note, more, frame.questions, page === 1, page === 1 && !linked),
        narration: lines.narrateBriefing(say, more, frame.questions, !linked),
        briefing: say,
      }),
      lines.HOW_TO_GO_ON,
    );
  }
  const ended = finishedLine(scene);
  return paged(language, [recapOf(scene)], at, (recap) => ({
    speech: ended ?? lines.recap(recap),
    briefing: ended ?? lines.longRecap(recap),
  }));
}
