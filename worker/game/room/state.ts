import type { RoomFrame } from "../../../case/format/types.ts";
import type { ClueEvent, ClueMove } from "../clues/events.ts";
import type { SeekingScene } from "../clues/seeking.ts";
import type { PlayState } from "../decider.ts";
import type { Notebook, Outcome, Reveal } from "../notebook.ts";
import type { Position } from "../queries.ts";
import type { OpenGame } from "../tool.ts";
export const MOST_WRONG_CODES = 10;
export const MOST_HINTS = 3;

export interface RoomReveal extends Reveal {
  keypad: string;
}

export interface RoomOutcome extends Outcome {
  /** When the room was escaped. */
  at?: number;
  reveal?: RoomReveal;
}

export interface RoomNotebook extends Notebook {
  outcome?: RoomOutcome;
}

export interface RoomState extends PlayState<RoomNotebook> {
  /** The four digits drawn for this night. */
  keypad: string;
}

export type RoomMove = ClueMove | { type: "enter"; code: string; at: number };

export type RoomEvent =
  | ClueEvent
  /** The code would jam the keypad if it were wrong. It is the same for the right one, so being stopped tells nothing. */
  | { type: "last_try" }
  | { type: "entered"; code: string; right: boolean };

export type RoomScene = SeekingScene<RoomFrame, RoomNotebook>;
export type RoomGame = OpenGame<RoomScene, RoomMove>;

export const codesLeft = ({ notebook }: Position): number => MOST_WRONG_CODES - notebook.wrongCodes.length;
