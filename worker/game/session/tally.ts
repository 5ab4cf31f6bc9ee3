import type { Scene } from "../scene.ts";
import type { Tally } from "./rows.ts";

export const NO_NIGHTS: Tally = { played: 0, solved: 0, bestScore: null };

export function merged(a: Tally, b: Tally = NO_NIGHTS): Tally {
  const scores = [a.bestScore, b.bestScore].filter((score) => score !== null);
  return {
    played: a.played + b.played,
    solved: a.solved + b.solved,
    bestScore: scores.length > 0 ? Math.max(...scores) : null,
  };
}

/** Counts a night that has just ended. */
export function tallied(tally: Tally, scene: Scene): Tally {
  const isSolved = scene.notebook.outcome?.result === "solved";
  return merged(tally, { played: 1, solved: Number(isSolved), bestScore: isSolved ? scene.kind.score(scene) : null });
}
