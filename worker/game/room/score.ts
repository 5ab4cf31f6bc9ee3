import { z } from "zod";
import type { RoomFrame } from "../../../case/format/types.ts";
import { stepsHinted } from "../clues/hints.ts";
import type { Position } from "../queries.ts";
import { inventoryLabels } from "../replies.ts";
import { eventFlag, quoted, strings } from "../results.ts";
import type { Scene, ScorePart } from "../scene.ts";
import { partsOf, sumOf } from "../score-parts.ts";
import type { RoomNotebook } from "./state.ts";

const POINTS = { start: 1000, action: 10, hint: 100, minute: 5 };

function pointsOf({
  frame,
  notebook,
}: Position<RoomFrame, RoomNotebook>): Record<"start" | "actions" | "hints" | "minutes", number> {
  const { outcome, paid, startedAt } = notebook;
  const minutesUnder = outcome?.at === undefined ? 0 : Math.floor(frame.minutes - (outcome.at - startedAt) / 60_000);
  return {
    start: POINTS.start,
    actions: -paid.length * POINTS.action,
    hints: -stepsHinted(notebook).length * POINTS.hint,
    minutes: Math.max(0, minutesUnder) * POINTS.minute,
  };
}

export function roomScore(position: Position<RoomFrame, RoomNotebook>): number {
  const { outcome } = position.notebook;
  return outcome && outcome.result !== "solved" ? 0 : Math.max(0, sumOf(pointsOf(position)));
}

export const roomScoreParts = (scene: Scene<RoomFrame, RoomNotebook>): ScorePart[] | undefined =>
  roomScore(scene) > 0 ? partsOf(pointsOf(scene), scene.language.lines.room.SCORE_PARTS) : undefined;

export const hintPrice = ({ language }: Scene): string => language.lines.room.price(POINTS.hint);

export function roomRank({ notebook: { paid } }: Position): "swift" | "steady" | "dogged" {
  return paid.length <= 10 ? "swift" : paid.length <= 20 ? "steady" : "dogged";
}

export const roomOutput = { inventory: strings, score: z.number(), escaped: z.boolean() };

/** What every result about handling things says of the room. */
export function roomFields(scene: Scene<RoomFrame, RoomNotebook>): z.infer<z.ZodObject<typeof roomOutput>> {
  return {
    inventory: inventoryLabels(scene),
    score: roomScore(scene),
    escaped: scene.notebook.outcome?.result === "solved",
  };
}

export const handlingOutput = { description: quoted, ...roomOutput, new_to_you: z.boolean(), event: eventFlag };
