/** Tells the author what the schema refuses, one cause at a time. */
import { type Path, type Report, SEVERITY, suggest } from "./diagnostics.ts";
import { isRecord, type Source } from "./join-files.ts";
import { type Salvaged, salvage } from "./salvage.ts";
import { allowedKeys, asId, type Issue, readDraft, valueAt } from "./schema-issues.ts";
import { howToQuote } from "./syntax-slips.ts";
import { causeOf } from "./unknown-keys.ts";

const MOST_UNKNOWN_KEYS = 10;
const SEE_THE_FORMAT = "docs/case-format.md says what each key takes.";

function fixForCount(name: string, count: number, message: string): string {
  const most = Number(/(\d+) entries/.exec(message)?.[1]);
  if (count <= most) return `It has ${count}. Add to it.`;
  const other = name === "suspects" ? ', or move those who need not be accused to "witnesses:"' : "";
  return `It has ${count}. Remove ${count - most}${other}.`;
}

function fixForValue(issue: Issue, name: string, value: unknown): string {
  if (value === "") return "Write its value, or remove the line. A # starts a comment unless it is in quotes.";
  if (typeof value === "string") {
    if (/[，、]/.test(value)) return "Retype its full-width commas as plain ones.";
    if (/^should be an id/.test(issue.message)) return `Write the id, as in ${asId(value)}. A list goes in [ ].`;
    if (name === "warning" && Object.hasOwn(SEVERITY, value)) return "Only a warning can be accepted. Remove this.";
    if (issue.code === "invalid_value") return suggest(value, [...new Set(issue.values.map(String))]);
    return SEE_THE_FORMAT;
  }
  if (/ entries$/.test(issue.message)) return fixForCount(name, Object.keys(value ?? {}).length, issue.message);
  const expected = issue.code === "invalid_type" && issue.expected;
  if (Array.isArray(value)) {
    if (expected === "record" || expected === "object") return 'Write each as "name:" with no dash before it.';
    return value.length > 0 ? "Write one value, with no dash or [ ] around it." : "Add to it.";
  }
  if (expected === "array") return "Start each entry with a dash and a space.";
  const [key = "", ...others] = Object.keys(isRecord(value) ? value : {});
  return others.length === 0 && /^[^a-z]| /.test(key) ? howToQuote(key) : SEE_THE_FORMAT;
}

export function reportValue(issue: Issue, value: unknown, report: Report): void {
  const { path } = issue;
  const name = `${path.findLast((step) => typeof step === "string")}`;
  if (issue.code === "invalid_key") {
    const fix = `Rename it, as in ${asId(name)}, wherever it is used.`;
    report("bad-value", path, `"${name}" ${issue.issues[0]?.message}.`, fix);
    return;
  }
  const shape = issue.code === "invalid_type" && (issue.expected === "array" ? "a list" : "indented keys");
  const expected = shape && issue.expected !== "string" ? `should hold ${shape}` : "should be one id";
  report("bad-value", path, `"${name}" ${shape ? expected : issue.message}.`, fixForValue(issue, name, value));
}

export function reportMissing(paths: readonly Path[], report: Report): void {
  for (const [owner, own] of Map.groupBy(paths, (path) => path.slice(0, -1).join(" > "))) {
    const keys = (suffix: string, type: Intl.ListFormatType): string =>
      new Intl.ListFormat("en-GB", { type }).format(own.map((path) => `"${path.at(-1)}${suffix}"`));
    const message = `${owner || "The case"} has no ${keys("", "disjunction")}.`;
    report("missing-key", own[0] ?? [], message, `Add ${keys(":", "conjunction")}.`);
  }
}

/** A mystery is the default, so a case of another kind that does not say so would be wrong at every key. */
function unstatedKind({ kind, suspects, roles, failures }: Record<string, unknown>): string | undefined {
  if (kind !== undefined || suspects) return undefined;
  return roles ? "table" : failures ? "room" : undefined;
}

/** `isPartial`: a file could not be read, and may hold whatever section is missing. */
export function validate(source: Source, isPartial: boolean, report: Report): Salvaged {
  const { draft, issues } = readDraft(source.data);
  if (draft) return { draft, patched: [] };
  const kind = unstatedKind(source.data);
  const wrongKind = issues.find(({ path }) => path[0] === "kind");
  if (wrongKind) reportValue(wrongKind, source.data.kind, report);
  else if (kind && !isPartial) report("missing-key", [], 'The case has no "kind".', `Add "kind: ${kind}".`);
  // With the wrong kind, every other key would be wrong too. An unread file may be the one that states it.
  if (wrongKind || kind || (isPartial && source.data.format === undefined)) return { patched: [] };

  // Through JSON, so that no two places share a value by a YAML reference.
  const mended: Record<string, unknown> = JSON.parse(JSON.stringify(source.data));
  const keysAt = allowedKeys(source.data);
  const missing = issues.map(({ path }) => path).filter((path) => valueAt(source.data, path) === undefined);
  const badIds = issues.flatMap(({ code, path }) => (code === "invalid_key" ? [path.at(-1)] : []));
  const explained = new Set<string>();
  const dropped: Path[] = [];
  for (const issue of issues) {
    const value = valueAt(source.data, issue.path);
    if (issue.code !== "unrecognized_keys") {
      if (value !== undefined && !badIds.some((id) => id === value)) reportValue(issue, value, report);
      continue;
    }
    let wasCut = false;
    for (const key of issue.keys.slice(0, MOST_UNKNOWN_KEYS)) {
      const path = [...issue.path, key];
      const { message, fix, meant, explains = [] } = causeOf(source, issue.path, key, keysAt(issue.path), missing);
      for (const each of meant ? [meant] : explains) explained.add(each.join("\n"));
      if (meant)
        Object.assign(valueAt(mended, meant.slice(0, -1)) ?? {}, { [`${meant.at(-1)}`]: valueAt(mended, path) });
      dropped.push(path);
      // Text with three commas is cut three times.
      if (!(message && wasCut))
        report("unknown-key", path, message ?? `"${key}" means nothing here, so it would be lost.`, fix);
      wasCut = message !== undefined;
    }
  }
  reportMissing(
    missing.filter((path) => !explained.has(path.join("\n")) && !(isPartial && path.length === 1)),
    report,
  );
  const salvaged = salvage(mended);
  return { ...salvaged, patched: [...salvaged.patched, ...dropped] };
}
