/** Questions that can be answered from the frame and the notebook alone. */
import type { Progress } from "../../case/format/clue-rules.ts";
import { clueRulesOf } from "../../case/format/clue-rules.ts";
import { type Known, knownFrom } from "../../case/format/rules.ts";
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

export const progressOf = (scene: Scene): Progress => ({
  frame: scene.frame,
  known: knownIn(scene),
  paid: scene.notebook.paid,
});
export const costsQuestion = (scene: Scene, action: Action, shown = false): boolean =>
  clueRulesOf(scene.frame).isCharged(progressOf(scene), action, shown);
export const canPay = (scene: Scene): boolean => clueRulesOf(scene.frame).canPay(progressOf(scene));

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
