// A kind's rules alone, with no session: given a state, when a move is made, then these events.
import { seal } from "../../case/format/rules.ts";
import { decide } from "../../worker/game/decide.ts";
import { evolve } from "../../worker/game/evolve.ts";
import { KINDS } from "../../worker/game/kinds.ts";
import { EMPTY_NOTEBOOK } from "../../worker/game/notebook.ts";

export function rulesOf(story, variant = story.variants[0]) {
  const kind = KINDS.find(({ name }) => name === story.frame.kind);
  const sealed = seal(story, variant);
  const when = (state, move) => decide(kind, sealed, state, move);
  return {
    kind,
    sealed,
    start: kind.setUp(story, EMPTY_NOTEBOOK, () => 0).state,
    when,
    /** The state after these moves. A refused one changes nothing. */
    after: (state, ...moves) =>
      moves.reduce(
        (now, move) => (when(now, move).events ?? []).reduce((each, event) => evolve(kind, each, event), now),
        state,
      ),
  };
}
