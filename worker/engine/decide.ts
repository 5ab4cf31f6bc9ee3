/** The `decide` files are the only code that reads the drawn variant. */

import { oncePer } from "../../case/format/once.ts";
import { actionKey, DIGITS, leadsOf, learn, subjectOf, waysInto } from "../../case/format/rules.ts";
import type { Action, Answer, Clue, Sealed } from "../../case/format/types.ts";
import { DIGIT_WORDS } from "../../case/format/words.ts";
import { outcomeOf } from "./decide-outcome.ts";
import { HINTS_IN_A_ROOM, NO_LEAD, nextStep, stepsHinted } from "./hints.ts";
import type { Decision, GameEvent, Move, Notebook, Outcome } from "./notebook.ts";
import { canPay, costsQuestion, isReadBack, isSameAnswer, isWhole, knownIn, MOST_WRONG_CODES } from "./reading.ts";

export function decide(sealed: Sealed & { keypad?: string }, notebook: Notebook, move: Move): Decision {
  const leavesTheStory = move.type === "withdraw" || (move.type === "read_back" && move.step !== "give_up");
  if (notebook.phase === "over" && !leavesTheStory) return { refusal: "wrong_phase" };
  switch (move.type) {
    case "act":
      return act(sealed, notebook, move.action, move.shown);
    case "hint": {
      const toward = nextStep({ frame: sealed.frame, notebook })?.toward ?? NO_LEAD;
      const isSpent = sealed.frame.kind === "room" && stepsHinted(notebook).length >= HINTS_IN_A_ROOM;
      if (isSpent && toward !== NO_LEAD && !stepsHinted(notebook).includes(toward)) return { refusal: "not_allowed" };
      return { events: [{ type: "hinted", toward, level: move.level }] };
    }
    case "stage": {
      const parts = { ...notebook.staged, ...move.parts };
      const readBack: GameEvent[] = isWhole(parts) ? [{ type: "read_back", step: "accuse", at: move.at }] : [];
      return { events: [{ type: "staged", parts }, ...readBack] };
    }
    case "commit":
      return commit(sealed, notebook, move.parts, move.at);
    case "read_back":
      return { events: [{ type: "read_back", step: move.step, at: move.at }] };
    case "give_up":
      if (!isReadBack(notebook, "give_up", move.at)) return { refusal: "not_read_back" };
      return { events: [end(sealed, notebook, "gave_up")] };
    case "enter":
      return enter(sealed, notebook, move.code, move.at);
    case "withdraw":
      return { events: [{ type: "withdrawn" }] };
    case "reopen":
      return notebook.phase === "verdict" ? { events: [{ type: "reopened" }] } : { refusal: "wrong_phase" };
  }
}

function act(sealed: Sealed & { keypad?: string }, notebook: Notebook, action: Action, shown?: boolean): Decision {
  const scene = { frame: sealed.frame, notebook };
  const known = new Set(knownIn(scene));
  if (!known.has(subjectOf(action))) return { refusal: "not_understood" };
  const paid = costsQuestion(scene, action, shown);
  if (paid && !canPay(scene)) return { refusal: "no_questions_left" };

  const leads = leadsOf(sealed.frame, action);
  const opened: Clue[] = [];
  for (;;) {
    const lead = leads.find((each) => waysInto(each, known).some((way) => actionKey(way) === actionKey(action)));
    const clue = lead && indexOf(sealed.clues).get(lead.id);
    if (!clue) break;
    opened.push(withDigits(clue, sealed.keypad));
    learn(known, clue);
  }
  const heard = leads.filter(({ id }) => known.has(id));
  const closer = heard.filter(({ needs }) => needs.length > 0);
  // With nothing new to tell, the closer look is repeated and the first glance left to the notes.
  const told = ([opened, closer, heard].find(({ length }) => length > 0) ?? []).map(({ id }) => id);
  return { events: [{ type: "acted", action, paid, opened, told }] };
}

const indexOf = oncePer((clues: Clue[]) => new Map(clues.map((clue) => [clue.id, clue])));

/** The words of clues that `decide` has opened before. */
export function recall({ clues }: Sealed, keypad: string | undefined, opened: readonly string[]): Clue[] {
  const byId = indexOf(clues);
  return opened.map((id) => withDigits(byId.get(id) as Clue, keypad));
}

function withDigits(clue: Clue, keypad: string | undefined): Clue {
  const fill = (text: string): string =>
    DIGITS.reduce((filled, digit, at) => filled.replaceAll(digit, DIGIT_WORDS[Number(keypad?.[at])] ?? digit), text);
  return keypad ? { ...clue, say: fill(clue.say), note: fill(clue.note) } : clue;
}

function enter(sealed: Sealed & { keypad?: string }, notebook: Notebook, code: string, at: number): Decision {
  const right = code === sealed.keypad;
  const jams = new Set([...notebook.wrongCodes, code]).size >= MOST_WRONG_CODES;
  const ending = right ? [end(sealed, notebook, "solved", at)] : jams ? [end(sealed, notebook, "lost")] : [];
  return { events: [{ type: "entered", code, right }, ...ending] };
}

function commit(
  sealed: Sealed & { keypad?: string },
  notebook: Notebook,
  parts: Partial<Answer>,
  at: number,
): Decision {
  const answer = { ...notebook.staged, ...parts };
  if (!isReadBack(notebook, "accuse", at) || !isWhole(answer) || !isSameAnswer(answer, notebook.staged)) {
    return { refusal: "not_read_back" };
  }
  if (isSameAnswer(answer, sealed.answer)) return { events: [end(sealed, notebook, "solved")] };
  const charged = !notebook.wrong.some((earlier) => isSameAnswer(earlier, answer));
  const wasLast = charged && notebook.wrong.length + 1 >= sealed.frame.accusations;
  return { events: [{ type: "rejected", answer }, ...(wasLast ? [end(sealed, notebook, "lost")] : [])] };
}

function end(
  sealed: Sealed & { keypad?: string },
  notebook: Notebook,
  result: Outcome["result"],
  at?: number,
): GameEvent {
  return { type: "ended", outcome: outcomeOf(sealed, notebook, result, at) };
}
