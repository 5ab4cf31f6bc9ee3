import type { Action, Answer, MysteryFrame } from "../../../case/format/types.ts";
import { PARTS } from "../../../case/format/types.ts";
import type { ClueEvent, ClueMove } from "../clues/events.ts";
import type { SeekingScene } from "../clues/seeking.ts";
import type { Notebook, Outcome } from "../notebook.ts";
import type { Position } from "../queries.ts";
import type { OpenGame } from "../tool.ts";

export type Put = Extract<Action, { verb: "put" }>;

export type MysteryMove =
  | ClueMove
  | { type: "stage"; parts: Partial<Answer>; at: number }
  | { type: "commit"; parts: Partial<Answer> }
  | { type: "reopen" }
  | { type: "rebut"; clues: string[] };

export type MysteryEvent =
  | ClueEvent
  | { type: "staged"; parts: Partial<Answer> }
  /** It comes before either verdict, so that being stopped for a read-back or a key tells nothing. */
  | { type: "accused" }
  | { type: "rejected"; answer: Answer }
  | { type: "reopened" | "retried" }
  | { type: "rebutted"; isMet: boolean };

export type MysteryScene = SeekingScene<MysteryFrame>;
export type MysteryGame = OpenGame<MysteryScene, MysteryMove>;

export const questionsLeft = ({ frame, notebook }: Position): number =>
  frame.questions + (notebook.forgiven?.questions ?? 0) - notebook.paid.length;

export function accusationsLeft({ frame, notebook }: Position): number {
  return (
    frame.accusations +
    (notebook.forgiven?.accusations ?? 0) -
    notebook.wrong.length -
    (notebook.outcome?.result === "solved" ? 1 : 0)
  );
}

export const mayRetry = ({ frame, notebook: { outcome } }: Position): boolean =>
  frame.mayRetry === true && outcome !== undefined && !outcome.reveal;

export function isWhole(parts: Partial<Answer>): parts is Answer {
  return PARTS.every((part) => parts[part] !== undefined);
}

export function isSameAnswer(a: Partial<Answer>, b: Partial<Answer>): boolean {
  return PARTS.every((part) => a[part] === b[part]);
}

/** An accusation that has been found wrong is never charged again. */
export const isGraded = ({ wrong }: Notebook, answer: Answer): boolean =>
  wrong.some((earlier) => isSameAnswer(earlier, answer));

/** What follows a right accusation. The night is over by then, so it may hold the variant's words. */
export interface Showdown {
  /** `metBy` has only clues that the player holds, and `settles` the deductions that rest on them. */
  objections: { say: string; reply: string; metBy: string[]; settles: string[] }[];
  answered: number;
  /** The tries at this objection that have failed. */
  misses: number;
}

export type MysteryOutcome = Outcome & { showdown?: Showdown };

export const showdownIn = ({ outcome }: Notebook): Showdown | undefined =>
  (outcome as MysteryOutcome | undefined)?.showdown;

export function objectionIn(notebook: Notebook): Showdown["objections"][number] | undefined {
  const showdown = showdownIn(notebook);
  return showdown?.objections[showdown.answered];
}
