import type { ClueRules } from "../../../case/format/clue-rules.ts";
import { cluesOpenedBy } from "../../../case/format/clue-rules.ts";
import { cluesById, leadsOf, subjectOf } from "../../../case/format/rules.ts";
import type { BaseFrame, Clue, Sealed } from "../../../case/format/types.ts";
import type { Decision } from "../decider.ts";
import type { Notebook } from "../notebook.ts";
import { leadOf, progressOf } from "../queries.ts";
import type { ClueEvent, ClueMove } from "./events.ts";
import { NO_LEAD } from "./hints.ts";

export function decideClues(
  rules: ClueRules,
  { frame, clues }: Sealed<BaseFrame>,
  notebook: Notebook,
  move: ClueMove,
): Decision<ClueEvent> {
  const before = progressOf({ frame, notebook });
  if (move.type === "hint")
    return { events: [{ type: "hinted", toward: rules.nextStep(before)?.toward ?? NO_LEAD, level: move.level }] };
  const { action } = move;
  const isNamed = action.verb === "examine" && frame.things.some(({ id, findable }) => findable && id === action.thing);
  const progress = isNamed ? { ...before, known: new Set([...before.known, action.thing]) } : before;
  if (!progress.known.has(subjectOf(action))) return { refusal: "not_understood" };
  const paid = rules.isCharged(progress, action);
  if (paid && !rules.canPay(progress)) return { refusal: "no_questions_left" };
  const isEvent = ({ id }: Clue): boolean => leadOf(frame, id).event !== undefined;
  const opened = cluesOpenedBy(rules, progress, action, cluesById(clues)).filter(
    (clue) => !move.isOnTheWay || !isEvent(clue),
  );
  const heard = leadsOf(frame, action).filter(({ id }) => progress.known.has(id));
  const closer = heard.filter(({ needs }) => needs.length > 0);
  // With nothing new to tell, the closer look is repeated and the first glance left to the notes.
  const events = opened.filter(isEvent);
  const own = [opened.filter((clue) => !events.includes(clue)), closer, heard].find(({ length }) => length > 0) ?? [];
  const told = [...own, ...events].map(({ id }) => id);
  return { events: [{ type: "acted", action, paid, opened, told }] };
}
