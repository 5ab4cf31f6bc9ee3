/** What a translator may write, read as a case's own files are. */
import { z } from "zod";
import { compileChat } from "./compile-talk.ts";
import { withoutCopies } from "./copies.ts";
import { type Finding, hasErrors, type Report, suggest } from "./diagnostics.ts";
import { text } from "./fields.ts";
import { indexIds } from "./ids.ts";
import { joinFiles, type Source } from "./join-files.ts";
import { parseYaml, type SourceFile } from "./parse-yaml.ts";
import { chat, type Draft } from "./schema.ts";
import { type Issue, issuesOf, valueAt } from "./schema-issues.ts";
import type { Translation } from "./translation.ts";
import { reportMissing, reportValue } from "./validate.ts";

export interface TranslationFiles {
  language: string;
  folder: string;
  sources: readonly SourceFile[];
  /** Those found in reading the folder. */
  faults: readonly Finding[];
}

/** An empty value is one that is still to be written. */
const orEmpty = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (typeof value === "string" && value.trim() === "" ? undefined : value), schema.optional());

const words = orEmpty(z.union([z.array(text), text], { error: "should be text, or a list of names" }));
const line = z.strictObject({ from: words, to: words });
const written = z.strictObject({ lines: orEmpty(z.record(z.string(), line)), chat: orEmpty(chat) });

const KEYS_BY_SECTION: Record<string, string[]> = { lines: ["from", "to"], chat: ["asked", "after", "say"] };

function reportIssue(issue: Issue, data: unknown, report: Report): void {
  const value = valueAt(data, issue.path);
  if (issue.code !== "unrecognized_keys") {
    if (value === undefined) reportMissing([issue.path], report);
    else if (issue.path.length === 2 && issue.path[0] === "lines")
      report("bad-value", issue.path, `"${issue.path[1]}" should hold "from:" and "to:".`, "Indent them below it.");
    else reportValue(issue, value, report);
    return;
  }
  const accepted = KEYS_BY_SECTION[issue.path[0] ?? ""] ?? Object.keys(KEYS_BY_SECTION);
  for (const key of issue.keys.slice(0, 10)) {
    const message = `"${key}" means nothing here, so it would be lost.`;
    report("unknown-key", [...issue.path, key], message, suggest(key, accepted));
  }
}

/** Undefined if the files have an error. `draft` is the case that they translate. */
export function readTranslation(
  { language, folder, sources, faults }: TranslationFiles,
  draft: Draft,
  findings: Finding[],
): { translation: Translation; source: Source } | undefined {
  const own: Finding[] = [...faults];
  const parsed = sources.flatMap((file) => parseYaml(file, own) ?? []);
  const source = joinFiles(folder, withoutCopies(parsed, own), own);
  const report: Report = (code, path, message, fix) => own.push({ code, ...source.locate(path), message, fix, path });
  const { data, error } = written.safeParse(source.data);
  for (const issue of issuesOf(error)) reportIssue(issue, source.data, report);
  const replies = data?.chat ?? {};
  const chatOf = compileChat({ ...draft, chat: replies }, indexIds(draft, report));
  findings.push(...own);
  if (hasErrors(own)) return undefined;
  const bySpeaker = Object.fromEntries(Object.keys(replies).map((speaker) => [speaker, chatOf(speaker) ?? []]));
  return { translation: { language, lines: data?.lines ?? {}, chat: bySpeaker }, source };
}
