/** Decides a move: here if it means the same in every kind, and otherwise by asking the kind. */
import type { BaseFrame, Sealed } from "../../case/format/types.ts";
import type { Decider, Decision, PlayState, Safeguards, SharedEvent, SharedMove, Tagged } from "./decider.ts";

export const SHARED_SAFEGUARDS: Safeguards<SharedEvent> = {
  gave_up: { readBack: "give_up", key: "night" },
  restarted: {
    readBack: "restart",
    key: "night",
    isHarmless: ({ moves, outcome }) => moves === 0 || outcome !== undefined,
  },
  erased: { readBack: "erase", key: "session" },
  saved: { key: "session", tellPages: "wants-to-save" },
};

export function decide(kind: Decider, sealed: Sealed<BaseFrame>, state: PlayState, anyMove: Tagged): Decision {
  const move = anyMove as SharedMove;
  const only = (event: SharedEvent): Decision => ({ events: [event] });
  const isOver = state.notebook.phase === "over";
  switch (move.type) {
    case "read_back":
      return isOver && move.step === "give_up" ? { refusal: "wrong_phase" } : only(move);
    case "give_up":
      return isOver
        ? { refusal: "wrong_phase" }
        : only({ type: "gave_up", outcome: kind.outcome(sealed, state, "gave_up") });
    case "withdraw":
      return only({ type: "withdrawn" });
    case "restart":
      return only({ type: "restarted" });
    case "erase":
      return only({ type: "erased" });
    case "save":
      return only({ type: "saved" });
    default:
      return kind.decide(sealed, state, anyMove);
  }
}
