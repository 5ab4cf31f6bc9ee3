import type { z } from "zod";
import { type Path, type Report, suggest } from "./diagnostics.ts";
import { isRecord } from "./join-files.ts";
import { caseJsonSchema, type Draft, kindOf, schemaFor } from "./schema.ts";

type Issue = z.core.$ZodIssue;

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], data);
}

/** The keys allowed at a path, read from the JSON Schema so that there is no second list. */
function keysAt(schema: unknown, path: Path): string[] {
  if (!isRecord(schema)) return [];
  if (Array.isArray(schema.anyOf)) return [...new Set(schema.anyOf.flatMap((branch) => keysAt(branch, path)))];
  const [step, ...rest] = path;
  const properties = isRecord(schema.properties) ? schema.properties : {};
  if (step === undefined) return Object.keys(properties);
  return keysAt(schema.items ?? properties[step] ?? schema.additionalProperties, rest);
}

/** A union fails in every branch. The branch that accepted the value's shape has the useful message. */
function unwrap(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const nested = issue.errors.map((branch) => branch.flatMap(unwrap));
  const wrongShape = ({ code, path }: Issue): boolean =>
    path.length === 0 && (code === "invalid_type" || code === "invalid_union");
  const fitting = nested.find((branch) => !branch.some(wrongShape));
  return fitting?.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function reportIssue(issue: Issue, data: unknown, report: Report): void {
  const path = issue.path as Path;
  const name = path.findLast((step) => typeof step === "string");
  const value = valueAt(data, path);
  if (issue.code === "unrecognized_keys") {
    for (const key of issue.keys.slice(0, 10)) {
      const cutAtComma = !valueAt(data, [...path, key]) && path.length > 0;
      const fix = cutAtComma
        ? "Inside { }, a comma ends the text. Put the text in double quotes."
        : suggest(key, keysAt(caseJsonSchema([kindOf(valueAt(data, ["kind"]))]), path));
      report("unknown-key", [...path, key], `"${key}" means nothing here, so it would be lost.`, fix);
    }
  } else if (value === undefined) {
    const owner = path.length > 1 ? path.slice(0, -1).join(" > ") : "The case";
    report("missing-key", path, `${owner} has no "${name}".`, `Add "${name}:".`);
  } else if (issue.code === "invalid_key") {
    report("bad-value", path, `"${name}" ${issue.issues[0]?.message}.`, "Rename it, as in back_door.");
  } else {
    const shape = issue.code === "invalid_type" && (issue.expected === "array" ? "a list" : "indented keys");
    const expected = shape && issue.expected !== "string" ? `should hold ${shape}` : "should be one id";
    const fix = isRecord(value)
      ? "If this is prose with a colon in it, put it in double quotes. Otherwise see docs/case-format.md."
      : value === ""
        ? "Write its value, or remove the line. A # starts a comment unless it is in quotes."
        : "docs/case-format.md says what each key takes.";
    report("bad-value", path, `"${name}" ${shape ? expected : issue.message}.`, fix);
  }
}

export function validate(data: unknown, report: Report): Draft | undefined {
  const parsed = schemaFor(kindOf(valueAt(data, ["kind"]))).safeParse(data);
  const issues = parsed.error?.issues ?? [];
  // With the wrong kind, every other key would be wrong too.
  const wrongKind = issues.filter(({ path }) => path[0] === "kind");
  for (const issue of (wrongKind.length > 0 ? wrongKind : issues).slice(0, 40).flatMap(unwrap))
    reportIssue(issue, data, report);
  return parsed.data;
}
