/** How clues are sought, paid for and hinted at. The Worker plays by these rules, and the checker proves with them. */

import type { Known } from "./rules.ts";
import { actionKey, isDue, isMet, isMinor, leadsOf, learn, waysInto } from "./rules.ts";
import type { Action, BaseFrame, Clue, Frame, Hint, Lead } from "./types.ts";

/** How far a player has come. It holds nothing of the drawn variant. */
export interface Progress {
  frame: BaseFrame;
  known: Known;
  /** The keys of the actions that have been charged. */ paid: readonly string[];
  /** How many of those no longer count against the budget. */
  forgiven?: number;
}

/** Something to do next, and the clue that it opens. */
export interface Step {
  toward: string;
  action: Action;
  /** The author's words for it, if there are any. */
  hint?: Hint;
}

export interface ClueRules {
  /** Whether opening this lead by this action is ever charged. */
  isCounted(action: Action, lead: Lead): boolean;
  /** Whether taking the action now would be. It goes by the frame, so the price tells nothing of the variant. */
  isCharged(progress: Progress, action: Action): boolean;
  canPay(progress: Progress): boolean;
  /** What a hint points at. It never consults the deductions: a hint that stopped at a proof would announce it. */
  nextStep(progress: Progress): Step | undefined;
}

/** The clues that an action opens, then the events that fall due. One may unlock the next, but never a paid one unpaid. */
export function cluesOpenedBy(
  rules: ClueRules,
  progress: Progress,
  action: Action,
  clues: ReadonlyMap<string, Clue>,
): Clue[] {
  const known = new Set(progress.known);
  const isPaidFor = progress.paid.includes(actionKey(action)) || rules.isCharged(progress, action);
  const leads = leadsOf(progress.frame, action).filter((lead) => isPaidFor || !rules.isCounted(action, lead));
  const opened: Clue[] = [];
  for (;;) {
    const lead = leads.find((each) => waysInto(each, known).some((way) => actionKey(way) === actionKey(action)));
    const clue = lead && clues.get(lead.id);
    if (!clue) break;
    opened.push(clue);
    learn(known, clue);
  }
  const spent = new Set([...progress.paid, ...(isPaidFor ? [actionKey(action)] : [])]).size;
  for (;;) {
    const event = progress.frame.leads.find((lead) => isDue(lead, known, spent));
    const clue = event && clues.get(event.id);
    if (!clue) return opened;
    opened.push(clue);
    learn(known, clue);
  }
}

/** Everything that would open a clue now at no cost. Searches come first. */
export function freeSteps(rules: ClueRules, { frame, known, paid }: Progress): Step[] {
  const steps: Step[] = [];
  for (const lead of frame.leads) {
    // Colour is left for the player to come upon.
    if (lead.free || known.has(lead.id) || isMinor(frame, lead)) continue;
    // An action that would open a clue is free only if it is never counted, or has been paid for.
    const isFree = (action: Action): boolean => !rules.isCounted(action, lead) || paid.includes(actionKey(action));
    const action = lead.when.some(isFree) && waysInto(lead, known).find(isFree);
    if (action) steps.push({ toward: lead.id, action });
  }
  return steps.toSorted((a, b) => Number(b.action.verb === "search") - Number(a.action.verb === "search"));
}

const readyHints = ({ frame, known }: Progress): Hint[] => frame.hints.filter(({ needs }) => isMet(needs, known));

/** The first of the author's hints whose clue could be opened now. */
function writtenStep(rules: ClueRules, progress: Progress): Step | undefined {
  const { frame, known } = progress;
  for (const hint of readyHints(progress).filter(({ toward }) => !isMet([toward], known))) {
    for (const toward of hint.toward) {
      const ways = frame.leads.filter(({ id }) => id === toward).flatMap((lead) => waysInto(lead, known));
      const action = rules.canPay(progress) ? ways[0] : ways.find((way) => !rules.isCharged(progress, way));
      if (action) return { toward, action, hint };
    }
  }
  return undefined;
}

/** Only questions are counted, against a budget, and only those that put something that matters in the notebook. */
export const MYSTERY_RULES: ClueRules = {
  isCounted: ({ verb }, { free }) => verb === "put" && !free,
  isCharged({ frame, known, paid }, action) {
    const opensNow = (lead: Lead): boolean => !known.has(lead.id) && isMet(lead.needs, known);
    return (
      !paid.includes(actionKey(action)) &&
      leadsOf(frame, action).some((lead) => this.isCounted(action, lead) && opensNow(lead))
    );
  },
  canPay: ({ frame, paid, forgiven = 0 }) => paid.length - forgiven < frame.questions,
  nextStep(progress) {
    const written = writtenStep(this, progress);
    const isBlocked = readyHints(progress).some(({ toward }) => !isMet([toward], progress.known));
    if (progress.frame.hintsLead && (written || !isBlocked)) return written;
    const [free] = freeSteps(this, progress);
    if (free) return { ...free, hint: readyHints(progress).find(({ toward }) => toward.includes(free.toward)) };
    return written;
  },
};

/** Everything but looking around is counted. It costs points, which never run out. */
export const ROOM_RULES: ClueRules = {
  isCounted: ({ verb }) => verb !== "search",
  isCharged({ paid }, action) {
    return action.verb !== "search" && !paid.includes(actionKey(action));
  },
  canPay: () => true,
  nextStep(progress) {
    // A room has few hints, so one points at looking around only when nothing else is left.
    return writtenStep(this, progress) ?? freeSteps(this, progress).find(({ action }) => action.verb === "search");
  },
};

export const clueRulesOf = ({ kind }: Frame): ClueRules => (kind === "room" ? ROOM_RULES : MYSTERY_RULES);
