import { NO_LEAD, stepsHinted } from "./hints.ts";
import type { Scene } from "./reading.ts";

const PROVED = 1000;
const UNPROVED = 500;
const PER_QUESTION_OVER_PAR = 40;
const PER_HINT_LEVEL = 15;
const PER_WRONG_ACCUSATION = 200;
const LEAST_FOR_A_WIN = 100;

export type Rank = "master" | "inspector" | "constable" | "lucky" | "swift" | "steady" | "dogged";

const ROOM = { start: 1000, action: 10, hint: 100, minute: 5 };

function roomScore({ frame, notebook }: Scene): number {
  const { outcome, paid, startedAt } = notebook;
  if (outcome && outcome.result !== "solved") return 0;
  const minutesUnder = outcome?.at === undefined ? 0 : Math.floor(frame.minutes - (outcome.at - startedAt) / 60_000);
  const spent = paid.length * ROOM.action + stepsHinted(notebook).length * ROOM.hint;
  return Math.max(0, ROOM.start - spent + Math.max(0, minutesUnder) * ROOM.minute);
}

/** In a mystery it is null until the night is over, since a running score would tell what is proved. */
export function scoreOf({ frame, notebook }: Scene): number | null {
  if (frame.kind === "room") return roomScore({ frame, notebook });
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

export function rankOf(scene: Scene): Rank {
  const actions = scene.notebook.paid.length;
  if (scene.frame.kind === "room") return actions <= 10 ? "swift" : actions <= 20 ? "steady" : "dogged";
  if (!scene.notebook.outcome?.proved) return "lucky";
  const score = scoreOf(scene) ?? 0;
  if (score >= 950) return "master";
  return score >= 700 ? "inspector" : "constable";
}
