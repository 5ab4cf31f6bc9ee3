import type { Action, Answer, Clue, Passage } from "../../case/format/types.ts";

export type Phase = "investigation" | "verdict" | "over";

/** The steps that are read back first and done only on a later yes. */
export type TwoStep = "accuse" | "give_up" | "restart" | "erase";

/** What the seal gives up once the night is over. */
export interface Reveal {
  answer: Answer;

  ending: Passage[];
  had: string[];
  missed: string[];
}

export interface Outcome {
  result: "solved" | "lost" | "gave_up";
  proved: boolean;

  /** Absent when the case keeps its ending for winners. */
  reveal?: Reveal;
}

/** All that the player knows and has spent. Everything the server says is built from this and the frame. */
export interface Notebook {
  phase: Phase;
  moves: number;
  startedAt: number;
  clues: Clue[];
  /** The keys of the actions that were charged. */
  paid: string[];
  /** The strongest hint taken toward each clue. */
  hints: Record<string, number>;
  /** The parts of an accusation that is not yet committed. */
  staged: Partial<Answer>;
  /** `id` is absent from one that an earlier release stored. */
  readBack?: { step: TwoStep; at: number; id?: string };
  wrong: Answer[];
  wrongCodes: string[];
  /** What had been spent when a lost night was taken up again. It no longer counts against the budget. */
  forgiven?: { questions: number; accusations: number };
  /** What pronouns refer to: the last suspects addressed and the last subjects, newest first. */
  focus: { suspects: string[]; subjects: string[] };
  /** The last action and the clues it told, so that its later parts can be read. */
  told?: { action: Action; clues: string[] };
  outcome?: Outcome;
}

export const EMPTY_NOTEBOOK: Notebook = {
  phase: "investigation",
  moves: 0,
  startedAt: 0,
  clues: [],
  paid: [],
  hints: {},
  staged: {},
  wrong: [],
  wrongCodes: [],
  focus: { suspects: [], subjects: [] },
};

export const READ_BACK_MS = 5 * 60 * 1000;

/** Counts a move. Any move lets a read-back lapse. */
export function afterMove<N extends Notebook>(notebook: N, changes: Partial<Notebook> = {}): N {
  return { ...notebook, moves: notebook.moves + 1, readBack: undefined, ...changes };
}

export function isReadBack({ readBack }: Notebook, step: TwoStep, now: number): boolean {
  return readBack?.step === step && now - readBack.at <= READ_BACK_MS;
}
