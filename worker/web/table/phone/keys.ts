import { keptKey } from "../../shared/kept.ts";

export const lettersIn = (code: string): string =>
  code
    .normalize("NFKC")
    .toLowerCase()
    .replace(/%20|[^a-z]/g, "")
    .slice(0, 200);

/** `slot` tells apart the phones of a rehearsal, which share one browser. */
export const seatKey = (join: string, slot: string): string => keptKey(`seat:${join}${slot}`);

export const seatHeaders = (join: string, slot: string): Record<string, string> => ({
  "Content-Type": "application/json",
  "Sealed-Case-Key": seatKey(join, slot),
});
