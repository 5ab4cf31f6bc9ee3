import { readFileSync, statSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { Checked } from "../../case/check/check-case.ts";
import { type Diagnostic, SEVERITY } from "../../case/format/diagnostics.ts";
import { MAX_BYTES } from "../../case/format/parse-yaml.ts";
import { decode } from "./read-files.ts";

const MOST_SHOWN = 50;

function sourceLine({ file, line, column, code }: Diagnostic): string[] {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size > MAX_BYTES || code === "too-large" || code === "unused-picture") return [];
  const text = decode(readFileSync(file)).split("\n")[line - 1] ?? "";
  const from = Math.max(0, column - 60);
  if (text.includes("\0")) return [];
  return [
    `  ${line} | ${text.slice(from, from + 110)}`,
    `  ${" ".repeat(`${line}`.length)} | ${" ".repeat(column - 1 - from)}^`,
  ];
}

export function printDiagnostic(diagnostic: Diagnostic): string {
  const { file, line, column, code, message, fix } = diagnostic;
  const near = relative(".", file);
  const shown = near === "" || near.startsWith("..") || isAbsolute(near) ? file : near;
  const lines = [
    `${shown}:${line}:${column}: ${SEVERITY[code]} ${code}: ${message}`,
    ...sourceLine(diagnostic),
    `  fix: ${fix}`,
  ];
  // An author's text must not steer the terminal.
  return lines.map((each) => each.replace(/\p{Cc}/gu, " ")).join("\n");
}

export function printDiagnostics({ diagnostics }: Checked): string {
  const isError = ({ code }: Diagnostic): number => Number(SEVERITY[code] === "error");
  const shown = diagnostics.toSorted((a, b) => isError(b) - isError(a)).slice(0, MOST_SHOWN);
  const rest = diagnostics.length - shown.length;
  return [...shown.map(printDiagnostic), ...(rest > 0 ? [`And ${rest} more.`] : [])].join("\n\n");
}
