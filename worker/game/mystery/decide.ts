/** The rules of a mystery. */

import { MYSTERY_RULES } from "../../../case/format/clue-rules.ts";
import { isProved } from "../../../case/format/rules.ts";
import type { Answer, MysteryFrame, Sealed } from "../../../case/format/types.ts";
import { decideClues } from "../clues/decide.ts";
import { evolveClues } from "../clues/events.ts";
import { outcomeOf } from "../decide-outcome.ts";
import type { Decider, Decision, PlayState, SharedEvent } from "../decider.ts";
import { drawVariant } from "../draw.ts";
import type { Notebook, Outcome } from "../notebook.ts";
import { afterMove } from "../notebook.ts";
import { knownIn } from "../queries.ts";
import type { MysteryEvent, MysteryMove, MysteryOutcome, Showdown } from "./state.ts";
import { accusationsLeft, isGraded, isSameAnswer, isWhole, mayRetry, objectionIn, showdownIn } from "./state.ts";

function showdownOf({ objections = [], deductions }: Sealed<MysteryFrame>, { clues }: Notebook): Showdown {
  const meeting = objections.map(({ say, reply, metBy }) => {
    // In the author's order, so that a hint gives the best answer.
    const held = [
      ...new Set(metBy.flatMap((each) => clues.filter(({ id, version }) => each === id || each === version))),
    ];
    const resting = deductions.filter(({ from }) =>
      held.some(({ id, version }) => from.flat().some((each) => each === id || each === version)),
    );
    return { say, reply, metBy: held.map(({ id }) => id), settles: resting.map(({ because }) => because) };
  });
  return { objections: meeting, answered: 0, misses: 0 };
}

function outcome(sealed: Sealed<MysteryFrame>, { notebook }: PlayState, result: Outcome["result"]): MysteryOutcome {
  const { frame, deductions, objections } = sealed;
  return {
    ...outcomeOf(sealed, notebook, result),
    proved: result === "solved" && isProved(frame, deductions, knownIn({ frame, notebook })),
    ...(result === "solved" && objections?.length ? { showdown: showdownOf(sealed, notebook) } : {}),
  };
}

function commit(
  sealed: Sealed<MysteryFrame>,
  state: PlayState,
  parts: Partial<Answer>,
): Decision<MysteryEvent | SharedEvent> {
  const { notebook } = state;
  const answer = { ...notebook.staged, ...parts };
  if (!isWhole(answer) || !isSameAnswer(answer, notebook.staged)) return { refusal: "not_read_back" };
  const ended = (result: Outcome["result"]): SharedEvent => ({
    type: "ended",
    outcome: outcome(sealed, state, result),
  });
  if (isSameAnswer(answer, sealed.answer)) return { events: [{ type: "accused" }, ended("solved")] };
  const wasLast = !isGraded(notebook, answer) && accusationsLeft({ frame: sealed.frame, notebook }) <= 1;
  return { events: [{ type: "accused" }, { type: "rejected", answer }, ...(wasLast ? [ended("lost")] : [])] };
}

function evolveNotebook(notebook: Notebook, event: MysteryEvent): Notebook {
  switch (event.type) {
    case "staged":
      return afterMove(notebook, { phase: "investigation", staged: event.parts });
    case "accused":
      return notebook;
    case "rejected": {
      const wrong = isGraded(notebook, event.answer) ? notebook.wrong : [...notebook.wrong, event.answer];
      return afterMove(notebook, { phase: "verdict", staged: {}, wrong });
    }
    case "rebutted": {
      const before = showdownIn(notebook) as Showdown;
      const showdown = {
        ...before,
        answered: before.answered + Number(event.isMet),
        misses: event.isMet ? 0 : before.misses + 1,
      };
      return afterMove(notebook, { outcome: { ...notebook.outcome, showdown } as MysteryOutcome });
    }
    case "retried": {
      const forgiven = { questions: notebook.paid.length, accusations: notebook.wrong.length };
      return afterMove(notebook, { phase: "investigation", outcome: undefined, forgiven });
    }
    case "reopened":
      return afterMove(notebook, { phase: "investigation" });
    default:
      return evolveClues(notebook, event);
  }
}

export const mysteryDecider: Decider<MysteryFrame, PlayState, MysteryMove, MysteryEvent> = {
  setUp: ({ variants }, notebook, draw) => ({ variant: drawVariant(variants, draw), state: { notebook } }),
  safeguards: { accused: { readBack: "accuse", key: "night" } },
  decide(sealed, state, move) {
    const { notebook } = state;
    const objection = objectionIn(notebook);
    if (objection && move.type === "rebut")
      return { events: [{ type: "rebutted", isMet: objection.metBy.some((id) => move.clues.includes(id)) }] };
    if (move.type === "reopen" && mayRetry({ frame: sealed.frame, notebook })) return { events: [{ type: "retried" }] };
    if (notebook.outcome || move.type === "rebut") return { refusal: "wrong_phase" };
    switch (move.type) {
      case "stage": {
        const parts = { ...notebook.staged, ...move.parts };
        const readBack: SharedEvent[] = isWhole(parts) ? [{ type: "read_back", step: "accuse", at: move.at }] : [];
        return { events: [{ type: "staged", parts }, ...readBack] };
      }
      case "commit":
        return commit(sealed, state, move.parts);
      case "reopen":
        return notebook.phase === "verdict" ? { events: [{ type: "reopened" }] } : { refusal: "wrong_phase" };
      default:
        return decideClues(MYSTERY_RULES, sealed, notebook, move);
    }
  },
  evolve: (state, event) => ({ ...state, notebook: evolveNotebook(state.notebook, event) }),
  outcome,
};
