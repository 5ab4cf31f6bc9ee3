import type { Glance } from "../base/tool-result.ts";
import type { SessionContext } from "./dependencies.ts";
import { cluesOf } from "./queries.ts";
import { SessionDraft } from "./session/draft.ts";
import { sceneOf } from "./session/night.ts";

const NOTES_AT_A_GLANCE = 3;

/** What the screen view shows beside a result. Ask only for a caller who has just been given that result. */
export function glanceAt(context: SessionContext): Glance | undefined {
  const { night } = new SessionDraft(context, {});
  if (!night) return undefined;
  const scene = sceneOf(night, context.language);
  const notes = cluesOf(scene)
    .slice(-NOTES_AT_A_GLANCE)
    .map(({ note }) => note);
  return { notes: notes.reverse(), questions_left: scene.kind.budget(scene).questions };
}
