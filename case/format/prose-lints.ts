/** Valid YAML that does not say what its author meant. */
import { type Document, isPair, isScalar, isSeq, type Node, type Scalar, visit } from "yaml";
import type { Code, Path } from "./diagnostics.ts";
import { howToQuote } from "./syntax-slips.ts";
import { charactersAWord, wordSet } from "./words.ts";

type ReportAt = (code: Code, offset: number, path: Path, message: string, fix: string) => void;

const PROSE_KEYS = wordSet(`say note too_soon too_late because nudge pointer blurb title label locked anyone_says
  if_accused reply intro manner background goal ask`);
/** Keys under which a list holds whole sentences. */
const SENTENCE_LISTS = wordSet(`shrugs briefing ending endings lost_ending opening failures answers sheet acts
  if_innocent if_guilty`);
const ENDS_A_SENTENCE = /[.!?…。！？।؟]["”’'“»」]?$/;
const IN_CURLY_QUOTES = /^(?:[“„”]([^“”„]+)[”“]|‘([^‘]+)’)$/;

const isPlain = (node: unknown): node is Scalar<string> => isScalar(node) && node.type === "PLAIN";

function pathTo(node: Node, ancestors: readonly unknown[]): Path {
  return ancestors.flatMap((each, depth): Path => {
    if (isSeq(each)) return [each.items.indexOf(ancestors[depth + 1] ?? node)];
    return isPair(each) && isScalar(each.key) ? [String(each.key.value)] : [];
  });
}

/** `[Well, no.]` is two texts. `[No idea, Ask another]` may be meant as two. */
function isCutShort({ value }: Scalar<string>, rest: readonly unknown[]): boolean {
  const [next] = rest;
  // Japanese has a comma of its own, so a plain one there is meant.
  if (ENDS_A_SENTENCE.test(value) || charactersAWord(value) || !isPlain(next)) return false;
  return (
    !value.includes(" ") ||
    rest.some((each) => isPlain(each) && (ENDS_A_SENTENCE.test(each.value) || /^\p{Ll}/u.test(each.value)))
  );
}

/** Also takes off the curly quotes that a word processor has put in place of YAML's own. */
export function lintProse(document: Document, text: string, report: ReportAt): void {
  visit(document, {
    Seq(_, list, ancestors) {
      if (!list.flow) return;
      const path = pathTo(list, ancestors);
      const joined = list.items.find((item) => isPlain(item) && /[、，]/.test(item.value));
      if (isPlain(joined) && /(?:^|\.)called(?:\.to)?$/.test(path.join("."))) {
        const message = `Only a plain comma parts a list, so "${joined.value.slice(0, 40)}" would be one name.`;
        report("comma-in-list", joined.range?.[0] ?? 0, path, message, "Retype its full-width commas as plain ones.");
      }
      if (!path.some((step) => SENTENCE_LISTS.has(`${step}`)) || /^(?:after|called)$/.test(`${path.at(-1)}`)) return;
      const cut = list.items.find((item, at) => isPlain(item) && isCutShort(item, list.items.slice(at + 1, at + 9)));
      if (!isPlain(cut)) return;
      const message = `Inside [ ], a comma starts another text, so "${cut.value.slice(0, 40)}" would be said by itself.`;
      report("comma-in-list", cut.range?.[0] ?? 0, path, message, 'Put each whole text in straight double quotes (").');
    },
    Scalar(place, node, ancestors) {
      if (place === "key" || !isPlain(node)) return;
      const [start = 0, end = 0] = node.range ?? [];
      const [, double, single] = IN_CURLY_QUOTES.exec(node.value) ?? [];
      const inner = double ?? single;
      if (inner) {
        node.value = inner;
        const message = "These curly quotation marks are taken for YAML's straight ones, and left out.";
        const fix =
          'Retype them as straight ones ("). If a narrator is quoting someone, put straight ones around them.';
        report("extra-quotes", start, pathTo(node, ancestors), message, fix);
      }
      const pair = ancestors.at(-1);
      if (!isPair(pair) || !/^[ \t]+#/.test(text.slice(end, end + 200))) return;
      if (!PROSE_KEYS.has(String(pair.key)) && pathTo(node, ancestors)[0] !== "lines") return;
      const message = "Everything from the # on is a comment, and players will not hear it.";
      const fix = `${howToQuote(node.value)} Put a real comment on a line of its own.`;
      report("comment-after-prose", end, pathTo(node, ancestors), message, fix);
    },
  });
}
