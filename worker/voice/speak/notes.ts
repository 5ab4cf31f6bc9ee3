import { speakerOf, subjectOf, VICTIM } from "../../../case/format/rules.ts";
import type { Clue } from "../../../case/format/types.ts";
import { countWords, fold } from "../../../case/format/words.ts";
import type { Scene } from "../../engine/reading.ts";
import { MOST_WORDS } from "../lines/grammar.ts";
import { notesPage } from "../lines/investigating.ts";
import { cluesOf, labelOf, leadOf } from "./labels.ts";

export interface Notes {
  evidence: string[];
  testimony: string[];
}

function concerns(scene: Scene, clue: Clue, id: string): boolean {
  const lead = leadOf(scene.frame, clue.id);
  if (clue.id === id || speakerOf(lead) === id || lead.when.some((action) => subjectOf(action) === id)) return true;
  const name = fold(labelOf(scene, id)).replace(id === VICTIM ? /.* / : /^(?:the|an?) /, "");
  return (
    clue.finds.includes(id) ||
    ` ${fold(clue.note).replace(/[^\p{L}\p{N}-]+/gu, " ")} `.includes(` ${name.replace("'", " ")} `)
  );
}

export function notesOf(scene: Scene, about?: string): Notes {
  const clues = cluesOf(scene).filter((clue) => !about || concerns(scene, clue, about));
  const spoken = (clue: Clue): boolean => speakerOf(leadOf(scene.frame, clue.id)) !== undefined;
  return {
    evidence: clues.filter((clue) => !spoken(clue)).map(({ note }) => note),
    testimony: clues.filter(spoken).map(({ note }) => note),
  };
}

/** Two notes to a reply when they fit, else one. */
export function notePages(notes: readonly string[]): string[] {
  const pages: string[] = [];
  for (let at = 0; at < notes.length; ) {
    const size = countWords(notesPage(notes.slice(at, at + 2), at + 2 < notes.length)) <= MOST_WORDS ? 2 : 1;
    pages.push(notesPage(notes.slice(at, at + size), at + size < notes.length));
    at += size;
  }
  return pages;
}
