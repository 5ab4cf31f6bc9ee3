import { peopleOf } from "../../case/format/rules.ts";
import type { Glance } from "../base/tool-result.ts";
import { screenWordsOf } from "../language/languages.ts";
import type { SessionContext } from "./dependencies.ts";
import { faceOf } from "./pictures.ts";
import { cluesOf } from "./queries.ts";
import { SessionDraft } from "./session/draft.ts";
import { sceneOf, storyOf } from "./session/night.ts";
import { reviewNotes } from "./tools/reviewing.ts";

const NOTES_AT_A_GLANCE = 3;

/** What the screen view shows beside a result. Ask only for a caller who has just been given that result. */
export function glanceAt(context: SessionContext, tool: string, origin = ""): Glance | undefined {
  const { night } = new SessionDraft(context, {});
  if (!night) return undefined;
  const scene = sceneOf(night, context);
  const notes = cluesOf(scene)
    .slice(tool === reviewNotes.name ? 0 : -NOTES_AT_A_GLANCE)
    .map(({ note }) => note);
  const pictures = storyOf(context, scene.frame.id) ?? {};
  const people = peopleOf(scene.frame).map(({ id, name }) => {
    const face = faceOf(pictures, scene, id);
    return { name, face: face && origin + face };
  });
  const words = screenWordsOf(context.languages, scene.language.tag);
  return {
    language: scene.language.tag,
    ...(words && { words }),
    notes: notes.reverse(),
    questions_left: scene.kind.budget(scene).questions,
    people,
  };
}
