/** Splits a spoken accusation into who, how and why. The server works out what each part means. */

import type { ToolCall } from "../../../base/tool-result.ts";
import type { Memory } from "../../memory.ts";
import { plainWords, withoutPreamble } from "./plain.ts";

const OPENS =
  /^(?:(?:i |we )?(?:accuse|blame|arrest)(?! (?:someone|somebody|everyone|everybody|them all|now)\b)|it (?:was|is|must be|must have been|has to be)|it's|the (?:killer|murderer|culprit) (?:is|was))\b[ ,:]*/;
const WHY =
  /(?:^|,? )(?:and )?(?:the (?:motive|reason) (?:was|is)|because(?: of)?|for|over|out of|so that|so|in order to|to (?=stop|keep|hide|get|cover|protect|save|silence|avenge|avoid|prevent|inherit)) ?\b/;
const HOW = /,|\b(?:with|by|using|who|of|and|did it|killed|murdered|is guilty|is the)\b/;
const DEED =
  /^(?:did it|(?:killed|murdered|killing|murdering) (?:him|her|them)|is guilty|is the (?:killer|murderer|culprit)|murder)\b/;
const A_VERDICT = /^(?:murder|suicide|poison|deliberate|locked|bolted|dark|cold|late|open|empty|true|yours?)\b/;
const ONE_PART = /^(?:(?:change|make) )?the (?<part>method|weapon|motive|reason|culprit) (?:was|is|to) (?<words>.+)$/;
const PART_NAMES: Record<string, string> = { weapon: "method", reason: "motive" };

/** Splits "the cook pushed him" after the name, if it opens with a suspect whom the game has named. */
export function splitName(sentence: string, memory: Memory): [name: string, rest: string] | undefined {
  const people = plainWords(memory.people).filter((word) => word !== "the");
  const words = sentence.split(" ");
  let end = words.findIndex((word) => !/^(?:the|mr|mrs|ms|miss|doctor|dr)$/.test(word));
  const start = end;
  while (end >= 0 && people.includes(words[end]?.replace(/(?:-san)?,?$/, "") ?? "") && !words[end - 1]?.endsWith(","))
    end++;
  return end > start ? [words.slice(0, end).join(" ").replace(/,$/, ""), words.slice(end).join(" ")] : undefined;
}

function partsOf(culprit: string, rest: string): ToolCall {
  const why = WHY.exec(rest);
  const tidy = (text: string): string => text.replace(/^(?:[ ,]|(?:and|who|of|s?he)\b)+|[ ,]+$/g, "");
  const deed = tidy(tidy(rest.slice(0, why?.index)).replace(DEED, ""));
  const motive = why ? rest.slice(why.index + why[0].length) : "";
  // "For the money, with the poison", and "the cook, the poison, the money".
  const [reason = "", lateMethod = ""] = motive.split(/,? (?=by |using )|, (?=with )/);
  const [listedMethod = "", listedMotive = ""] = why ? [deed] : deed.split(/, /);
  const parts = { culprit, method: listedMethod || lateMethod, motive: deed ? motive || listedMotive : reason };
  return {
    tool: "accuse",
    arguments: Object.fromEntries(
      Object.entries(parts).flatMap(([part, words]) => (words.trim() ? [[part, words.trim()]] : [])),
    ),
  };
}

const READY =
  /\b(?:(?:make|making|for) (?:an|my|the|our) (?:\w+ )?accusation|(?:^|(?:ready|time|like|want) to )accuse(?: someone| somebody| now)?$|(?:know|worked out|figured out) who (?:did it|it (?:was|is)|the \w+ is)$|solve (?:it|the case|the mystery)|(?:i've|i have) (?:solved|cracked) it|name the (?:killer|murderer|culprit))/;

/** An accusation may begin in any clause: "that settles it, it was the cook". */
export function matchAccusation(sentence: string, memory: Memory): ToolCall | undefined {
  const clauses = sentence.split(", ");
  for (const at of clauses.keys()) {
    const accusation = accusationAtStart(withoutPreamble(clauses.slice(at).join(", ")), memory);
    if (accusation) return accusation;
  }
  return READY.test(sentence) ? { tool: "accuse", arguments: {} } : undefined;
}

function accusationAtStart(sentence: string, memory: Memory): ToolCall | undefined {
  const { part, words } = ONE_PART.exec(sentence)?.groups ?? {};
  if (part && words && part !== "culprit") return { tool: "accuse", arguments: { [PART_NAMES[part] ?? part]: words } };

  const opening = OPENS.exec(sentence);
  const claim = part && words ? words : sentence.slice(opening?.[0].length ?? 0);
  const named = splitName(claim, memory);
  if (!opening && !part) {
    const [, who, deed] =
      /^(.{1,30}?) ((?:did it|is guilty|is the (?:killer|murderer|culprit))\b.*)$/.exec(sentence) ?? [];
    if (who && deed && !/\b(?:who|what|how|why|if|whether|you|ask|not|don't)\b|,/.test(who)) return partsOf(who, deed);
    const tellsADeed =
      named &&
      /^(?:\w+ed|hit|struck|shot|shut|put|threw|froze|cut|beat|left) (?:him|her|them|the|his)\b/.test(named[1]);
    return tellsADeed ? partsOf(...named) : undefined;
  }
  if (named) return partsOf(...named);
  const end = Math.min(...[HOW, WHY].map((pattern) => pattern.exec(claim)?.index ?? claim.length));
  // "It was" also opens idle remarks, which are longer than a name and give no method.
  const isRemark =
    sentence.startsWith("it") &&
    (A_VERDICT.test(claim) || !/^(?:(?:the|mr|mrs|ms|miss) (?:\S+ )?)?\S+ ?$/.test(claim.slice(0, end)));
  return isRemark ? undefined : partsOf(claim.slice(0, end), claim.slice(end));
}

/** A change to an accusation that is being read back: "with the knife", "for the money", "the cook". */
export function matchAmendment(sentence: string, memory: Memory): ToolCall | undefined {
  if (/^(?:with|by|using|for|because|over|out of) /.test(sentence)) return partsOf("", sentence);
  const named = splitName(sentence, memory);
  return named && partsOf(...named);
}
