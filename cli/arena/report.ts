import type { ArenaRun } from "./run.ts";

const Z = 1.96;

/** A figure and its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Wilson's interval, which stays honest at 0% and 100%. */
export function rate(outcomes: readonly boolean[]): Estimate | null {
  const { length: n } = outcomes;
  if (n === 0) return null;
  const value = outcomes.filter(Boolean).length / n;
  const centre = (value + Z ** 2 / (2 * n)) / (1 + Z ** 2 / n);
  const reach = (Z * Math.sqrt((value * (1 - value)) / n + Z ** 2 / (4 * n ** 2))) / (1 + Z ** 2 / n);
  return { value, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** Student's t for one to four degrees of freedom. Past that, the series below is within one per cent. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776];

export function mean(values: readonly number[]): Estimate {
  const { length: n } = values;
  const value = values.reduce((sum, each) => sum + each, 0) / n;
  const freedom = n - 1;
  const t = SMALL_T[freedom - 1] ?? Z + 2.372 / freedom + 2.823 / freedom ** 2;
  const reach = t * Math.sqrt(values.reduce((sum, each) => sum + (each - value) ** 2, 0) / freedom / n);
  // One night gives no interval, which JSON shows as null.
  return { value, low: value - reach, high: value + reach };
}

const RATES = ["solved", "proved", "proof_gathered"] as const;
const MEANS = ["calls", "questions", "hints", "seconds", "score"] as const;

export type Row = { case: string; player: string; nights: number } & Record<
  (typeof RATES | typeof MEANS)[number],
  Estimate | null
>;

export function rowOf(caseId: string, isRoom: boolean, player: string, nights: readonly ArenaRun[]): Row {
  const rates = RATES.map((name) => [name, rate(nights.flatMap((night) => night[name] ?? []))]);
  const means = MEANS.map((name) => [name, mean(nights.map((night) => night[name]))]);
  return {
    case: caseId,
    player,
    nights: nights.length,
    ...Object.fromEntries([...rates, ...means]),
    ...(isRoom ? { proved: null, questions: null } : {}),
  };
}

/** A Markdown table, which reads well enough in a terminal too. */
export function tableOf(rows: readonly Row[]): string {
  const percent = (each: Estimate | null): string =>
    each ? `${Math.round(each.value * 100)}% (${Math.round(each.low * 100)}-${Math.round(each.high * 100)})` : "-";
  const spread = (each: Estimate | null, places: number): string =>
    each
      ? each.value.toFixed(places) + (Number.isNaN(each.high) ? "" : ` ±${(each.high - each.value).toFixed(places)}`)
      : "-";
  const lines = [
    ["case", "player", "nights", ...RATES, ...MEANS].map((name) => name.replace("_", " ")),
    ...rows.map((row) => [
      ...[row.case, row.player, `${row.nights}`],
      ...RATES.map((name) => percent(row[name])),
      ...MEANS.map((name) => spread(row[name], name === "seconds" ? 2 : name === "score" ? 0 : 1)),
    ]),
  ];
  const widths = (lines[0] ?? []).map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return lines
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
