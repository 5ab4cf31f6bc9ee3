/** What the author of a table case may write. */
import { z } from "zod";
import { byId, called, filled, flag, id, needs, note, passages, say, text, whole } from "./fields.ts";
import { common, deductions, effects, person, variantsOf, victim } from "./schema-parts.ts";

const paragraphs = filled(text);
const lying = { lie: effects.lie, breaks: effects.breaks };

const goal = z.strictObject({
  goal: text,
  points: whole(0, 100).optional().describe("Default: 1."),
  round: id.optional().describe("The round with which it appears. Default: the first."),
  keep: id.optional().describe("Met if this card never reaches the table."),
  expose: id.optional().describe("Met if this card reaches the table."),
  hold: id.optional().describe("Met if this player has this card at the end."),
  answer: id.optional().describe("Met if this player answers this question of the ballot rightly."),
  escape: flag.optional().describe("Met if this player is not convicted."),
});

const role = z.strictObject({
  ...person,
  intro: text.describe("What everyone knows of this role, in one sentence."),
  optional: flag.default(false).describe("It is played only when there are enough players."),
  voiced: flag.default(false).describe("Nobody plays it: the script speaks for it, and it can be voted for."),
  sheet: paragraphs.default([]).describe("What only this role's player reads, guilty or not."),
  acts: byId(paragraphs).default({}).describe("By round: more of the sheet, which opens with that round."),
  if_innocent: paragraphs.default([]).describe("Added to the sheet unless this role is the culprit."),
  goals: z.array(goal).max(8, "should have at most 8 entries").default([]),
});

const round = z.strictObject({
  title: text,
  opening: passages,
  minutes: whole(1, 240).optional().describe("Shown as a timer, which the host can extend."),
  tokens: whole(0, 20).optional().describe("Given to each player, to search the decks with."),
  private_talks: whole(0, 20).optional().describe("How many talks in pairs each player may have."),
});

const deck = z.strictObject({
  label: text.describe('What is searched, as in "the study".'),
  cost: whole(0, 20).default(1).describe("Tokens for one card."),
  round: id.optional().describe("The round with which it opens. Default: the first."),
});

const card = z.strictObject({
  round: id.optional().describe("When it is dealt. A deck's card needs none."),
  to: filled(id).describe("A role, several roles, a deck, or everyone."),
  needs: needs.describe("Cards that its holder must have seen first. 'a or b' accepts either."),
  spoken: flag.default(true).describe("false for a thing that one role holds, and not that role's own words."),
  label: text.describe("What the clue is called. It must fit every version."),
  called,
  say: say.optional(),
  note: note.optional(),
  versions: byId(z.strictObject({ in: filled(text), say, note, ...lying }), 1).optional(),
  ...lying,
});

const question = z.strictObject({
  ask: text,
  options: byId(text, 2, 12).optional().describe("By id. Default: the roles."),
  answer: id.optional().describe("The right one, unless a variant gives another. A matter of opinion has none."),
  guilty: flag.default(false).describe("The role that answers it is a culprit too."),
});

export const table = z.strictObject({
  ...common,
  kind: z.literal("table"),
  fewest_players: whole(2, 12).optional().describe("Default: the roles that are not optional, or else three."),
  verdict_points: whole(0, 100)
    .optional()
    .describe("For naming the culprit, or as the culprit going free. Default: 3."),
  victim,
  roles: byId(role, 2, 16),
  rounds: byId(round, 1, 9),
  decks: byId(deck, 0, 16).default({}),
  clues: byId(card, 1, 400),
  ballot: byId(question, 0, 6)
    .default({})
    .describe("More questions for the vote. One called culprit rewords the first."),
  deductions: deductions.default([]),
  variants: variantsOf(
    z.strictObject({
      culprit: id,
      if_guilty: paragraphs.default([]).describe("Added to the culprit's sheet."),
      answers: byId(id).default({}).describe("By question of the ballot."),
      ending: passages,
      endings: byId(passages)
        .default({})
        .describe("What follows the ending: by the role convicted, tie, otherwise, or an option that won."),
    }),
  ),
});

export type WrittenTable = z.output<typeof table>;

/** A table of any size plays the first roles of this list. */
export function inSeatingOrder(roles: WrittenTable["roles"]): [string, WrittenTable["roles"][string]][] {
  const rank = ({ optional, voiced }: WrittenTable["roles"][string]): number => (voiced ? 2 : Number(optional));
  return Object.entries(roles).toSorted(([, a], [, b]) => rank(a) - rank(b));
}
