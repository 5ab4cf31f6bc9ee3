import type { Action, Answer, Clue, Passage } from "../../case/format/types.ts";
import type { Party } from "./party.ts";

export type Phase = "investigation" | "verdict" | "over";

/** The steps that are read back first and done only on a later yes. */
export type TwoStep = "accuse" | "give_up" | "restart" | "erase";

export interface PlayerResult {
  /** An innocent player voted for the culprit, or the culprit went free. */
  won: boolean;
  goals: { text: string; met: boolean }[];
}

/** What the seal gives up once the night is over. */
export interface Reveal {
  answer: Answer;
  keypad?: string;
  ending: Passage[];
  had: string[];
  missed: string[];
  /** At a table that voted: by seat. */
  players?: PlayerResult[];
}

export interface Outcome {
  result: "solved" | "lost" | "gave_up";
  proved: boolean;
  /** When a room was escaped. */
  at?: number;
  /** At a table that voted: whom each seat voted for, and who was convicted. Null is nobody. */
  ballot?: { votes: (number | null)[]; convicted: number | null };
  /** Absent when the case keeps its ending for winners. */
  reveal?: Reveal;
}

/** All that the player knows and has spent. Everything the server says is built from this and the frame. */
export interface Notebook {
  phase: Phase;
  moves: number;
  startedAt: number;
  clues: Clue[];
  /** Keys of the pairs that a question was spent on, or in a room of the actions that were charged. */
  paid: string[];
  /** The strongest hint taken toward each clue. */
  hints: Record<string, number>;
  staged: Partial<Answer>;
  readBack?: { step: TwoStep; at: number };
  wrong: Answer[];
  wrongCodes: string[];
  /** What pronouns refer to: the last suspects addressed and the last subjects, newest first. */
  focus: { suspects: string[]; subjects: string[] };
  /** The last action and the clues it told, so that its later parts can be read. */
  told?: { action: Action; clues: string[] };
  outcome?: Outcome;
  party?: Party;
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

export type Move =
  | { type: "act"; action: Action; shown?: boolean }
  | { type: "hint"; level: number }
  | { type: "stage"; parts: Partial<Answer>; at: number }
  | { type: "commit"; parts: Partial<Answer>; at: number }
  | { type: "read_back"; step: Exclude<TwoStep, "accuse">; at: number }
  | { type: "give_up"; at: number }
  | { type: "enter"; code: string; at: number }
  | { type: "withdraw" }
  | { type: "reopen" };

export type GameEvent =
  | { type: "acted"; action: Action; paid: boolean; opened: Clue[]; told: string[] }
  | { type: "hinted"; toward: string; level: number }
  | { type: "staged"; parts: Partial<Answer> }
  | { type: "read_back"; step: TwoStep; at: number }
  | { type: "withdrawn" }
  | { type: "rejected"; answer: Answer }
  | { type: "entered"; code: string; right: boolean }
  | { type: "reopened" }
  | { type: "ended"; outcome: Outcome };

export type RuleRefusal =
  /** The night is over, or there is no verdict to reopen. */
  | "wrong_phase"
  /** The action's subject has not been found. */
  | "not_understood"
  /** The pair would cost a question, and none is left. */
  | "no_questions_left"
  /** A room's hints have all been taken. */
  | "not_allowed"
  /** A yes, with no live read-back of the same thing. */
  | "not_read_back";

export type Decision = { events: GameEvent[] } | { refusal: RuleRefusal };
