/** What searching, examining, handling and questioning have in common. */

import { actionKey, knownFrom } from "../../../case/format/rules.ts";
import type { Action, Clue } from "../../../case/format/types.ts";
import type { Notebook } from "../notebook.ts";
import { paged } from "../paging.ts";
import { cluesOf, leadOf } from "../queries.ts";
import { nightIsOver } from "../replies.ts";
import type { Reply } from "../results.ts";
import { refuse } from "../results.ts";
import type { Scene } from "../scene.ts";
import type { SeekingGame, SeekingScene } from "./seeking.ts";

export interface Acted {
  /** The clues to tell, one to a part. None if nothing answered. */
  clues: Clue[];
  /** What the story then started, told after them. */
  events: Clue[];
  fresh: boolean;
  paid: boolean;
  /** The things and topics that these clues were the first to bring to light. */
  found: string[];
}

/** A repeated call means what it meant the first time, though its pronouns may have moved on since. */
export function repeatedAction({ told }: Notebook, repeated: boolean): Action | undefined {
  return repeated ? told?.action : undefined;
}

export function refusedByRules(scene: SeekingScene, refusal: string): Reply {
  if (refusal === "wrong_phase") return nightIsOver(scene);
  return (
    scene.kind.refused(scene, refusal) ??
    refuse("not_understood", scene.language.lines.refusals.notUnderstood("item", []))
  );
}

export function act(game: SeekingGame, action: Action, replaying: boolean, part: number): Acted | Reply {
  const before = game.scene.notebook;

  const turningThePage = part > 1 && before.told && actionKey(before.told.action) === actionKey(action);
  if (!replaying && !turningThePage) {
    // Were the move made first, a free refusal would tell how many clues it would have opened.
    if (part > 1) return refuse("not_allowed", game.language.lines.refusals.noMore);
    const refusal = game.play({ type: "act", action });
    if (refusal) return refusedByRules(game.scene, refusal);
  }
  const { paid, told } = game.scene.notebook;
  const clues = cluesOf(game.scene);
  const toldClues = (told?.clues ?? []).flatMap((id) => clues.find((clue) => clue.id === id) ?? []);
  const isEvent = ({ id }: Clue): boolean => leadOf(game.scene.frame, id).event !== undefined;
  const firstTold = clues.findIndex((clue) => toldClues.includes(clue));
  const knownBefore = knownFrom(game.scene.frame, clues.slice(0, Math.max(0, firstTold)));
  return {
    clues: toldClues.filter((clue) => !isEvent(clue)),
    events: toldClues.filter(isEvent),
    fresh: clues.slice(before.clues.length).some((clue) => !isEvent(clue)),
    paid: paid.length > before.paid.length,
    found: [...new Set(toldClues.flatMap(({ finds }) => finds))].filter((id) => !knownBefore.has(id)),
  };
}

/** A particular question about what has been heard gets the words that answer it, and not the whole speech again. */
export function narrowed({ language }: Scene, acted: Acted, words: string | undefined, subject: string): Clue[] {
  const passages = acted.clues.flatMap((clue) => {
    const say = !acted.fresh && words && language.hear.passage(words, subject, clue.say);
    return say ? { ...clue, say } : [];
  });
  return passages.length > 0 ? passages.slice(-1) : acted.clues;
}

/** One part of a reply, given whether another follows and its place from 1. */
export type Page = (more: boolean, at: number) => Reply & { said?: string; description?: string; event?: true };

/** Tells an action's own parts and then its events. `facts` go with every part. */
export function tell(scene: Scene, { events }: Acted, own: readonly Page[], part: number, facts: object): Reply {
  const { language } = scene;
  const happenings = events.map(
    ({ say, note }): Page =>
      (more) => ({ speech: language.lines.clues.happened(note, more), description: say, event: true }),
  );
  return paged(language, [...own, ...happenings], part, (page, more, at) => ({ ...page(more, at), ...facts }));
}
