/** One cause gives one error: this drops the faults that only follow from another. */
import { type Code, type Finding, type Path, type Report, SEVERITY } from "../format/diagnostics.ts";
import { STAND_IN } from "../format/fields.ts";

const ABOUT_A_WHOLE_ENTRY: readonly Code[] = ["missing-key", "say-or-versions", "bad-value"];

const isWithin = (path: Path, outer: Path): boolean => outer.every((step, depth) => path[depth] === step);

/** Reports only what is true of the author's own words. `mayLackIds`: some of the case could not be read. */
export function apartFrom(patched: readonly Path[], mayLackIds: boolean, report: Report): Report {
  const lostIds = patched
    .filter((path) => path.length === 2 || path.at(-2) === "versions")
    .map((path) => `"${path.at(-1)}"`);
  const lacksIds = mayLackIds || patched.some((path) => path.at(-1) === "versions");
  return (code, path, message, fix) => {
    if (`${message}${fix}`.includes(STAND_IN) || patched.some((each) => isWithin(path, each))) return;
    const isOfEntry = ABOUT_A_WHOLE_ENTRY.includes(code) || (code === "unanswered" && path[0] === "places");
    if (isOfEntry && patched.some((each) => isWithin(each, path.slice(0, 2)))) return;
    if (code === "unknown-id" && (lacksIds || lostIds.some((id) => message.toLowerCase().includes(id.toLowerCase()))))
      return;
    report(code, path, message, fix);
  };
}

/** An id that was renamed is unknown wherever it is used. */
export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const causeOf = (finding: Finding): unknown =>
    (finding.code === "unknown-id" && /^There is no .* called (".*")\.$/.exec(finding.message)?.[1]) || finding;
  return [...Map.groupBy(findings, causeOf).values()].flatMap(([first, ...rest]) => {
    if (!first || rest.length === 0) return first ?? [];
    const places = [...new Set(rest.map(({ file, line }) => `${file.replace(/.*[\\/]/, "")}:${line}`))];
    const listed = `${places.slice(0, 12).join(", ")}${places.length > 12 ? ", and more" : ""}`;
    return { ...first, message: `${first.message} It is also used at ${listed}.` };
  });
}

/** After such an error, a question that seems unanswered may have its clue. */
export function mayHideAnAnswer({ code, path, message }: Finding): boolean {
  if (!path || SEVERITY[code] !== "error" || code === "duplicate-id" || code === "say-or-versions") return false;
  const [section, entry, key] = path;
  if (entry === undefined) return /clue/i.test(`${section}${message}`);
  return section === "clues" ? key === undefined || key === "when" : code === "bad-value" && key === undefined;
}
