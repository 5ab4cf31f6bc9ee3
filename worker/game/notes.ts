import { speakerOf, subjectOf, VICTIM } from "../../case/format/rules.ts";
import type { Clue } from "../../case/format/types.ts";
import { labelOf } from "./labels.ts";
import { cluesOf, leadOf } from "./queries.ts";
import type { Scene } from "./scene.ts";

export interface Notes {
  evidence: string[];
  testimony: string[];
}

function concerns(scene: Scene, clue: Clue, id: string): boolean {
  const lead = leadOf(scene.frame, clue.id);
  if (clue.id === id || speakerOf(lead) === id || lead.when.some((action) => subjectOf(action) === id)) return true;
  return clue.finds.includes(id) || scene.language.hear.isNamedIn(clue.note, labelOf(scene, id), id === VICTIM);
}

export function notesOf(scene: Scene, about?: string): Notes {
  const clues = cluesOf(scene).filter((clue) => !about || concerns(scene, clue, about));
  const spoken = (clue: Clue): boolean => speakerOf(leadOf(scene.frame, clue.id)) !== undefined;
  return {
    evidence: clues.filter((clue) => !spoken(clue)).map(({ note }) => note),
    testimony: clues.filter(spoken).map(({ note }) => note),
  };
}
