/** What every router does alike: choices, codes, and answers to what the game has just asked. */

import { CODE_WORDS, codeIn } from "../../base/codes.ts";
import type { ToolCall } from "../../base/tool-result.ts";
import { UNLOCK_CODE_WORDS } from "../../base/unlock-codes.ts";
import type { Memory } from "../memory.ts";
import { keyOf } from "./words.ts";

export const LONGEST_SENTENCE = 400;
const LONGEST_ARGUMENT = 200;

/** A call with only the arguments that were heard. */
export function callOf(tool: string, values: Record<string, string | number | boolean | undefined> = {}): ToolCall {
  const heard = Object.entries(values).flatMap(([name, value]) =>
    value === undefined || value === ""
      ? []
      : [[name, typeof value === "string" ? value.slice(0, LONGEST_ARGUMENT) : value]],
  );
  return { tool, arguments: Object.fromEntries(heard) };
}

export function choiceLabelled(sentence: string, { last }: Memory): ToolCall | undefined {
  const key = keyOf(sentence);
  return key ? last?.result.choice_calls?.find((_, at) => keyOf(last.result.choices?.[at] ?? "") === key) : undefined;
}

export function codeCall(sentence: string): ToolCall | undefined {
  const [code, game] = [codeIn(sentence, UNLOCK_CODE_WORDS), codeIn(sentence, CODE_WORDS)];
  if (code) return callOf("unlock_case", { code });
  return game ? callOf("start_case", { game }) : undefined;
}

/** Answers the question that the last reply asked. */
export function fill({ last }: Memory, words: string): ToolCall | undefined {
  if (last?.call.tool === "list_cases") return callOf("start_case", { case: words });
  const slot = last?.result.asking;
  if (!last || !slot || slot === "confirmed" || last.result.refusal === "bad_input") return undefined;
  const { part: _, confirmed: __, read_back: ___, ...kept } = last.call.arguments;
  return callOf(last.call.tool, { ...(last.result.ok && last.call.tool === "accuse" ? {} : kept), [slot]: words });
}

export const CALL_OFF: ToolCall = callOf("withdraw_accusation");

export const isInterview = ({ last, listener }: Memory): boolean =>
  listener !== undefined && /^(?:question_suspect|present_evidence)$/.test(last?.call.tool ?? "");

export const ask = (suspect: string | undefined, topic?: string): ToolCall =>
  callOf("question_suspect", { suspect, topic });

export const hostingCall = (step: string, { stage }: Memory): ToolCall => callOf("run_table", { step, leaving: stage });
