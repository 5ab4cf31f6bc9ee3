import type { ToolCall } from "../../../base/tool-result.ts";
import type { Memory, Routed } from "../../memory.ts";
/** How one kind of case changes what a sentence means. */
export interface Dialect {
  /** Asked before a hint is taken, where one is dear. */
  hintWarning?: string;
  /** What to make of a sentence that nothing else has taken. */
  lastResort?(sentence: string): Routed;
  /** Takes a sentence before any of the usual commands can. */
  claim?(sentence: string, memory: Memory): ToolCall | undefined;
  /** What "go on" means when the last reply had no more to it. */
  goOn?: ToolCall;
  /** Changes the call of a command that has matched. Undefined passes the sentence on to the next command. */
  adjust(call: ToolCall, sentence: string): ToolCall | undefined;
}

/** Where nothing can be carried, to use one thing on another is to look at the other. */
export const PLAIN_DIALECT: Dialect = {
  adjust: (call) =>
    call.tool === "use_item" ? { tool: "examine_evidence", arguments: { item: call.arguments.target ?? "" } } : call,
};
