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
  say,
  spot,
  text,
  whole,
} from "./fields.ts";
import { common, deductions, effects, person, variantsOf, victim } from "./schema-parts.ts";
import type { WrittenTable } from "./table-schema.ts";
import { inSeatingOrder, table } from "./table-schema.ts";
import { type Answer, type CaseKind, KINDS } from "./types.ts";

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

export const chat = byId(
  z.array(z.strictObject({ asked: filled(text), after: needs, say })).max(300, "should have at most 300 entries"),
  0,
  17,
);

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
  chat: chat.default({}).describe("By suspect, or anyone: free replies to particular questions."),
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

type Mystery = z.output<typeof mystery>;

/** A room is compiled as a mystery with nobody in it, and a table case as one with nothing to search. */
export type Draft = Omit<Mystery, "kind" | "victim" | "variants"> &
  Partial<Pick<Mystery, "victim"> & Pick<z.output<typeof room>, "failures">> & {
    kind: CaseKind;
    variants: Record<string, Partial<Answer> & { ending: z.output<typeof passages> }>;
    table?: WrittenTable;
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

function draftOfTable(written: WrittenTable): Draft {
  return {
    ...{ ...NOBODY, ...written, places: {}, things: {}, spots: {}, attempts: {}, hints: [], table: written },
    suspects: Object.fromEntries(
      inSeatingOrder(written.roles).map(([id, { name, short, role, pronoun, called, intro }]) => [
        id,
        { name, ...(short && { short }), role, pronoun, called, intro, in_view: true, shrugs: [] },
      ]),
    ),
    clues: mapValues(written.clues, ({ versions, ...dealt }) => ({
      ...{ ...dealt, when: [], finds: [], gives: [], backs: [], free: false, aloud: [] },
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
