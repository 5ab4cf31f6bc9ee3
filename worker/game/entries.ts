/** The notebook as the page shows it. */

import { speakerOf, subjectOf } from "../../case/format/rules.ts";
import type { Clue } from "../../case/format/types.ts";
import { MOST_CHARACTERS } from "./arguments.ts";
import { labelOf, publicIdOf } from "./labels.ts";
import { cluePictureOf, type Pictures } from "./pictures.ts";
import { cluesOf, inStoryOrder, isBroken, knownIn, leadOf, suspectOf } from "./queries.ts";
import type { Scene } from "./scene.ts";

export interface Entry {
  /** Its place in the notebook, from 0. */
  number: number;
  /** Who spoke, if anyone did. */
  speaker?: string;
  /** The id of who spoke, or of whose testimony an event is. */
  by?: string;
  subject: string;
  /** The id of the place or thing that was looked at. */
  lookedAt?: string;
  say: string;
  note: string;
  /** The words as they were first heard, if they have been overtaken since. */
  first?: { say: string; note: string };
  /** What to send as `item`, to put this to someone. */
  item: string;
  event?: true;
  /** It is a lie that has been exposed. */
  broken?: true;
  /** The numbers of the entries that it exposes. */
  breaks: number[];
  /** Minutes from the midnight before the story. */
  time?: [number, number];
  where?: Record<string, string>;
  picture?: string;
}

/** The statement itself, or else what was looked at. An event that is nobody's testimony has neither. */
export function evidenceFor(scene: Scene, clue: string): string | undefined {
  const lead = leadOf(scene.frame, clue);
  return speakerOf(lead) ? clue : lead.when.map(subjectOf).find((id) => knownIn(scene).has(id));
}

export function itemFor(scene: Scene, { id, note }: Clue): string {
  const evidence = evidenceFor(scene, id);
  return evidence ? publicIdOf(scene, evidence) : note.slice(0, MOST_CHARACTERS);
}

function firstWordsOf(scene: Scene, clue: Clue, number: number): Entry["first"] {
  if (!leadOf(scene.frame, clue.id).tooLate) return undefined;
  const then = { ...scene, notebook: { ...scene.notebook, clues: scene.notebook.clues.slice(0, number + 1) } };
  const { say, note } = cluesOf(then)[number] as Clue;
  return say === clue.say ? undefined : { say, note };
}

export function entriesOf(scene: Scene, pictures: Pictures): Entry[] {
  const { frame, language } = scene;
  const clues = cluesOf(scene);
  return clues.map((clue, number) => {
    const { say, note, breaks, time, where } = clue;
    const lead = leadOf(frame, clue.id);
    const by = speakerOf(lead);
    const suspect = by && !lead.event ? suspectOf(frame, by) : undefined;
    const subject = lead.when.map(subjectOf).find((each) => knownIn(scene).has(each)) ?? "";
    return {
      number,
      speaker: suspect?.name,
      by,
      subject: lead.event ? (lead.label ?? language.lines.clues.MEANWHILE) : labelOf(scene, subject, suspect),
      ...(lead.event ? { event: true } : !by && { lookedAt: subject }),
      say,
      note,
      first: firstWordsOf(scene, clue, number),
      item: itemFor(scene, clue),
      ...(isBroken(scene, clue) && { broken: true }),
      breaks: clues.flatMap(({ id, version }, at) => (breaks.includes(id) || breaks.includes(version) ? at : [])),
      time: time && [inStoryOrder(frame, time[0]), inStoryOrder(frame, time[1])],
      where: where && Object.fromEntries(Object.entries(where).filter(([person]) => knownIn(scene).has(person))),
      picture: cluePictureOf(pictures, clue),
    };
  });
}
