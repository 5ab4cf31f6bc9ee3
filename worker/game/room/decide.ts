/** The rules of an escape room. */

import { ROOM_RULES } from "../../../case/format/clue-rules.ts";
import { DIGITS } from "../../../case/format/rules.ts";
import type { RoomFrame, Sealed } from "../../../case/format/types.ts";
import { decideClues } from "../clues/decide.ts";
import { evolveClues } from "../clues/events.ts";
import { stepsHinted } from "../clues/hints.ts";
import { outcomeOf } from "../decide-outcome.ts";
import type { Decider, SharedEvent } from "../decider.ts";
import { drawVariant } from "../draw.ts";
import type { Outcome } from "../notebook.ts";
import { afterMove } from "../notebook.ts";
import type { Position } from "../queries.ts";
import { progressOf } from "../queries.ts";
import type { RoomEvent, RoomMove, RoomNotebook, RoomOutcome, RoomState } from "./state.ts";
import { MOST_HINTS, MOST_WRONG_CODES } from "./state.ts";

function outcome(
  sealed: Sealed<RoomFrame>,
  { notebook, keypad }: RoomState,
  result: Outcome["result"],
  at?: number,
): RoomOutcome {
  const { reveal, ...common } = outcomeOf(sealed, notebook, result);
  return reveal ? { ...common, at, reveal: { ...reveal, keypad } } : common;
}

function enter(sealed: Sealed<RoomFrame>, state: RoomState, code: string, at: number): (RoomEvent | SharedEvent)[] {
  const right = code === state.keypad;
  const isLast = new Set([...state.notebook.wrongCodes, code]).size >= MOST_WRONG_CODES;
  const events: RoomEvent[] = [...(isLast ? [{ type: "last_try" } as const] : []), { type: "entered", code, right }];
  if (right) return [...events, { type: "ended", outcome: outcome(sealed, state, "solved", at) }];
  return isLast ? [...events, { type: "ended", outcome: outcome(sealed, state, "lost") }] : events;
}

function isOutOfHints(position: Position): boolean {
  const toward = ROOM_RULES.nextStep(progressOf(position))?.toward;
  const hinted = stepsHinted(position.notebook);
  return hinted.length >= MOST_HINTS && toward !== undefined && !hinted.includes(toward);
}

export const roomDecider: Decider<RoomFrame, RoomState, RoomMove, RoomEvent> = {
  setUp: ({ variants }, notebook, draw) => ({
    variant: drawVariant(variants, draw),
    state: { notebook: notebook as RoomNotebook, keypad: `${draw(10_000)}`.padStart(4, "0") },
  }),
  safeguards: { last_try: { key: "night", withoutKey: (lines) => lines.room.lastTryOnScreen } },
  decide(sealed, state, move) {
    const { notebook } = state;
    if (notebook.outcome) return { refusal: "wrong_phase" };
    if (move.type === "enter") return { events: enter(sealed, state, move.code, move.at) };
    if (move.type === "hint" && isOutOfHints({ frame: sealed.frame, notebook })) return { refusal: "no_hints_left" };
    return decideClues(ROOM_RULES, sealed, notebook, move);
  },
  evolve(state, event) {
    const { notebook } = state;
    if (event.type === "last_try") return state;
    if (event.type !== "entered") return { ...state, notebook: evolveClues(notebook, event) };
    const wrongCodes = event.right ? notebook.wrongCodes : [...new Set([...notebook.wrongCodes, event.code])];
    const paid = [...new Set([...notebook.paid, `enter ${event.code}`])];
    return { ...state, notebook: afterMove(notebook, { wrongCodes, paid, told: undefined }) };
  },
  outcome,
  fillIn(clue, { keypad }, lines) {
    const fill = (text: string): string =>
      DIGITS.reduce((filled, blank, at) => filled.replaceAll(blank, lines.room.digitWord(keypad.charAt(at))), text);
    return {
      ...clue,
      say: fill(clue.say),
      note: fill(clue.note),
      ...(fill(clue.note) !== clue.note && { tellsCode: true }),
    };
  },
};
