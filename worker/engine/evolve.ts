import { actionKey, subjectOf } from "../../case/format/rules.ts";
import { hintLevel } from "./hints.ts";
import type { GameEvent, Notebook } from "./notebook.ts";
import { isSameAnswer } from "./reading.ts";

const newestFirst = (id: string, earlier: readonly string[]): string[] =>
  [id, ...earlier.filter((each) => each !== id)].slice(0, 5);

export function evolve(before: Notebook, event: GameEvent): Notebook {
  // Any move lets a read-back lapse.
  const notebook: Notebook = { ...before, moves: before.moves + 1, readBack: undefined };
  switch (event.type) {
    case "acted": {
      const { action } = event;
      const { suspects, subjects } = before.focus;
      return {
        ...notebook,
        phase: "investigation",
        clues: [...before.clues, ...event.opened],
        paid: event.paid ? [...before.paid, actionKey(action)] : before.paid,
        told: { action, clues: event.told },
        focus: {
          suspects: action.verb === "put" ? newestFirst(action.suspect, suspects) : suspects,
          subjects: newestFirst(subjectOf(action), subjects),
        },
      };
    }
    case "hinted": {
      const hints = { ...before.hints, [event.toward]: Math.max(hintLevel(before, event.toward), event.level) };
      return { ...notebook, phase: "investigation", hints };
    }
    case "staged":
      return { ...notebook, phase: "investigation", staged: event.parts };
    case "read_back":
      // Being asked "are you sure" is not progress that a restart would lose.
      return { ...before, readBack: { step: event.step, at: event.at } };
    case "withdrawn":
      // A no to giving up or restarting leaves a half-made accusation as it was.
      return {
        ...notebook,
        moves: before.moves,
        staged: (before.readBack?.step ?? "accuse") === "accuse" ? {} : before.staged,
      };
    case "rejected": {
      const graded = before.wrong.some((earlier) => isSameAnswer(earlier, event.answer));
      return {
        ...notebook,
        phase: "verdict",
        staged: {},
        wrong: graded ? before.wrong : [...before.wrong, event.answer],
      };
    }
    case "entered": {
      const wrongCodes = event.right ? before.wrongCodes : [...new Set([...before.wrongCodes, event.code])];
      return { ...notebook, wrongCodes, paid: [...new Set([...before.paid, `enter ${event.code}`])], told: undefined };
    }
    case "reopened":
      return { ...notebook, phase: "investigation" };
    case "ended":
      return { ...notebook, phase: "over", staged: {}, outcome: event.outcome };
  }
}
