/** What the seal gives up when a night ends. */
import { isMet, isProved, type Known, ruledOut } from "../../case/format/rules.ts";
import type { Deduction, Sealed } from "../../case/format/types.ts";
import type { Notebook, Outcome } from "./notebook.ts";
import { knownIn } from "./reading.ts";

export function outcomeOf(
  sealed: Sealed & { keypad?: string },
  notebook: Notebook,
  result: Outcome["result"],
  at?: number,
): Outcome {
  const { frame, answer, keypad, ending, deductions } = sealed;
  const known = knownIn({ frame, notebook });
  // At a table, a role that nobody took is no suspect.
  const absent = notebook.party ? frame.suspects.slice(notebook.party.seats.length).map(({ id }) => id) : [];
  const { had, missed } = reasoning(deductions, known, absent);
  const proved = result === "solved" && (notebook.party ? missed.length === 0 : isProved(frame, deductions, known));
  if (result !== "solved" && frame.endingFor === "winners") return { result, proved };
  return { result, proved, at, reveal: { answer, keypad, ending, had, missed } };
}

/** The deductions the player had, then those they missed, leaving out any that adds nothing. */
function reasoning(
  deductions: readonly Deduction[],
  known: Known,
  absent: string[],
): { had: string[]; missed: string[] } {
  const adding = (list: readonly Deduction[], out: Set<string>): string[] =>
    list.flatMap(({ rulesOut, because }) => {
      const before = out.size;
      for (const id of rulesOut) out.add(id);
      return out.size > before ? because : [];
    });
  const held = deductions.filter(({ from }) => isMet(from, known));
  return {
    had: adding(held, new Set(absent)),
    missed: adding(deductions, new Set([...absent, ...ruledOut(held, known)])),
  };
}
