/** A translation shares its case's proof. What is left to check is that it is whole, up to date and fit for the ear. */
import { type Finding, likelyMeant, type Path, type Report } from "../format/diagnostics.ts";
import { readTranslation, type TranslationFiles } from "../format/read-translation.ts";
import { DIGITS } from "../format/rules.ts";
import type { Draft } from "../format/schema.ts";
import { stockQuestionNamed, stockTopic } from "../format/stock.ts";
import { type Translation, translated } from "../format/translation.ts";
import type { Case } from "../format/types.ts";
import { type Words, wordsIn } from "../format/wording.ts";
import { listOf, someOf } from "./phrasing.ts";
import { lintSpokenNames } from "./spoken-names.ts";
import { lintSpokenText } from "./spoken-text.ts";

const SECTIONS: Record<string, string> = { roles: "suspects", rounds: "table.rounds", lost_ending: "lostEnding" };
const KEYS: Record<string, string> = {
  if_accused: "ifAccused",
  anyone_says: "anyoneSays",
  too_soon: "tooSoon",
  too_late: "tooLate",
};

/** The paths in a translation that may hold what an author wrote at this path, the likeliest first. */
function linesAt([section = "", ...steps]: Path): string[] {
  const [id, ...rest] = steps.map((step) => (typeof step === "number" ? `${step + 1}` : step));
  const [key = "", ...below] = rest;
  if (section === "answers") {
    const stock = stockQuestionNamed(key);
    const topics = stock ? [stockTopic(stock), key] : [key];
    return ["suspects", "witnesses"].flatMap((who) => topics.map((of) => `${who}.${id}.answers.${of}.${below[0]}.say`));
  }
  const tail = [id, KEYS[key] ?? key, ...below].filter(Boolean).join(".");
  const ofClue =
    key === "versions" ? `clues.${below.join(".")}` : /^(?:say|note)$/.test(key) ? `clues.${tail}` : `leads.${tail}`;
  const path = section === "clues" ? ofClue : [SECTIONS[section] ?? section, tail].filter(Boolean).join(".");
  // A passage may be its own note.
  return [path, path.replace(/\.note$/, ".say")];
}

const digitsIn = (text: string): string[] => DIGITS.filter((digit) => text.includes(digit));

function checkLine(path: string, original: Words, { from, to }: Translation["lines"][string], report: Report): void {
  if (Array.isArray(original) || to === undefined) return;
  if (Array.isArray(to)) {
    report("bad-value", ["lines", path, "to"], `"${path}" is one text, not a list.`, "Write it with no dash or [ ].");
    return;
  }
  if (from !== original) {
    const message = from
      ? `The original of "${path}" has changed.`
      : `Nothing says what "${path}" was translated from.`;
    const fix = `See that "to:" still fits, then write: from: ${JSON.stringify(original)}`;
    report("changed-line", ["lines", path, "from"], message, fix);
  }
  const [wanted, found] = [digitsIn(original), digitsIn(to)];
  if (wanted.join() === found.join()) return;
  const named = (digits: string[]): string => listOf(digits) || "no digit of the code";
  const message = `The original gives ${named(wanted)}, and this gives ${named(found)}.`;
  report("lost-digit", ["lines", path, "to"], message, "Keep each {digit} as the original has it, and add none.");
}

function checkLines(story: Case, { language, lines }: Translation, report: Report): void {
  const originals = wordsIn(story);
  const isTranslated = (path: string): boolean => Object.hasOwn(lines, path) && lines[path]?.to !== undefined;
  const missing = [...originals].flatMap(([path, words]) => (Array.isArray(words) || isTranslated(path) ? [] : path));
  for (const [path, line] of Object.entries(lines)) {
    const original = originals.get(path);
    if (original !== undefined) checkLine(path, original, line, report);
    else {
      const meant =
        missing.find((each) => originals.get(each) === line.from) ?? likelyMeant(path, missing.slice(0, 200));
      const fix = meant ? `Did you mean "${meant}"? If not, remove it.` : "Remove it.";
      report("unused-line", ["lines", path], `The case has no line "${path}".`, fix);
    }
  }
  if (missing.length === 0) return;
  const amount = missing.length === 1 ? "1 line is" : `${missing.length} lines are`;
  const message = `${amount} not in ${language} yet, and would be told as first written: ${someOf(missing)}.`;
  const fix = `Fill in each "to:". To add the lines that are not there, run: sealed-case translate FOLDER ${language}`;
  report("missing-line", ["lines", missing.find((path) => Object.hasOwn(lines, path)) ?? ""], message, fix);
}

/** The case in the translation's language, unless its files cannot be read. */
export function checkTranslation(
  files: TranslationFiles,
  draft: Draft,
  story: Case,
  findings: Finding[],
): Case | undefined {
  const read = readTranslation(files, draft, findings);
  if (!read) return undefined;
  const { translation, source } = read;
  checkLines(story, translation, (code, path, message, fix) =>
    findings.push({ code, ...source.locate(path), message, fix, path }),
  );

  const edition = translated(story, translation);
  // A fault keeps its path in the case, so that one entry under `accept` serves every language.
  const reportAtLine: Report = (code, path, message, fix) => {
    const line = linesAt(path).find((each) => translation.lines[each]?.to !== undefined);
    const at = path[0] === "chat" ? path : line && ["lines", line, "to"];
    if (at) findings.push({ code, ...source.locate(at), message, fix, path });
  };
  lintSpokenText(edition, reportAtLine);
  lintSpokenNames(edition.frame, reportAtLine);
  return edition;
}
