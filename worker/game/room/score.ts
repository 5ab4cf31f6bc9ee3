import { z } from "zod";
import type { RoomFrame } from "../../../case/format/types.ts";
import { stepsHinted } from "../clues/hints.ts";
import type { Position } from "../queries.ts";
import { inventoryLabels } from "../replies.ts";
import { quoted, strings } from "../results.ts";
import type { Scene } from "../scene.ts";
import type { RoomNotebook } from "./state.ts";

const POINTS = { start: 1000, action: 10, hint: 100, minute: 5 };

export function roomScore({ frame, notebook }: Position<RoomFrame, RoomNotebook>): number {
  const { outcome, paid, startedAt } = notebook;
  if (outcome && outcome.result !== "solved") return 0;
  const minutesUnder = outcome?.at === undefined ? 0 : Math.floor(frame.minutes - (outcome.at - startedAt) / 60_000);
  const spent = paid.length * POINTS.action + stepsHinted(notebook).length * POINTS.hint;
  return Math.max(0, POINTS.start - spent + Math.max(0, minutesUnder) * POINTS.minute);
}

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

export const handlingOutput = { description: quoted, ...roomOutput, new_to_you: z.boolean() };
