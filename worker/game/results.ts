/** The envelope that every tool answers in, and the fields that tools share. */

import { z } from "zod";
import type { ToolArguments, ToolCall, ToolResult } from "../base/tool-result.ts";

const REFUSALS = [
  /** No session was named, or the one named is unknown or expired. */
  "no_game",
  /** An argument is needed, and `speech` asks for it. */
  "missing",
  /** The words match nothing that the player has found. */
  "not_understood",
  /** The words match several things about equally. */
  "ambiguous",
  "no_questions_left",
  /** A yes came with no live read-back of the same step. */
  "not_read_back",
  /** The night began on the page, where only the player's click confirms. */
  "confirm_on_screen",
  "wrong_phase",
  "not_allowed",
  /** An argument has the wrong type, or is past a limit. */
  "bad_input",
  /** The server failed, and the same call is safe to send again. */
  "try_again",
] as const;

export type Refusal = (typeof REFUSALS)[number];

export const strings = z.array(z.string());
export const options = z.array(z.object({ id: z.string(), label: z.string() }));
export const quoted = z.string().describe("The author's exact words, which narration includes.");

export const toolCall = z.object({
  tool: z.string(),
  arguments: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

export const envelope = z.object({
  ok: z.boolean().describe("False for a refusal, which spends nothing and changes nothing."),
  speech: z.string().describe("The short form of narration, in two sentences."),
  narration: z.string().optional().describe("All that is to be said this turn. Read it out word for word."),
  refusal: z.enum(REFUSALS).optional(),
  asking: z.string().optional().describe("The argument that the player's next words should fill."),
  choices: strings.optional().describe("What the player could say next."),
  choice_calls: z.array(toolCall).optional().describe("The call for each of choices, in the same order."),
  read_back: z.string().optional().describe("Names this read-back. Pass it with confirmed."),
  retry_after: z.number().optional().describe("Seconds until a limit lets this call through."),
  more: z.boolean().optional().describe("True when there is a next part."),
  game: z.string().optional().describe("The game code. Pass it with every call."),
  phase: z.enum(["briefing", "investigation", "verdict", "over"]).optional(),
});

export const MOST_CHOICES = 5;

/** Something that the player could say next, with the call that it stands for. */
export interface Choice {
  label: string;
  /** Undefined for the tool that is replying. */
  tool?: string;
  arguments?: ToolArguments;
  /** The call that is being answered keeps its other arguments. */
  amends?: true;
}

/** What a tool returns. `toResult` adds the rest. */
export type Reply = Pick<
  z.infer<typeof envelope>,
  "speech" | "narration" | "refusal" | "asking" | "more" | "read_back"
> & { choices?: Choice[] };

export function refuse(refusal: Refusal, speech: string, choices?: readonly Choice[]): Reply {
  return { refusal, speech, ...(choices?.length ? { choices: choices.slice(0, MOST_CHOICES) } : {}) };
}

function callOf(choice: Choice, { tool, arguments: sent }: ToolCall): ToolCall {
  const { part: _, confirmed: __, read_back: ___, ...kept } = sent;
  return { tool: choice.tool ?? tool, arguments: { ...(choice.amends && kept), ...choice.arguments } };
}

/** `call` is the one being answered, and `place` the game and phase that it leaves the player in. */
export function toResult(
  { choices, ...reply }: Reply,
  call: ToolCall,
  place?: Pick<ToolResult, "game" | "phase">,
): ToolResult {
  const offered = choices && {
    choices: choices.map(({ label }) => label),
    choice_calls: choices.map((choice) => callOf(choice, call)),
  };
  return {
    ok: reply.refusal === undefined,
    ...reply,
    narration: reply.narration ?? reply.speech,
    ...offered,
    ...place,
  };
}

/** A refusal that is given before the game is reached, so it names none. */
export function bareRefusal(refusal: Refusal, speech: string): ToolResult {
  return { ok: false, refusal, speech, narration: speech };
}

export const eventFlag = z.boolean().describe("This part is something that the story started, told in description.");
