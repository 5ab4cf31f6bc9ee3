/** What the page shows of a mystery beyond the common view. */

import { faceOf, type Pictures, pictureOf } from "../pictures.ts";
import { suspectOf } from "../queries.ts";
import type { View } from "../view.ts";
import { accusedIn } from "./showdown.ts";
import { type MysteryScene, objectionIn, showdownIn } from "./state.ts";

export interface MysteryView extends View {
  /** What the person named in the last wrong accusation said to it. */
  reaction?: string;
  showdown?: {
    accused: string;
    face?: string;
    /** The objections that have been answered, with what the accused said then. */
    answered: { say: string; reply: string }[];
    /** The one that stands. */
    objection?: string;
    misses: number;
    of: number;
    honour?: string;
  };
}

function showdownView(scene: MysteryScene, pictures: Pictures): MysteryView["showdown"] {
  const showdown = showdownIn(scene.notebook);
  if (!showdown) return undefined;
  const { objections, answered, misses } = showdown;
  const { id } = accusedIn(scene);
  const objection = objectionIn(scene.notebook)?.say;
  return {
    accused: id,
    face: pictureOf(pictures, objection ? id : `${id}-broken`) ?? faceOf(pictures, scene, id),
    answered: objections.slice(0, answered).map(({ say, reply }) => ({ say, reply })),
    objection,
    misses,
    of: objections.length,
    honour: objection ? undefined : scene.language.lines.showdown.HONOUR,
  };
}

export function mysteryView(
  scene: MysteryScene,
  _: string,
  pictures: Pictures,
): Pick<MysteryView, "reaction" | "showdown"> {
  const named = scene.notebook.wrong.at(-1)?.culprit;
  return { reaction: named && suspectOf(scene.frame, named).ifAccused, showdown: showdownView(scene, pictures) };
}
