import type { ToolCall } from "../../base/tool-result.ts";
import type { Guessed, Memory } from "../memory.ts";

/** How one kind of case changes what a sentence means. */
export interface Dialect {
  /** Takes a sentence before it can be an answer or a name. */
  claim?(sentence: string): ToolCall | undefined;
  /** What to make of a sentence that answers nothing. */
  lastResort?(sentence: string, memory: Memory): Guessed;
}
