/** What an author may write. Every YAML value arrives as text, so `no` and `02:40` stay as typed. */
import { z } from "zod";
import type { Answer } from "./types.ts";

export const FORMAT = 1;

const tidy = (value: string): string => value.normalize("NFC").replace(/\s+/g, " ").trim();

/** Editors type `1996` and `true` as a number and a boolean, so the JSON Schema must allow those too. */
const scalar = z.union([z.string(), z.number(), z.boolean()], { error: "should be text" });

const text = scalar
  .transform((value) => tidy(String(value)))
  .pipe(z.string().min(1, "is empty").max(5000, "is over 5,000 characters"));

const ID = /^[a-z][a-z0-9_]{0,39}$/;
const id = z.string().regex(ID, "should be an id: lower-case letters, digits and _, starting with a letter");

const whole = (min: number, max: number) => {
  const error = `should be a whole number from ${min} to ${max}`;
  return z
    .union([z.number(), z.string().regex(/^\d+$/, error)], { error })
    .transform(Number)
    .pipe(z.int(error).min(min, error).max(max, error));
};

const flag = z.union([z.boolean(), z.stringbool()], { error: "should be true or false" });

const list = <T extends z.ZodType>(item: T) =>
  z
    .union([z.array(item), item], { error: "should be one value or a list of them" })
    .transform((value) => (Array.isArray(value) ? value : [value]) as z.output<T>[]);

const filled = <T extends z.ZodType>(item: T) => list(item).refine((items) => items.length > 0, "is empty");

const byId = <T extends z.ZodType>(entry: T, min = 0, max = 2000) =>
  z.record(id, entry).refine((entries) => {
    const { length } = Object.keys(entries);
    return length >= min && length <= max;
  }, `should have ${min} to ${max} entries`);

const called = list(text).default([]).describe("Other words a player might use for this.");
const needs = list(text).default([]).describe("Ids that must be in the notebook first. 'a or b' accepts either.");
const say = text.describe("The exact words, at most 75.");
const note = text.describe("The substance, in one sentence.");
const pronoun = z.enum(["he", "she", "they"], "should be he, she or they");
const passages = filled(z.union([z.strictObject({ say, note }), text], { error: "should be text, or say and note" }));

const named = { label: text.describe("What the game calls it, as it would stand in a sentence."), called };
const inView = flag.default(false).describe("Known from the start.");

const effects = {
  finds: list(id).default([]).describe("Things and topics that this brings to light."),
  lie: list(text).default([]).describe("true, or the variants in which these words are a lie."),
  breaks: list(id).default([]).describe("The lies that this exposes."),
};

const clue = z.strictObject({
  when: filled(text).describe(
    "search PLACE, examine THING, ask SUSPECT about X, show X to SUSPECT, take THING or use THING on THING.",
  ),
  needs,
  say: say.optional(),
  note: note.optional(),
  versions: byId(z.strictObject({ in: filled(text), say, note, ...effects }), 1)
    .optional()
    .describe("In place of say and note, when the words differ between variants."),
  ...effects,
  gives: list(id).default([]).describe("In a room: things that go into the inventory."),
  too_soon: text.optional().describe("What the suspect says while the needs are unmet."),
  too_late: z
    .union([z.strictObject({ after: needs, say, note: note.optional() }), text], {
      error: "should be text, or after, say and note",
    })
    .optional()
    .describe("Words for when this lie has been broken, or the ids under after are known."),
  label: text.optional().describe("What players call this statement."),
  called,
});

const variantsOf = <T extends z.ZodType>(variant: T) =>
  z.record(z.string(), variant).refine((variants) => {
    const { length } = Object.keys(variants);
    return length >= 1 && length <= 100;
  }, "should have 1 to 100 entries");

const common = {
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
  briefing: passages,
  places: byId(z.strictObject(named), 1, 5),
  things: byId(z.strictObject({ ...named, in_view: inView, at: id.optional().describe("The place to search.") })),
  clues: byId(clue, 1),
  hints: z
    .array(
      z.strictObject({ toward: text.describe("A clue. 'a or b' accepts either."), needs, nudge: text, pointer: text }),
    )
    .default([]),
};

const mystery = z.strictObject({
  ...common,
  kind: z.literal("mystery", "should be mystery or room").default("mystery"),
  questions: whole(1, 20).describe("The budget: at least par plus two."),
  accusations: whole(1, 5).default(2),
  victim: z.strictObject({ name: text, pronoun, called }),
  suspects: byId(
    z.strictObject({
      name: text,
      short: text.optional().describe("Default: the last word of the name."),
      role: text,
      pronoun,
      called,
      shrugs: filled(text).describe("What they say when nothing is written for a question."),
    }),
    2,
    5,
  ),
  topics: byId(z.strictObject({ ...named, in_view: inView })).default({}),
  methods: byId(z.strictObject(named), 1, 5),
  motives: byId(z.strictObject(named), 1, 5),
  deductions: z
    .array(
      z.strictObject({
        from: filled(text).describe("Clues or versions. 'a or b' accepts either."),
        rules_out: list(id).default([]),
        proves: list(id).default([]).describe("Rules out the others of its kind."),
        because: text,
      }),
    )
    .max(1000, "should have at most 1000 entries"),
  variants: variantsOf(z.strictObject({ culprit: id, method: id, motive: id, ending: passages })),
});

const room = z.strictObject({
  ...common,
  kind: z.literal("room"),
  failures: z
    .strictObject({ take: filled(text), use: filled(text), not_held: filled(text), code: filled(text) })
    .describe("Replies to attempts that no clue answers, one sentence each."),
  variants: variantsOf(z.strictObject({ ending: passages })),
});

/** A room is compiled as a mystery that has nobody in it. */
export type Draft = Omit<z.output<typeof mystery>, "kind" | "victim" | "variants"> & {
  kind: "mystery" | "room";
  victim?: z.output<typeof mystery>["victim"];
  failures?: z.output<typeof room>["failures"];
  variants: Record<string, Partial<Answer> & { ending: z.output<typeof passages> }>;
};

const NOBODY = { questions: 0, accusations: 0, suspects: {}, topics: {}, methods: {}, motives: {}, deductions: [] };

export function schemaFor(kind: unknown): z.ZodType<Draft> {
  return kind === "room" ? room.transform((draft) => ({ ...NOBODY, ...draft })) : mystery;
}

/** A case is spread over files, so no one file has to hold every section, or say what kind it belongs to. */
export function caseJsonSchema(kinds: readonly Draft["kind"][] = ["mystery", "room"]): object {
  const file = z.union(kinds.map((kind) => (kind === "room" ? room : mystery).partial()));
  return { ...z.toJSONSchema(file, { io: "input", target: "draft-7" }), title: "A Sealed Case file" };
}
