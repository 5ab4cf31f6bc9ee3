/** The kinds of value in a case. Every YAML value arrives as text, so `no` and `02:40` stay as typed. */

import { z } from "zod";
import type { Spot } from "./types.ts";

const tidy = (value: string): string => value.normalize("NFC").replace(/\s+/g, " ").trim();

/** Editors type `1996` and `true` as a number and a boolean, so the JSON Schema must allow those too. */
const scalar = z.union([z.string(), z.number(), z.boolean()], { error: "should be text" });

export const text = scalar
  .transform((value) => tidy(String(value)))
  .pipe(z.string().min(1, "is empty").max(5000, "is over 5,000 characters"));

/** Takes the place of a text or an id that is at fault, while the rest is checked. */
export const STAND_IN = "not_yet_written";

const ID = /^[a-z][a-z0-9_]{0,39}$/;
export const id = z.string().regex(ID, "should be an id: lower-case letters, digits and _, starting with a letter");

export const whole = (min: number, max: number) => {
  const error = `should be a whole number from ${min} to ${max}`;
  return z
    .union([z.number(), z.string().regex(/^\d+$/, error)], { error })
    .transform(Number)
    .pipe(z.int(error).min(min, error).max(max, error));
};

export const flag = z.union([z.boolean(), z.stringbool()], { error: "should be true or false" });

export const list = <T extends z.ZodType>(item: T) =>
  z
    .union([z.array(item), item], { error: "should be one value or a list of them" })
    .transform((value) => (Array.isArray(value) ? value : [value]) as z.output<T>[]);

export const filled = <T extends z.ZodType>(item: T) => list(item).refine((items) => items.length > 0, "is empty");

export const byId = <T extends z.ZodType>(entry: T, min = 0, max = 2000) =>
  z.record(id, entry).refine((entries) => {
    const { length } = Object.keys(entries);
    return length >= min && length <= max;
  }, `should have ${min} to ${max} entries`);

export const called = list(text).default([]).describe("Other words a player might use for this.");
export const needs = list(text)
  .default([])
  .describe("Ids that must be in the notebook first. 'a or b' accepts either.");
export const say = text.describe("The exact words, at most 75.");
export const note = text.describe("The substance, in one sentence.");
export const pronoun = z.enum(["he", "she", "they"], "should be he, she or they");
export const passages = filled(
  z.union([z.strictObject({ say, note }), text], { error: "should be text, or say and note" }),
);

export const named = { label: text.describe("What the game calls it, as it would stand in a sentence."), called };
export const inView = flag.default(false).describe("Known from the start.");

const CLOCK = "(?:[01]?\\d|2[0-3]):[0-5]\\d";
const minutesOf = (clock: string): number => 60 * Number.parseInt(clock, 10) + Number(clock.slice(-2));

export const clock = z
  .string()
  .regex(new RegExp(`^${CLOCK}$`), 'should be a time on the 24-hour clock, as in "18:00"')
  .transform(minutesOf);

export const span = z
  .string()
  .regex(
    new RegExp(`^${CLOCK}(?: to ${CLOCK})?$`),
    'should be a time on the 24-hour clock, as in "23:30" or "23:30 to 01:00"',
  )
  .transform((written): [number, number] => {
    const [from = 0, to = from] = written.split(" to ").map(minutesOf);
    return [from, to];
  });

const PERCENT = "(?:100|\\d{1,2}(?:\\.\\d+)?)";

/** A point in a picture: hundredths of its width from the left, and of its height from the top. */
export const spot = text
  .pipe(z.string().regex(new RegExp(`^${PERCENT},? ${PERCENT}$`), 'should be two numbers from 0 to 100, as in "32 61"'))
  .transform((written) => written.split(" ").map(Number.parseFloat) as Spot);
