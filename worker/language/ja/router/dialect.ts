import type { ToolCall } from "../../../base/tool-result.ts";
import type { Guessed, Memory } from "../../memory.ts";
import type { ShortReply } from "./replies.ts";

/** Makes a move of what comes before its verb. */
export type Reader = (before: string, memory: Memory, sentence: string) => Guessed | undefined;

/** The verbs whose meaning depends on the kind of case. */
export type Handling = "enter" | "examine" | "take" | "use";

/** How one kind of case changes what a sentence means. */
export interface Dialect {
  /** How a player asks for a case of this kind. */
  called?: RegExp;
  /** Asked before a hint is taken, where one is dear. */
  hintWarning?: string;
  /** There is nobody to question or accuse. */
  isDeserted?: boolean;
  /** What つづき means when the last reply had no more to it. */
  goOn?: ToolCall;
  readers?: Record<Handling, Reader>;
  /** Takes a sentence before any of the usual commands can. */
  claim?(heard: { spoken: string; sentence: string; reply?: ShortReply }, memory: Memory): ToolCall | undefined;
  /** What to make of an order whose verb is not known. */
  guessOrder?(sentence: string): Guessed;
  /** What to make of a sentence that nothing else has taken. */
  lastResort?(sentence: string, memory: Memory): Guessed;
}
