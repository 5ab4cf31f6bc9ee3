/** Warnings that an author has weighed, and chosen to keep. */
import { z } from "zod";
import { type Code, type Finding, type Report, SEVERITY } from "./diagnostics.ts";
import { text } from "./fields.ts";

const ACCEPTABLE = (Object.keys(SEVERITY) as Code[]).filter(
  (code) => SEVERITY[code] === "warning" && code !== "unused-accept",
);

export const accept = z
  .array(
    z.strictObject({
      warning: z.enum(ACCEPTABLE, "should be the code of a warning"),
      at: text.optional().describe("An id, a path such as clues.body_seen.say, or a file. Default: everywhere."),
      because: text.describe("Why the case is right as it is."),
    }),
  )
  .max(200, "should have at most 200 entries")
  .default([])
  .describe("Warnings to show as notices.");

type Acceptance = z.output<typeof accept>[number];

/** People count a list's entries from 1. */
const placeOf = ({ path = [] }: Finding): string =>
  path.map((step) => (typeof step === "number" ? step + 1 : step)).join(".");

function covers({ warning, at }: Acceptance, finding: Finding): boolean {
  if (finding.code !== warning) return false;
  if (at === undefined || `/${finding.file.replaceAll("\\", "/")}`.endsWith(`/${at}`)) return true;
  return `.${placeOf(finding)}.`.includes(`.${at.replace(/ ?[>/] ?/g, ".")}.`);
}

export function reportUnused(accepted: readonly Acceptance[], findings: readonly Finding[], report: Report): void {
  for (const [index, entry] of accepted.entries()) {
    if (findings.some((finding) => covers(entry, finding))) continue;
    const other = findings.find((each) => each.code === entry.warning && !accepted.some((one) => covers(one, each)));
    const place = other && (placeOf(other) || other.file.replace(/.*[\\/]/, ""));
    const message = `There is no ${entry.warning} warning${entry.at ? ` at "${entry.at}"` : ""} to accept.`;
    report("unused-accept", ["accept", index], message, `Remove this${place ? `, or write "at: ${place}"` : ""}.`);
  }
}

export function withAccepted(accepted: readonly Acceptance[], findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => {
    const entry = accepted.find((each) => covers(each, finding));
    if (!entry) return finding;
    const message = `${finding.code}: ${finding.message}`;
    return { ...finding, code: "accepted", message, fix: `None needed. The author's reason: ${entry.because}` };
  });
}
