/** What the plain and Japanese routers do alike: choices, codes and interviews. */

import { CODE_WORDS, codeIn } from "../../base/codes.ts";
import type { ToolCall } from "../../base/tool-result.ts";
import { UNLOCK_CODE_WORDS } from "../../base/unlock-codes.ts";
import { callOf, LONGEST_ARGUMENT } from "../calls.ts";
import type { Memory, Routed } from "../memory.ts";
import { keyOf } from "./words.ts";

/** The server refuses a longer argument, and its opening is enough to go by. */
export function shortened(routed: Routed): Routed {
  if (typeof routed !== "object" || "say" in routed) return routed;
  const cut = ({ arguments: values }: ToolCall): ToolCall["arguments"] =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        typeof value === "string" ? value.slice(0, LONGEST_ARGUMENT) : value,
      ]),
    );
  const { orElse } = routed;
  return { ...routed, arguments: cut(routed), ...(orElse && { orElse: { ...orElse, arguments: cut(orElse) } }) };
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

export const CALL_OFF: ToolCall = callOf("withdraw_accusation");

export const isInterview = ({ last, listener }: Memory): boolean =>
  listener !== undefined && /^(?:question_suspect|present_evidence)$/.test(last?.call.tool ?? "");

export const ask = (suspect: string | undefined, topic?: string): ToolCall =>
  callOf("question_suspect", { suspect, topic });
