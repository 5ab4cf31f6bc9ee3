import { codeIn, JOIN_CODE_WORDS, lettersOf } from "../../../base/codes.ts";
import { keptKey } from "../../shared/kept.ts";

/** The same for a code in words and in digits, so that a phone has one key at a table. */
export const lettersIn = (code: string): string => lettersOf(codeIn(code, JOIN_CODE_WORDS) ?? code).slice(0, 200);

/** `slot` tells apart the phones of a rehearsal, which share one browser. */
export const seatKey = (join: string, slot: string): string => keptKey(`seat:${join}${slot}`);

export const seatHeaders = (join: string, slot: string): Record<string, string> => ({
  "Content-Type": "application/json",
  "Sealed-Case-Key": seatKey(join, slot),
});
