/** What an author may write. */
import { z } from "zod";
import {
  byId,
  called,
  clock,
  filled,
  flag,
  id,
  inView,
  list,
  named,
  needs,
  note,
  passages,
  pronoun,
  say,
  span,
  spot,
  text,
  whole,
} from "./fields.ts";
import { type Answer, type CaseKind, KINDS } from "./types.ts";

const FORMAT = 1;

const effects = {
  finds: list(id).default([]).describe("Things, topics, people and places that this brings to light."),
  lie: list(text).default([]).describe("true, or the variants in which these words are a lie."),
  breaks: list(id).default([]).describe("The lies that this exposes."),
  backs: list(id).default([]).describe("The claims that this bears out."),
  time: span.optional().describe("When it speaks of, for the timeline."),
  where: byId(text).optional().describe("By person: where it puts them at that time, for the page's chart."),
};

const clue = z.strictObject({
  when: filled(text).describe(
    "search PLACE, examine THING, ask SUSPECT about X, show X to SUSPECT, take THING, use THING on THING, or event.",
  ),
  needs,
  by: id.optional().describe("For an event: whose testimony it is."),
  after_spending: whole(1, 100)
    .optional()
    .describe("For an event: it waits for this many questions, or a room's actions."),
  say: say.optional(),
  note: note.optional(),
  versions: byId(z.strictObject({ in: filled(text), say, note, ...effects }), 1)
    .optional()
    .describe("In place of say and note, when the words differ between variants."),
  ...effects,
  gives: list(id).default([]).describe("In a room: things that go into the inventory."),
  free: flag.default(false).describe("An answer that is only colour, and costs no question."),
  aloud: list(text).default([]).describe("What a player who has worked it out might say to the speaker's face."),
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
};

const askable = {
  ...named,
  anyone_says: text.optional().describe("What any suspect says of it who has no words of their own."),
};

const knownAtFirst = flag.default(true).describe("false if a clue has to find it first.");

const remark = z.union([z.strictObject({ after: needs, say }), text], { error: "should be text, or after and say" });

const searchable = {
  ...common,
  lost_ending: passages.optional().describe("Told before the truth, on a night that was not won."),
  places: byId(
    z.strictObject({
      ...askable,
      in_view: knownAtFirst,
      locked: text.optional().describe("The reply to a search until a clue's needs are met."),
    }),
    1,
    10,
  ),
  things: byId(
    z.strictObject({
      ...askable,
      in_view: inView,
      at: id.optional().describe("The place to search."),
      minor: flag.default(false).describe("Its search says all that matters, so no look at it is suggested."),
      findable: flag.default(false).describe("A player who names it before it has been found finds it."),
    }),
  ),
  spots: byId(spot).default({}).describe("By place or thing: where it is in the scene's picture."),
  clues: byId(clue, 1),
  attempts: byId(z.strictObject({ called, say }), 0, 200)
    .default({})
    .describe("Things that a player might try and no clue answers, with the story's reply."),
  hints: z
    .array(
      z.strictObject({
        toward: text.describe("A clue. 'a or b' accepts either."),
        needs,
        nudge: text.optional(),
        pointer: text.optional(),
      }),
    )
    .default([]),
};

const victim = z.strictObject({ name: text, pronoun, called });
const person = {
  name: text,
  short: text.optional().describe("Default: the last word of the name."),
  role: text,
  pronoun,
  called,
};

const deductions = z
  .array(
    z.strictObject({
      from: filled(text).describe("Clues or versions. 'a or b' accepts either."),
      rules_out: list(id).default([]),
      proves: list(id).default([]).describe("Rules out the others of its kind."),
      because: text,
    }),
  )
  .max(1000, "should have at most 1000 entries");

const speaker = {
  ...person,
  in_view: knownAtFirst,
  shrugs: filled(text).describe("What they say when nothing is written for a question."),
  manner: text.optional().describe("How they talk, for the assistant."),
  background: text.optional().describe("What anyone could learn about them, for the assistant."),
};

const objection = z.strictObject({
  in: filled(text).describe("The variants in which the accused says this."),
  say: text.describe("The objection, in one sentence."),
  met_by: filled(id).describe("Clues or versions. Any one of them answers it."),
  reply: text.describe("What they say when it has been answered."),
});

const mystery = z.strictObject({
  ...searchable,
  kind: z.literal("mystery", "should be mystery, room or table").default("mystery"),
  questions: whole(1, 20).describe("The budget: at least par plus two."),
  accusations: whole(1, 5).default(2),
  victim,
  suspects: byId(
    z.strictObject({
      ...speaker,
      if_accused: text.optional().describe("What they say to any accusation of them that fails."),
    }),
    2,
    8,
  ),
  witnesses: byId(z.strictObject(speaker), 0, 8)
    .default({})
    .describe("People who can be questioned and cannot be accused."),
  hints_lead: flag.default(false).describe("The hints are the whole path, looks included."),
  timeline_starts: clock.optional().describe("When the story's day begins. Default: 06:00."),
  objections: byId(objection).default({}).describe("The showdown, in order."),
  answers: byId(byId(filled(remark)), 0, 16)
    .default({})
    .describe("By suspect, then by stock question or topic: free words that go in no notebook."),
  chat: byId(
    z.array(z.strictObject({ asked: filled(text), after: needs, say })).max(300, "should have at most 300 entries"),
    0,
    17,
  )
    .default({})
    .describe("By suspect, or anyone: free replies to particular questions."),
  topics: byId(z.strictObject({ ...askable, in_view: inView })).default({}),
  methods: byId(z.strictObject(named), 1, 5),
  motives: byId(z.strictObject(named), 1, 5),
  deductions,
  variants: variantsOf(z.strictObject({ culprit: id, method: id, motive: id, ending: passages })),
});

const room = z.strictObject({
  ...searchable,
  kind: z.literal("room"),
  failures: z
    .strictObject({ take: filled(text), use: filled(text), not_held: filled(text), code: filled(text) })
    .describe("Replies to attempts that no clue answers, one sentence each."),
  variants: variantsOf(z.strictObject({ ending: passages })),
});

const paragraphs = filled(text);
const lying = { lie: effects.lie, breaks: effects.breaks };

const role = z.strictObject({
  ...person,
  intro: text.describe("What everyone knows of this role, in one sentence."),
  sheet: paragraphs.describe("What only this role's player reads, guilty or not."),
  if_innocent: paragraphs.describe("Added to the sheet unless this role is the culprit."),
  goals: z
    .array(
      z.strictObject({
        goal: text,
        keep: id.optional().describe("Met if this clue never reaches the table."),
        expose: id.optional().describe("Met if this clue reaches the table."),
      }),
    )
    .max(3, "should have at most 3 entries")
    .default([]),
});

const table = z.strictObject({
  ...common,
  kind: z.literal("table"),
  fewest_players: whole(3, 7).default(3),
  victim,
  roles: byId(role, 3, 7).describe("Players take these in order, and the script voices the rest."),
  rounds: byId(z.strictObject({ title: text, opening: passages }), 1, 9),
  clues: byId(
    z.strictObject({
      round: id,
      to: id.describe("A role, or everyone."),
      label: text.describe("What the clue is called. It must fit every version."),
      called,
      say: say.optional(),
      note: note.optional(),
      versions: byId(z.strictObject({ in: filled(text), say, note, ...lying }), 1).optional(),
      ...lying,
    }),
    1,
    200,
  ),
  deductions,
  variants: variantsOf(
    z.strictObject({ culprit: id, if_guilty: paragraphs.describe("Added to the culprit's sheet."), ending: passages }),
  ),
});

type Mystery = z.output<typeof mystery>;
type Table = z.output<typeof table>;

/** A room is compiled as a mystery with nobody in it, and a table case as one with nothing to search. */
export type Draft = Omit<Mystery, "kind" | "victim" | "variants"> &
  Partial<Pick<Mystery, "victim"> & Pick<z.output<typeof room>, "failures">> & {
    kind: CaseKind;
    variants: Record<string, Partial<Answer> & { ending: z.output<typeof passages> }>;
    table?: Table;
  };

const NOBODY = {
  questions: 0,
  accusations: 0,
  suspects: {},
  witnesses: {},
  objections: {},
  hints_lead: false,
  answers: {},
  chat: {},
  topics: {},
  methods: {},
  motives: {},
  deductions: [],
};

function mapValues<T, U>(entries: Record<string, T>, change: (entry: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, change(entry)]));
}

function draftOfTable(written: Table): Draft {
  return {
    ...{ ...NOBODY, ...written, places: {}, things: {}, spots: {}, attempts: {}, hints: [], table: written },
    suspects: mapValues(written.roles, ({ sheet, if_innocent, goals, ...known }) => ({
      ...known,
      in_view: true,
      shrugs: [],
    })),
    clues: mapValues(written.clues, ({ versions, ...dealt }) => ({
      ...{ ...dealt, when: [], needs: [], finds: [], gives: [], backs: [], free: false, aloud: [] },
      versions: versions && mapValues(versions, (version) => ({ ...version, finds: [], backs: [] })),
    })),
  };
}

/** The kind that a case's `kind` key asks for. */
export const kindOf = (written: unknown): CaseKind => KINDS.find((kind) => kind === written) ?? "mystery";

export function schemaFor(kind: CaseKind): z.ZodType<Draft> {
  if (kind === "table") return table.transform(draftOfTable);
  return kind === "room" ? room.transform((draft) => ({ ...NOBODY, ...draft })) : mystery;
}

/** A case is spread over files, so no one file has to hold every section, or say what kind it belongs to. */
export function caseJsonSchema(kinds: readonly CaseKind[] = KINDS): object {
  const file = z.union(kinds.map((kind) => (({ mystery, room, table })[kind] as z.ZodObject).partial()));
  return { ...z.toJSONSchema(file, { io: "input", target: "draft-7" }), title: "A Sealed Case file" };
}
