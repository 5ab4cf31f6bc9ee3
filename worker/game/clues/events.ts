import { actionKey, subjectOf } from "../../../case/format/rules.ts";
import type { Action, Clue } from "../../../case/format/types.ts";
import type { Notebook } from "../notebook.ts";
import { afterMove } from "../notebook.ts";
import { hintLevel } from "./hints.ts";
/** The moves and events of the kinds in which the player seeks clues. */
export type ClueMove =
  /** A step that is only on the way to another starts no event, so that the event is told with that other. */
  { type: "act"; action: Action; isOnTheWay?: true } | { type: "hint"; level: number };

export type ClueEvent =
  | { type: "acted"; action: Action; paid: boolean; opened: Clue[]; told: string[] }
  | { type: "hinted"; toward: string; level: number };

const newestFirst = (id: string, earlier: readonly string[]): string[] =>
  [id, ...earlier.filter((each) => each !== id)].slice(0, 5);

export function evolveClues<N extends Notebook>(before: N, event: ClueEvent): N {
  if (event.type === "hinted") {
    const hints = { ...before.hints, [event.toward]: Math.max(hintLevel(before, event.toward), event.level) };
    return afterMove(before, { phase: "investigation", hints });
  }
  const { action } = event;
  const { suspects, subjects } = before.focus;
  return afterMove(before, {
    phase: "investigation",
    clues: [...before.clues, ...event.opened],
    paid: event.paid ? [...before.paid, actionKey(action)] : before.paid,
    told: { action, clues: event.told },
    focus: {
      suspects: action.verb === "put" ? newestFirst(action.suspect, suspects) : suspects,
      subjects: newestFirst(subjectOf(action), subjects),
    },
  });
}
