/** A router with no grammar: a choice by its number or label, a code, an answer, or a name. */

import type { ToolCall } from "../../base/tool-result.ts";
import { callOf, fill, LONGEST_SENTENCE } from "../calls.ts";
import type { Router } from "../language.ts";
import type { Memory, Routed } from "../memory.ts";
import { ask, CALL_OFF, choiceLabelled, codeCall, isInterview, shortened } from "./answers.ts";
import { tellingWords } from "./choose.ts";
import { dialectOf } from "./kinds.ts";
import { keyOf, withPlainDigits, wordsIn } from "./words.ts";

/** The server knows the aliases, and asks about any other words, so this only picks the tool. */
function byName(sentence: string, memory: Memory): ToolCall | undefined {
  const said = wordsIn(sentence);
  const names = (labels: readonly string[]): boolean =>
    labels.some((label) => tellingWords(label).some((word) => said.includes(word)));
  if (memory.titles.some((title) => keyOf(title) === keyOf(sentence))) return callOf("start_case", { case: sentence });
  if (names(memory.people)) return ask(sentence);
  if (names(memory.things)) return callOf("examine_evidence", { item: sentence });
  return names(memory.places) ? callOf("search_location", { place: sentence }) : undefined;
}

function route(spoken: string, memory: Memory): Routed {
  const sentence = spoken.length > LONGEST_SENTENCE ? "" : withPlainDigits(spoken.normalize("NFKC")).trim();
  const { result } = memory.last ?? {};
  const number = /^([1-9])[.)]?$/.exec(sentence)?.[1];
  const chosen = number ? result?.choice_calls?.[Number(number) - 1] : choiceLabelled(sentence, memory);
  if (result?.asking === "confirmed") return chosen && !/[?¿؟]/.test(sentence) ? chosen : CALL_OFF;
  if (chosen || number || !keyOf(sentence)) return chosen;

  const dialect = dialectOf(memory.kind);
  const code = codeCall(sentence) ?? dialect.claim?.(sentence);
  if (code) return code;
  if (memory.objection) return callOf("present_evidence", { item: sentence });
  const [answer, named] = [fill(memory, sentence), byName(sentence, memory)];
  if (answer) return { ...answer, ...(named && answer.tool !== "accuse" && { orElse: named }) };
  if (dialect.lastResort) return dialect.lastResort(sentence, memory);
  if (named) return named;
  if (!memory.kind) return { ...callOf("start_case", { case: sentence }), isGuess: true };
  const look = callOf("examine_evidence", { item: sentence });
  return isInterview(memory) ? { ...ask(memory.listener, sentence), orElse: look } : { ...look, isGuess: true };
}

export const plainRouter = (notUnderstood: string): Router => ({
  split: (sentence) => [sentence],
  route: (sentence, memory) => shortened(route(sentence, memory)),
  notUnderstood,
});
