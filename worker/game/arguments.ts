/** Arguments as assistants really send them. Each kind has a reader, and the schema that a model sees. */
import { z } from "zod";

export const MOST_CHARACTERS = 200;

export interface Argument<T> {
  reader: z.ZodType<T>;
  schema: Record<string, unknown>;
}

export type Arguments = Record<string, Argument<unknown>>;
export type Values<A extends Arguments> = { [K in keyof A]?: A[K] extends Argument<infer T> ? T : never };

/** Models and proxies fill the arguments that they have no use for with a default of some type. */
export function isMissing(value: unknown): boolean {
  if (typeof value === "string") return /^\s*(?:null|undefined|none|n\/a|0)?\s*$/i.test(value);
  return value === undefined || value === null || value === 0 || value === false;
}

/** Some clients send the arguments as a string of JSON. */
export function unwrapped(sent: unknown): unknown {
  if (typeof sent !== "string") return sent;
  try {
    return JSON.parse(sent);
  } catch {
    return sent;
  }
}

export function text(description: string): Argument<string> {
  return { reader: z.string().max(MOST_CHARACTERS).trim(), schema: { type: "string", description } };
}

export function whole(description: string, maximum: number): Argument<number> {
  const fromText = z
    .string()
    .trim()
    .regex(/^\d+(?:\.0+)?$/)
    .transform(Number);
  return {
    reader: z.union([z.number(), fromText]).pipe(z.int().min(1).max(maximum)),
    schema: { type: "integer", minimum: 1, maximum, description },
  };
}

/** A code sent as a number has lost any leading zeros. */
export function digits(description: string): Argument<string> {
  const fromNumber = z
    .int()
    .min(0)
    .transform((code) => `${code}`.padStart(4, "0"));
  return { ...text(description), reader: z.union([text(description).reader, fromNumber]) };
}

export function flag(description: string): Argument<boolean> {
  return {
    reader: z.union([z.boolean(), z.string().trim().pipe(z.stringbool())]),
    schema: { type: "boolean", description },
  };
}

export const gameArgument = text("Always pass the last result's.");
export const part = whole("While more is true, repeat the call with this one higher.", 1000);
export const everyPart = flag("All parts at once, for a player who can read.");
export const languageTag = text("The player's language, as in ja.");
export const confirmed = flag("True only after the read-back, once the player has said yes.");

export const readBackId = text("With confirmed: the read_back that the player said yes to.");

export type Read<A extends Arguments> = { values: Values<A> } | { fault: "tooLong" | "badInput"; argument?: string };

export function readArguments<A extends Arguments>(declared: A, asSent: unknown): Read<A> {
  const sent = unwrapped(asSent);
  if (isMissing(sent)) return { values: {} };
  if (typeof sent !== "object" || Array.isArray(sent)) return { fault: "badInput" };
  const values: Record<string, unknown> = {};
  for (const [argument, { reader }] of Object.entries(declared)) {
    const value = (sent as Record<string, unknown>)[argument];
    if (isMissing(value)) continue;
    const read = reader.safeParse(value);
    const tooLong = typeof value === "string" && value.length > MOST_CHARACTERS;
    if (!read.success) return { fault: tooLong ? "tooLong" : "badInput", argument };
    values[argument] = read.data;
  }
  return { values: values as Values<A> };
}
