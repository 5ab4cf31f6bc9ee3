/** What a table case adds: rounds, decks, who is dealt which clue, the ballot, and the roles' sheets. */
import { type Path, type Report, suggest } from "./diagnostics.ts";
import type { Ids } from "./ids.ts";
import { compilePassages } from "./passages.ts";
import type { WrittenTable } from "./table-schema.ts";
import type { Case, Deal, Goal, Question, Sheet, TableFrame, TableTruth, Variant } from "./types.ts";

const EVERYONE = "everyone";
const FIRST_QUESTION = "culprit";
const MOST_PLAYERS = 12;
const USUAL_FEWEST = 3;
const TESTS = ["keep", "expose", "hold", "answer", "escape"] as const;

interface Compiling {
  written: WrittenTable;
  ids: Ids;
  report: Report;
}

/** Its place among those accepted, counted from 1. */
function placeOf({ report }: Compiling, noun: string, value: string, accepted: string[], path: Path): number {
  if (!accepted.includes(value))
    report("unknown-id", path, `There is no ${noun} called "${value}".`, suggest(value, accepted));
  return accepted.indexOf(value) + 1;
}

const roundOf = (table: Compiling, id: string | undefined, path: Path): number =>
  id === undefined ? 1 : placeOf(table, "round", id, Object.keys(table.written.rounds), path);

function dealOf(table: Compiling, id: string): Deal {
  const { clues, decks, roles } = table.written;
  const { round, to, spoken } = clues[id] as WrittenTable["clues"][string];
  const [first = ""] = to;
  const path = ["clues", id];
  const accepted = [...Object.keys(roles), ...(to.length === 1 ? [EVERYONE, ...Object.keys(decks)] : [])];
  for (const each of to)
    placeOf(table, Object.keys(decks).length > 0 && to.length === 1 ? "role or deck" : "role", each, accepted, [
      ...path,
      "to",
    ]);
  const dealt = roundOf(table, round, [...path, "round"]);
  if (Object.hasOwn(decks, first)) {
    const opens = Object.keys(table.written.rounds).indexOf(decks[first]?.round ?? "") + 1;
    return { round: Math.max(dealt, opens), deck: first };
  }
  if (!round) table.report("missing-key", path, `Nothing says when "${id}" is dealt.`, 'Add "round:".');
  if (first === EVERYONE) return { round: dealt };
  return to.length === 1 && spoken ? { round: dealt, to: first } : { round: dealt, holders: to };
}

function goalsOf(table: Compiling, role: string): Goal[] {
  const { written, ids, report } = table;
  return (written.roles[role]?.goals ?? []).map((goal, index) => {
    const path = ["roles", role, "goals", index];
    const [wish = "own", another] = TESTS.filter((test) => goal[test]);
    const clue = wish === "own" || wish === "escape" ? "" : (goal[wish] ?? "");
    if (another)
      report("bad-value", path, "A goal has one test.", `Give it "${wish}:" or "${another}:", and not both.`);
    else if (wish === "answer")
      placeOf(table, "question", clue, [...new Set([FIRST_QUESTION, ...Object.keys(written.ballot)])], [...path, wish]);
    else if (
      clue &&
      written.clues[ids.one(clue, ["clue"], [...path, wish])]?.to[0] === EVERYONE &&
      (wish === "hold" || written.clues[clue]?.needs.length === 0)
    )
      report("bad-value", [...path, wish], `Everyone is dealt "${clue}".`, "Name a clue that a role or a deck holds.");
    const round = goal.round && roundOf(table, goal.round, [...path, "round"]);
    return { text: goal.goal, wish, clue, points: goal.points, ...(round && { round }) };
  });
}

const furtherQuestions = ({ ballot }: WrittenTable): [string, WrittenTable["ballot"][string]][] =>
  Object.entries(ballot).filter(([id]) => id !== FIRST_QUESTION);

function ballotOf({ written, report }: Compiling): Question[] {
  const taken = new Set([...Object.keys(written.roles), "tie", "otherwise"]);
  return furtherQuestions(written).map(([id, { ask, options, guilty }]) => {
    if (guilty && options)
      report("bad-value", ["ballot", id, "guilty"], "Only a role can be guilty.", 'Remove "options:" or "guilty:".');
    for (const option of Object.keys(options ?? {})) {
      if (taken.has(option))
        report(
          "duplicate-id",
          ["ballot", id, "options", option],
          `"${option}" already means something else in a vote.`,
          "Rename this option.",
        );
      taken.add(option);
    }
    const listed = options && Object.entries(options).map(([option, label]) => ({ id: option, label }));
    return { id, ask, options: listed, ...(guilty && { guilty }) };
  });
}

function truthOf(table: Compiling, variant: string): TableTruth {
  const { written, report } = table;
  const { answers, endings } = written.variants[variant] as WrittenTable["variants"][string];
  const questions = furtherQuestions(written);
  const roles = Object.keys(written.roles);
  const path = ["variants", variant];
  for (const id of Object.keys(answers))
    placeOf(
      table,
      "question",
      id,
      questions.map(([each]) => each),
      [...path, "answers", id],
    );
  const isAskedFor = (id: string): boolean =>
    Object.values(written.roles).some(({ goals }) => goals.some(({ answer }) => answer === id));
  const right = questions.flatMap(([id, question]) => {
    const answer = answers[id] ?? question.answer;
    const at = answers[id] ? [...path, "answers", id] : ["ballot", id, "answer"];
    if (answer)
      placeOf(
        table,
        question.options ? "option" : "role",
        answer,
        question.options ? Object.keys(question.options) : roles,
        at,
      );
    else if (question.guilty || isAskedFor(id))
      report(
        "missing-key",
        ["ballot", id],
        `"${id}" has no right answer in variant ${variant}, and one is needed.`,
        'Add "answer:".',
      );
    return answer ? [[id, answer]] : [];
  });
  const outcomes = [...roles, "tie", "otherwise", ...questions.flatMap(([, { options = {} }]) => Object.keys(options))];
  const epilogues = Object.entries(endings).map(([outcome, told]) => {
    placeOf(table, "role or option", outcome, outcomes, [...path, "endings", outcome]);
    return [outcome, compilePassages(told)];
  });
  return {
    ...(right.length > 0 && { answers: Object.fromEntries(right) }),
    ...(epilogues.length > 0 && { endings: Object.fromEntries(epilogues) }),
  };
}

function sizesOf({ written, report }: Compiling): Pick<TableFrame["table"], "fewest" | "most"> {
  const roles = Object.values(written.roles);
  const played = roles.filter(({ voiced }) => !voiced);
  const needed = played.filter(({ optional }) => !optional).length;
  const hasOptional = needed < played.length;
  const fewest = written.fewest_players ?? Math.max(2, hasOptional ? needed : Math.min(USUAL_FEWEST, played.length));
  if (played.length > MOST_PLAYERS)
    report("bad-value", ["roles"], `A table seats ${MOST_PLAYERS} players.`, 'Mark the other roles "voiced: true".');
  if (fewest > played.length)
    report(
      "bad-value",
      ["fewest_players"],
      `${fewest} players cannot share ${played.length} roles.`,
      "Lower it, or write more roles.",
    );
  else if (hasOptional && fewest < needed)
    report(
      "bad-value",
      ["fewest_players"],
      `${needed} roles are not optional.`,
      "Raise it, or mark more roles optional.",
    );
  return { fewest, ...(played.length < roles.length && { most: played.length }) };
}

export function withTable(story: Case, written: WrittenTable, ids: Ids, report: Report): Case {
  const table = { written, ids, report };
  const roles = Object.entries(written.roles).map(([id, role]) => {
    if (role.sheet.length === 0 && !role.voiced)
      report("missing-key", ["roles", id], `"${id}" has no sheet for its player to read.`, 'Add "sheet:".');
    const acts = Object.entries(role.acts).map(([round, text]) => ({
      round: roundOf(table, round, ["roles", id, "acts", round]),
      text,
    }));
    return { id, ...role, acts: acts.toSorted((a, b) => a.round - b.round), goals: goalsOf(table, id) };
  });
  const sheetsIn = ({ id: variant, answer }: Variant): Record<string, Sheet> =>
    Object.fromEntries(
      roles.map(({ id, sheet, if_innocent, goals, acts }) => {
        const truth = id === answer.culprit ? (written.variants[variant]?.if_guilty ?? []) : if_innocent;
        return [id, { text: [...sheet, ...truth], goals, ...(acts.length > 0 && { acts }) }];
      }),
    );
  const rounds = Object.entries(written.rounds).map(([id, { opening, private_talks, ...round }]) => ({
    ...{ id, ...round, talks: private_talks },
    opening: compilePassages(opening),
  }));
  const decks = Object.entries(written.decks).map(([id, { label, cost, round }]) => {
    if (id === EVERYONE || Object.hasOwn(written.roles, id))
      report("duplicate-id", ["decks", id], `A card dealt to "${id}" would not mean this deck.`, "Rename the deck.");
    return { id, label, cost, round: roundOf(table, round, ["decks", id, "round"]) };
  });
  const ballot = ballotOf(table);
  return {
    ...story,
    frame: {
      ...story.frame,
      kind: "table",
      table: {
        ...{
          ...sizesOf(table),
          rounds,
          ask: written.ballot[FIRST_QUESTION]?.ask,
          verdictPoints: written.verdict_points,
        },
        ...(decks.length > 0 && { decks }),
        ...(ballot.length > 0 && { ballot }),
        ...(new Set(story.variants.map(({ answer }) => answer.culprit)).size === 1 && { isFixed: true }),
      },
      leads: story.frame.leads.map((lead) => ({ ...lead, deal: dealOf(table, lead.id) })),
    },
    variants: story.variants.map((variant) => ({
      ...variant,
      sheets: sheetsIn(variant),
      ...truthOf(table, variant.id),
    })),
  };
}
