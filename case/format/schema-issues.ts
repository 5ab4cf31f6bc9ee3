/** What the schema objects to in a case, and where. */
import type { z } from "zod";
import type { Path } from "./diagnostics.ts";
import { isRecord } from "./join-files.ts";
import { caseJsonSchema, type Draft, kindOf, schemaFor } from "./schema.ts";

export type Issue = z.core.$ZodIssue & { path: Path };

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], data);
}

function keysIn(schema: unknown, path: Path): string[] {
  if (!isRecord(schema)) return [];
  if (Array.isArray(schema.anyOf)) return [...new Set(schema.anyOf.flatMap((branch) => keysIn(branch, path)))];
  const [step, ...rest] = path;
  const properties = isRecord(schema.properties) ? schema.properties : {};
  if (step === undefined) return Object.keys(properties);
  return keysIn(schema.items ?? properties[step] ?? schema.additionalProperties, rest);
}

/** The keys allowed at each path, read from the JSON Schema so that there is no second list. */
export function allowedKeys(data: unknown): (path: Path) => string[] {
  const schema = caseJsonSchema([kindOf(valueAt(data, ["kind"]))]);
  return (path) => keysIn(schema, path);
}

/** A union fails in every branch. The branch that accepted the value's shape has the useful message. */
function unwrap(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const nested = issue.errors.map((branch) => branch.flatMap(unwrap));
  const wrongShape = ({ code, path }: z.core.$ZodIssue): boolean =>
    path.length === 0 && (code === "invalid_type" || code === "invalid_union");
  const fitting = nested.find((branch) => !branch.some(wrongShape));
  return fitting?.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

export const issuesOf = (error?: z.ZodError): Issue[] => (error?.issues ?? []).slice(0, 200).flatMap(unwrap) as Issue[];

export function readDraft(data: unknown): { draft?: Draft; issues: Issue[] } {
  const parsed = schemaFor(kindOf(valueAt(data, ["kind"]))).safeParse(data);
  return { draft: parsed.data, issues: issuesOf(parsed.error) };
}

/** The nearest thing to a written name that would do as an id. */
export function asId(written: string): string {
  const id = written
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_");
  return id.replace(/^[^a-z]+|_$/g, "").slice(0, 40) || "back_door";
}
