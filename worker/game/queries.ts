/** Questions that the frame and the notebook answer. The drawn variant is not within their reach. */

import type { Progress } from "../../case/format/clue-rules.ts";
import { oncePer } from "../../case/format/once.ts";
import type { Known } from "../../case/format/rules.ts";
import { actionKey, isMet, knownFrom, leadsOf, peopleOf, speakerOf } from "../../case/format/rules.ts";
import type { Action, BaseFrame, Clue, Lead, Suspect } from "../../case/format/types.ts";
import type { Notebook } from "./notebook.ts";

/** Where a night stands, as far as the player knows. */
export interface Position<F extends BaseFrame = BaseFrame, N extends Notebook = Notebook> {
  frame: F;
  notebook: N;
}

const knownByClues = new WeakMap<Notebook["clues"], Known>();

export function knownIn({ frame, notebook: { clues } }: Position): Known {
  // The empty list is shared between cases, so it cannot be a key.
  if (clues.length === 0) return knownFrom(frame, clues);
  const known = knownByClues.get(clues) ?? knownFrom(frame, clues);
  knownByClues.set(clues, known);
  return known;
}

export function progressOf(position: Position): Progress {
  const { frame, notebook } = position;
  return { frame, known: knownIn(position), paid: notebook.paid, forgiven: notebook.forgiven?.questions };
}

/** Whether an action has been paid for, or all that is written for it has been heard. */
export function wasAsked(position: Position, action: Action): boolean {
  const leads = leadsOf(position.frame, action);
  const isHeard = leads.length > 0 && leads.every(({ id }) => knownIn(position).has(id));
  return isHeard || position.notebook.paid.includes(actionKey(action));
}

export function inventoryOf({ notebook }: Position): string[] {
  return [...new Set(notebook.clues.flatMap(({ gives }) => gives))];
}

export function suspectOf(frame: BaseFrame, id: string): Suspect {
  return peopleOf(frame).find((each) => each.id === id) as Suspect;
}

const leadsById = oncePer(({ leads }: BaseFrame) => new Map(leads.map((lead) => [lead.id, lead])));

export function leadOf(frame: BaseFrame, id: string): Lead {
  return leadsById(frame).get(id) as Lead;
}

const brokenBy = oncePer((clues: Notebook["clues"]) => new Set(clues.flatMap(({ breaks }) => breaks)));

export const isBroken = ({ notebook: { clues } }: Position, { id, version }: Clue): boolean =>
  brokenBy(clues).has(id) || brokenBy(clues).has(version);

/** The notebook's clues as they should be told now: a suspect who has confessed does not lie again. */
export function cluesOf(position: Position): Clue[] {
  const { frame, notebook } = position;

  return notebook.clues.map((clue) => {
    const late = leadOf(frame, clue.id).tooLate;
    const overtaken = isBroken(position, clue) || (late?.after && isMet(late.after, knownIn(position)));
    return late && overtaken ? { ...clue, say: late.say, note: late.note ?? clue.note } : clue;
  });
}

/** Things and statements are evidence, and are shown. Anything else is asked about. */
export function isEvidence(frame: BaseFrame, id: string): boolean {
  return frame.things.some((each) => each.id === id) || frame.leads.some((each) => each.id === id);
}

/** Whether someone owns up here, against a story of their own that the player never heard. */
export const isEarlyConfession = (position: Position, { id }: Clue): boolean =>
  leadOf(position.frame, id).retracts?.some((story) => !knownIn(position).has(story)) ?? false;

/** The people whose story the player has heard and broken, or who have given it up unasked. */
export const caughtLying = oncePer((position: Position): Suspect[] => {
  const { frame, notebook } = position;
  const lies = notebook.clues.filter((clue) => isBroken(position, clue) || isEarlyConfession(position, clue));
  return peopleOf(frame).filter((person) => lies.some(({ id }) => speakerOf(leadOf(frame, id)) === person.id));
});

const DAY = 24 * 60;
const USUAL_START = 6 * 60;

/** A time of day in minutes, with a day added if it falls after the story's midnight. */
export const inStoryOrder = ({ timelineStarts = USUAL_START }: BaseFrame, minutes: number): number =>
  minutes < timelineStarts ? minutes + DAY : minutes;
