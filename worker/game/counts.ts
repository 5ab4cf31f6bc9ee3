/** A title's counts. They hold nothing of any player, and cannot grow past these bounds. */

import type { Report } from "./shop.ts";

const MOST = { days: 30, clues: 200, phrases: 300 };

/** Each key with how often it came, the least recent first. */
export type Tallies = { key: string; times: number }[];

export interface TitleCounts {
  begun: number;
  ends: Record<NonNullable<Report["end"]>["how"], number>;
  hints: number;
  /** Nights begun, by day. */
  days: Tallies;
  /** Nights given up or left, by the last clue opened. The empty key is before any. */
  stoppedAt: Tallies;
  phrases: Tallies;
}

export const NO_COUNTS: TitleCounts = {
  ...{ begun: 0, ends: { solved: 0, lost: 0, gave_up: 0, left: 0 }, hints: 0 },
  ...{ days: [], stoppedAt: [], phrases: [] },
};

/** When it is full, the key that has gone longest unseen makes room. */
function plus(tallies: Tallies, key: string, most: number): Tallies {
  const times = (tallies.find((each) => each.key === key)?.times ?? 0) + 1;
  return [...tallies.filter((each) => each.key !== key), { key, times }].slice(-most);
}

export function withReport(counts: TitleCounts, { begun, end, phrases = [] }: Report, day: string): TitleCounts {
  const hasStopped = end?.how === "gave_up" || end?.how === "left";
  return {
    begun: counts.begun + (begun ? 1 : 0),
    ends: end ? { ...counts.ends, [end.how]: counts.ends[end.how] + 1 } : counts.ends,
    hints: counts.hints + (end?.hints ?? 0),
    days: begun ? plus(counts.days, day, MOST.days) : counts.days,
    stoppedAt: hasStopped ? plus(counts.stoppedAt, end.lastClue ?? "", MOST.clues) : counts.stoppedAt,
    phrases: phrases.reduce((all, phrase) => plus(all, phrase, MOST.phrases), counts.phrases),
  };
}
