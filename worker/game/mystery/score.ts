import { NO_LEAD } from "../clues/hints.ts";
import type { Position } from "../queries.ts";

const PROVED = 1000;
const UNPROVED = 500;
const PER_QUESTION_OVER_PAR = 40;
const PER_HINT_LEVEL = 15;
const PER_WRONG_ACCUSATION = 200;
const LEAST_FOR_A_WIN = 100;

/** It is null until the night is over, since a running score would tell what is proved. */
export function scoreOf({ frame, notebook }: Position): number | null {
  const { outcome, paid, hints, wrong } = notebook;
  if (!outcome) return null;
  if (outcome.result !== "solved") return 0;
  const hintLevels = Object.entries(hints).reduce((sum, [toward, level]) => sum + (toward === NO_LEAD ? 0 : level), 0);
  const spent =
    Math.max(0, paid.length - frame.par) * PER_QUESTION_OVER_PAR +
    hintLevels * PER_HINT_LEVEL +
    wrong.length * PER_WRONG_ACCUSATION;
  return Math.max(LEAST_FOR_A_WIN, (outcome.proved ? PROVED : UNPROVED) - spent);
}

export function rankOf(position: Position): "master" | "inspector" | "constable" | "lucky" {
  if (!position.notebook.outcome?.proved) return "lucky";
  const score = scoreOf(position) ?? 0;
  if (score >= 950) return "master";
  return score >= 700 ? "inspector" : "constable";
}
