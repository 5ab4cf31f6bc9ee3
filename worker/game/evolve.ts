import type { Decider, PlayState, SharedEvent, Tagged } from "./decider.ts";
import { afterMove } from "./notebook.ts";
/** Folds an event into the state: here if it means the same in every kind, and otherwise by asking the kind. */
export function evolve(kind: Decider, state: PlayState, anyEvent: Tagged): PlayState {
  const event = anyEvent as SharedEvent;
  const { notebook } = state;
  switch (event.type) {
    case "read_back":
      // Being asked "are you sure" is not a move: it is no progress that a restart would lose.
      return { ...state, notebook: { ...notebook, readBack: { step: event.step, at: event.at } } };
    case "withdrawn": {
      // A no to giving up or restarting leaves a half-made accusation as it was.
      const staged = (notebook.readBack?.step ?? "accuse") === "accuse" ? {} : notebook.staged;
      return { ...state, notebook: { ...notebook, readBack: undefined, staged } };
    }
    case "ended":
    case "gave_up":
      return { ...state, notebook: afterMove(notebook, { phase: "over", staged: {}, outcome: event.outcome }) };
    // These three act on the session, in session/moves.ts.
    case "restarted":
    case "erased":
    case "saved":
      return state;
    default:
      return kind.evolve(state, anyEvent);
  }
}
