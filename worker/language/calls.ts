/** How every router makes a call. */

import type { ToolCall } from "../base/tool-result.ts";
import type { Memory } from "./memory.ts";

export const LONGEST_SENTENCE = 400;
export const LONGEST_ARGUMENT = 200;

/** A call with only the arguments that were heard. */
export function callOf(tool: string, values: Record<string, string | number | boolean | undefined> = {}): ToolCall {
  const heard = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return { tool, arguments: Object.fromEntries(heard) as ToolCall["arguments"] };
}

/** Answers the question that the last reply asked. */
export function fill({ last }: Memory, words: string): ToolCall | undefined {
  if (last?.call.tool === "list_cases") return callOf("start_case", { case: words });
  const slot = last?.result.asking;
  if (!last || !slot || slot === "confirmed" || last.result.refusal === "bad_input") return undefined;
  const { part: _, confirmed: __, read_back: ___, ...kept } = last.call.arguments;
  return { tool: last.call.tool, arguments: { ...(last.result.ok ? {} : kept), [slot]: words } };
}
