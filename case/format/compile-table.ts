/** What a table case adds: rounds, who is dealt which clue, and the roles' sheets. */
import { type Report, suggest } from "./diagnostics.ts";
import type { Ids } from "./ids.ts";
import { compilePassages } from "./passages.ts";
import type { Draft } from "./schema.ts";
import type { Case, Goal, Lead, Sheet, Variant } from "./types.ts";

type Written = NonNullable<Draft["table"]>;

const EVERYONE = "everyone";

function dealOf(id: string, { clues, rounds, roles }: Written, report: Report): Lead["deal"] {
  const { round = "", to = "" } = clues[id] ?? {};
  const indexIn = (key: string, noun: string, value: string, accepted: string[]): number => {
    if (!accepted.includes(value))
      report("unknown-id", ["clues", id, key], `There is no ${noun} called "${value}".`, suggest(value, accepted));
    return accepted.indexOf(value);
  };
  return {
    round: indexIn("round", "round", round, Object.keys(rounds)) + 1,
    to: indexIn("to", "role", to, [EVERYONE, ...Object.keys(roles)]) > 0 ? to : undefined,
  };
}

function goalsOf(role: string, { roles, clues }: Written, ids: Ids, report: Report): Goal[] {
  return (roles[role]?.goals ?? []).map(({ goal, keep, expose }, index) => {
    const path = ["roles", role, "goals", index];
    const [wish, clue = ""] = keep ? (["keep", keep] as const) : (["expose", expose] as const);
    if (!keep === !expose) {
      report("bad-value", path, "A goal has one test.", 'Give it either "keep:" or "expose:", with a clue.');
    } else if (clues[ids.one(clue, ["clue"], [...path, wish])]?.to === EVERYONE) {
      report("bad-value", [...path, wish], `Everyone is dealt "${clue}".`, "Name a clue that one role holds.");
    }
    return { text: goal, wish, clue };
  });
}

export function withTable(story: Case, written: Written, ids: Ids, report: Report): Case {
  const roles = Object.entries(written.roles);
  if (written.fewest_players > roles.length) {
    const message = `${written.fewest_players} players cannot share ${roles.length} roles.`;
    report("bad-value", ["fewest_players"], message, "Lower it, or write more roles.");
  }
  const goals = roles.map(([id]) => goalsOf(id, written, ids, report));
  const sheetsIn = ({ id, answer }: Variant): Record<string, Sheet> =>
    Object.fromEntries(
      roles.map(([role, { sheet, if_innocent }], at) => {
        const truth = role === answer.culprit ? (written.variants[id]?.if_guilty ?? []) : if_innocent;
        return [role, { text: [...sheet, ...truth], goals: goals[at] ?? [] }];
      }),
    );
  const rounds = Object.entries(written.rounds).map(([id, { title, opening }]) => ({
    id,
    title,
    opening: compilePassages(opening),
  }));
  return {
    ...story,
    frame: {
      ...story.frame,
      kind: "table",
      table: { fewest: written.fewest_players, rounds },
      leads: story.frame.leads.map((lead) => ({ ...lead, deal: dealOf(lead.id, written, report) })),
    },
    variants: story.variants.map((variant) => ({ ...variant, sheets: sheetsIn(variant) })),
  };
}
