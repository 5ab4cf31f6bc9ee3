/** The envelope that every tool answers in, and the fields that tools share. */
import { z } from "zod";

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
export const quoted = z.string().describe("The game's exact words. Read them out in place of speech.");

export const envelope = z.object({
  ok: z.boolean().describe("False for a refusal, which spends nothing and changes nothing."),
  speech: z.string().describe("What to say to the player."),
  refusal: z.enum(REFUSALS).optional(),
  asking: z.string().optional().describe("The argument that the player's next words should fill."),
  choices: strings.optional().describe("What the player could say next."),
  more: z.boolean().optional().describe("True when there is a next part."),
  game: z.string().optional().describe("The game code. Pass it with every call."),
  phase: z.enum(["briefing", "investigation", "verdict", "over"]).optional(),
});

export type Envelope = z.infer<typeof envelope>;

/** What a tool returns. `ok`, `game` and `phase` are added on the way out. */
export type Reply = Omit<Envelope, "ok" | "game" | "phase">;
export type Result = Envelope & Record<string, unknown>;

export function refuse(refusal: Refusal, speech: string, choices?: readonly string[]): Reply {
  return { refusal, speech, ...(choices?.length ? { choices: choices.slice(0, 5) } : {}) };
}
