import type { ToolCall } from "../../../base/tool-result.ts";

/** A call with only the arguments that were heard. */
export function callOf(tool: string, values: Record<string, string | number | boolean | undefined> = {}): ToolCall {
  const heard = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return { tool, arguments: Object.fromEntries(heard) as ToolCall["arguments"] };
}
