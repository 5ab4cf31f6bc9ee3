/** The keys that more than one kind of case has. */
import { z } from "zod";
import { accept } from "./accept.ts";
import { byId, called, filled, flag, id, list, passages, pronoun, span, text, whole } from "./fields.ts";
import { isLanguageTag } from "./language-tags.ts";

const FORMAT = 1;

export const effects = {
  finds: list(id).default([]).describe("Things, topics, people and places that this brings to light."),
  lie: list(text).default([]).describe("true, or the variants in which these words are a lie."),
  breaks: list(id).default([]).describe("The lies that this exposes."),
  backs: list(id).default([]).describe("The claims that this bears out."),
  time: span.optional().describe("When it speaks of, for the timeline."),
  where: byId(text).optional().describe("By person: where it puts them at that time, for the page's chart."),
};

export const variantsOf = <T extends z.ZodType>(variant: T) =>
  z.record(z.string(), variant).refine((variants) => {
    const { length } = Object.keys(variants);
    return length >= 1 && length <= 100;
  }, "should have 1 to 100 entries");

const brief = text.pipe(z.string().max(80, "is over 80 characters"));

export const common = {
  format: z.literal([FORMAT, `${FORMAT}`], `should be ${FORMAT}; a higher format needs a newer Sealed Case`),
  id: z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, "should be lower-case letters, digits and hyphens"),
  title: text,
  called,
  blurb: text.describe("One sentence for the shelf."),
  colour: z
    .string()
    .regex(/^#?[0-9a-fA-F]{6}$/, 'should be six hex digits in quotes, as in "#b3261e"')
    .optional()
    .describe("Tints the page."),
  featured: flag.default(false).describe("Played when a player names no case."),
  minutes: whole(1, 600).describe("About how long a night takes."),
  ending_for: z.enum(["everyone", "winners"], "should be everyone or winners").default("everyone"),
  language: z
    .string()
    .refine(isLanguageTag, 'should be a language\'s tag, as in "ja" or "pt-BR"')
    .optional()
    .describe("The language that it is written in. Default: en."),
  access: z
    .enum(["free", "code"], "should be free or code")
    .default("free")
    .describe("With code, it takes an unlock code."),
  shop_url: z
    .url({ protocol: /^https?$/, error: "should be an http or https address" })
    .max(300)
    .optional()
    .describe("Where to buy it."),
  author: brief.optional(),
  version: brief.optional(),
  content_warnings: list(brief).optional().describe("Shown on the shelf."),
  briefing: passages,
  accept,
};

export const victim = z.strictObject({ name: text, pronoun, called });
export const person = {
  name: text,
  short: text.optional().describe("Default: the last word of the name."),
  role: text,
  pronoun,
  called,
};

export const deductions = z
  .array(
    z.strictObject({
      from: filled(text).describe("Clues or versions. 'a or b' accepts either."),
      rules_out: list(id).default([]),
      proves: list(id).default([]).describe("Rules out the others of its kind."),
      because: text,
    }),
  )
  .max(1000, "should have at most 1000 entries");
