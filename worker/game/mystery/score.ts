import { NO_LEAD } from "../clues/hints.ts";
import type { Position } from "../queries.ts";
import type { Scene, ScorePart } from "../scene.ts";
import { partsOf, sumOf } from "../score-parts.ts";

const PROVED = 1000;
const UNPROVED = 500;
const PER_QUESTION_OVER_PAR = 40;
const PER_HINT_LEVEL = 15;
const PER_WRONG_ACCUSATION = 200;
const LEAST_FOR_A_WIN = 100;

type Reason = "proved" | "unproved" | "questions" | "hints" | "wrong" | "least";

function pointsOf({ frame, notebook: { outcome, paid, hints, wrong } }: Position): Record<Reason, number> {
  const hintLevels = Object.entries(hints).reduce((sum, [toward, level]) => sum + (toward === NO_LEAD ? 0 : level), 0);
  const points = {
    proved: outcome?.proved ? PROVED : 0,
    unproved: outcome?.proved ? 0 : UNPROVED,
    questions: -Math.max(0, paid.length - frame.par) * PER_QUESTION_OVER_PAR,
    hints: -hintLevels * PER_HINT_LEVEL,
    wrong: -wrong.length * PER_WRONG_ACCUSATION,
  };
  return { ...points, least: Math.max(0, LEAST_FOR_A_WIN - sumOf(points)) };
}

/** It is null until the night is over, since a running score would tell what is proved. */
export function scoreOf(position: Position): number | null {
  const { outcome } = position.notebook;
  if (!outcome) return null;
  return outcome.result === "solved" ? sumOf(pointsOf(position)) : 0;
}

export const scorePartsOf = (scene: Scene): ScorePart[] | undefined =>
  scene.notebook.outcome?.result === "solved"
    ? partsOf(pointsOf(scene), scene.language.lines.mystery.SCORE_PARTS)
    : undefined;

export function rankOf(position: Position): "master" | "inspector" | "constable" | "lucky" {
  if (!position.notebook.outcome?.proved) return "lucky";
  const score = scoreOf(position) ?? 0;
  if (score >= 950) return "master";
  return score >= 700 ? "inspector" : "constable";
}
