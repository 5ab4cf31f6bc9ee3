import type { Player } from "../../base/codes.ts";
import type { NightRows, Unlocks } from "./rows.ts";
/** A guest's nights, on their way to a linked player. */
export interface Parcel {
  id: string;
  to: Player;
  unlocks?: Unlocks;
  /** The current night comes last. A blank one has had no move, and has no table that phones may be sitting at. */
  nights: (NightRows & { caseId: string; isBlank: boolean })[];
}

/** The cases that the player's session took, or that it could take none because one side has a newer format. */
export type Receipt = string[] | "too_new";
