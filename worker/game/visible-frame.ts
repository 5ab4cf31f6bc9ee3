/** The frame less the people and places that are yet to be discovered, so that no reply can name them. */

import { oncePer } from "../../case/format/once.ts";
import { peopleOf } from "../../case/format/rules.ts";
import type { BaseFrame, Place, Suspect } from "../../case/format/types.ts";
import type { Position } from "./queries.ts";
import { knownIn } from "./queries.ts";

/** By frame, then by who and what has been found. The same object keeps its prepared names. */
const viewsOf = oncePer((_: BaseFrame) => new Map<string, BaseFrame>());
const hiddenIn = oncePer((frame: BaseFrame) => [...peopleOf(frame), ...frame.places].filter(({ hidden }) => hidden));

export function visibleFrame(position: Position): BaseFrame {
  const { frame } = position;
  // The ending may name a culprit whom the player never met.
  const culprit = position.notebook.outcome?.reveal?.answer.culprit;
  const unseen = hiddenIn(frame).filter(({ id }) => id !== culprit && !knownIn(position).has(id));
  if (unseen.length === 0) return frame;
  const key = unseen.map(({ id }) => id).join();
  const seen = <T extends Suspect | Place>(entries: readonly T[] = []): T[] =>
    entries.filter((each) => !unseen.includes(each));
  const view = viewsOf(frame).get(key) ?? {
    ...frame,
    suspects: seen(frame.suspects),
    witnesses: seen(frame.witnesses),
    places: seen(frame.places),
  };
  viewsOf(frame).set(key, view);
  return view;
}
