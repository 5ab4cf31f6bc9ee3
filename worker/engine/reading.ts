/** Questions that can be answered from the frame and the notebook alone. */
import { actionKey, isCounted, isMet, type Known, knownFrom, leadsOf } from "../../case/format/rules.ts";
import { type Action, type Answer, type Frame, PARTS } from "../../case/format/types.ts";
import type { Notebook, TwoStep } from "./notebook.ts";

export const READ_BACK_MS = 5 * 60 * 1000;
export const MOST_WRONG_CODES = 10;

/** What hearing, speaking, hints and views are given. The drawn variant is not in it. */
export interface Scene {
  frame: Frame;
  notebook: Notebook;
}

const knownByClues = new WeakMap<Notebook["clues"], Known>();

export function knownIn({ frame, notebook: { clues } }: Scene): Known {
  // The empty list is shared between cases, so it cannot be a key.
  if (clues.length === 0) return knownFrom(frame, clues);
  const known = knownByClues.get(clues) ?? knownFrom(frame, clues);
  knownByClues.set(clues, known);
  return known;
}

export function questionsLeft({ frame, notebook }: Scene): number {
  return frame.kind === "room" ? 0 : frame.questions - notebook.paid.length;
}

export function accusationsLeft({ frame, notebook }: Scene): number {
  if (frame.kind !== "mystery") return 0;
  return frame.accusations - notebook.wrong.length - (notebook.outcome?.result === "solved" ? 1 : 0);
}

/** Words already heard by another route are not paid for twice. */
export function costsQuestion(scene: Scene, action: Action, shown = false): boolean {
  if (!isCounted(scene.frame, action) || scene.notebook.paid.includes(actionKey(action))) return false;
  if (scene.frame.kind === "room") return true;
  const leads = leadsOf(scene.frame, action);
  if (leads.length === 0) return shown;
  const known = knownIn(scene);
  const unheard = leads.filter(({ id }) => !known.has(id));
  return unheard.length === leads.length || unheard.some(({ needs }) => isMet(needs, known));
}

/** True unless this is a mystery with its budget spent. A room counts actions, but never runs out. */
export function canPay(scene: Scene): boolean {
  return scene.frame.kind === "room" || questionsLeft(scene) > 0;
}

export function inventoryOf({ notebook }: Scene): string[] {
  return [...new Set(notebook.clues.flatMap(({ gives }) => gives))];
}

export function isReadBack({ readBack }: Notebook, step: TwoStep, now: number): boolean {
  return readBack?.step === step && now - readBack.at <= READ_BACK_MS;
}

export function isWhole(parts: Partial<Answer>): parts is Answer {
  return PARTS.every((part) => parts[part] !== undefined);
}

export function isSameAnswer(a: Partial<Answer>, b: Partial<Answer>): boolean {
  return PARTS.every((part) => a[part] === b[part]);
}
