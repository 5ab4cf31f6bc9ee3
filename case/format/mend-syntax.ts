/** Reads on past syntax faults, by mending each in memory. A fix is offered only if it was tried and worked. */
import { type Document, LineCounter, parseDocument, visit } from "yaml";
import type { Diagnostic } from "./diagnostics.ts";
import { indentOf, type Slip, slipsAt } from "./syntax-slips.ts";

const MOST_FAULTS = 30;
/** Each trial parses the file again, so a large file gets fewer. */
const MOST_CHARACTERS_PARSED = 3_000_000;
/** The parser may notice a slip some lines after it. */
const LOOK_BACK = 6;

export interface Parsed {
  text: string;
  document: Document;
  lineCounter: LineCounter;
  /** Its lines are counted from 0. */
  fault?: { first: number; last: number; column: number; message: string };
}

function strayAlias(document: Document, text: string): { pos: number[]; message: string } | undefined {
  const anchors = new Set(text.match(/&[^\s,[\]{}]+/g));
  let pos: number[] | undefined;
  visit(document, {
    Alias(_, { source, range }) {
      if (anchors.has(`&${source}`)) return undefined;
      pos = range ?? [0, 0];
      return visit.BREAK;
    },
  });
  return pos && { pos, message: "text that starts with * reads as a reference, unless it is in double quotes" };
}

function parse(lines: readonly string[]): Parsed {
  const text = lines.join("\n");
  const lineCounter = new LineCounter();
  // Keys are checked later, since the library's own check takes quadratic time.
  const options = { schema: "failsafe", logLevel: "error", prettyErrors: false, uniqueKeys: false } as const;
  const document = parseDocument(text, { ...options, lineCounter });
  const error = document.errors[0] ?? strayAlias(document, text);
  if (!error) return { text, document, lineCounter };
  const [from, to] = [lineCounter.linePos(error.pos[0] ?? 0), lineCounter.linePos(error.pos[1] ?? 0)];
  const fault = { first: Math.max(from.line - 1, 0), last: to.line - 1, column: from.col, message: error.message };
  return { text, document, lineCounter, fault };
}

/** Blanks the entry, such as one clue, that a line is in. */
function withoutEntry(lines: readonly string[], at: number): { lines: string[]; end: number } {
  const opens = (line: string): boolean => /^ {0,2}[^\s#]/.test(line);
  const start = lines.findLastIndex((line, index) => index <= at && opens(line));
  const next = lines.findIndex((line, index) => index > at && opens(line));
  const from = start < at && indentOf(lines[start] ?? "") === 0 ? start + 1 : start;
  const end = next < 0 ? lines.length : next;
  return { lines: lines.map((line, index) => (index >= from && index < end ? "" : line)), end };
}

/** Undefined if what the file means is in doubt. */
export function mendSyntax(file: string, text: string, diagnostics: Diagnostic[]): Parsed | undefined {
  let lines = text.split("\n");
  let parsed = parse(lines);
  let trials = Math.floor(MOST_CHARACTERS_PARSED / text.length);
  let isSure = true;
  let skippedTo = -1;

  const findSlip = (first: number, last: number): { slip: Slip; at: number; mended: Parsed } | undefined => {
    const before = Array.from({ length: Math.min(LOOK_BACK, first) }, (_, back) => first - 1 - back);
    const within = Array.from({ length: Math.min(LOOK_BACK, last - first + 1) }, (_, on) => first + on);
    // An open quotation runs on to the next mark, or to the end of the file.
    const open = lines.findLastIndex((line, at) => at <= first && /(?::|-) +"[^"]*$/.test(line));
    for (const at of new Set([...within, ...before, first + 1, open])) {
      for (const slip of slipsAt(lines, at)) {
        if (trials-- < 0) return undefined;
        const mended = parse(slip.lines);
        const isPast = !mended.fault || mended.fault.first > Math.max(first, at);
        if (isPast || slip.code === "tab-indent") return { slip, at, mended };
      }
    }
    return undefined;
  };

  for (let count = 0; parsed.fault && count < MOST_FAULTS && trials >= 0; count++) {
    const { first, last, column, message } = parsed.fault;
    const found = findSlip(first, last);
    if (found) {
      const { slip, at, mended } = found;
      const place = { file, line: at + 1, column: Math.max(1, at === first ? column : indentOf(lines[at] ?? "") + 1) };
      diagnostics.push({ code: slip.code, ...place, message: slip.message, fix: slip.fix });
      // A tab's width is unknown, so any later fault may be its echo.
      if (slip.code === "tab-indent") return undefined;
      isSure &&= !slip.isGuess;
      [lines, parsed] = [slip.lines, mended];
      continue;
    }
    // A fault just after a skipped entry is that entry's echo.
    if (first > skippedTo) {
      const isIndent = /column|indent|implicit|nested/i.test(message);
      const fix = isIndent
        ? "Line up this line and the next with their neighbours, and see that each key ends in a colon."
        : "See that quotation marks and brackets come in pairs here, and that prose with either is below a >- sign.";
      const place = { file, line: first + 1, column: Math.max(column, 1) };
      diagnostics.push({ code: "bad-yaml", ...place, message: `This is not valid YAML: ${message}.`, fix });
    }
    isSure = false;
    ({ lines, end: skippedTo } = withoutEntry(lines, first));
    parsed = parse(lines);
    trials--;
  }
  return isSure && !parsed.fault ? parsed : undefined;
}
