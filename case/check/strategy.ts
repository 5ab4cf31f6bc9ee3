/** Par: the fewest questions with which one strategy, choosing from the notebook alone, wins every variant. */
import { actionKey, isMet, type Known, leadsOf, ruledOut } from "../format/rules.ts";
import type { Action, Lead, Needs } from "../format/types.ts";
import { type Model, type State, split, type VariantModel } from "./model.ts";
import { prerequisitesOf } from "./prerequisites.ts";

/** Ask the question, take every free step, then follow the branch whose versions were heard. */
export interface Plan {
  question?: Action;
  branches: { heard: readonly string[]; plan: Plan }[];
}

export interface Strategy {
  par: number;
  plan: Plan;
}

interface Goal {
  leads: Lead[];
  isReached(worlds: readonly VariantModel[], state: State): boolean;
  /** The clues worth a question next. */
  worthAsking(worlds: readonly VariantModel[], state: State): Lead[];
}

/** Iterative deepening over what the player knows and which variants still fit it. */
function search(model: Model, goal: Goal, limit: number): Strategy | undefined {
  const { leads } = goal;
  const relevant = new Set(leads);
  const failedWith = new Map<string, number>();
  const solvedWith = new Map<string, { questions: number; plan: Plan }>();

  const shutBehind = (question: Action, known: Known): string =>
    leadsOf(model.story.frame, question)
      .filter((lead) => relevant.has(lead) && !known.has(lead.id))
      .map(({ id }) => id)
      .join();

  // Routes to the same clue are one position, unless a paid pair still has something to give.
  const positionOf = (worlds: readonly VariantModel[], { known, paid }: State): string => {
    const owed = paid.filter((question) => shutBehind(question, known)).map(actionKey);
    model.spend(2 * leads.length);
    return `${worlds.map(({ variant }) => variant.id)}|${leads.map(({ id }) => +known.has(id)).join("")}|${owed.sort()}`;
  };

  // Pairs that lead to the same clues are one choice.
  const distinctQuestions = (worlds: readonly VariantModel[], state: State): Iterable<Action> => {
    const questions = model.questions(state, goal.worthAsking(worlds, state));
    return new Map(questions.map((question) => [shutBehind(question, state.known), question])).values();
  };

  const follow = (groups: ReturnType<typeof split>, questions: number): Plan["branches"] | undefined => {
    const branches: Plan["branches"] = [];
    for (const { worlds, state } of groups) {
      const plan = solve(worlds, state, questions);
      if (!plan) return undefined;
      branches.push({ heard: state.heard, plan });
    }
    return branches;
  };

  const solve = (worlds: readonly VariantModel[], state: State, questions: number): Plan | undefined => {
    if (goal.isReached(worlds, state)) return { branches: [] };
    if (questions === 0) return undefined;
    const position = positionOf(worlds, state);
    if ((failedWith.get(position) ?? 0) >= questions) return undefined;
    const solved = solvedWith.get(position);
    if (solved && solved.questions <= questions) return solved.plan;

    // What cannot be done knowing the variant cannot be done blind, and is far quicker to refute.
    if (worlds.length === 1 || worlds.every((world) => solve([world], state, questions))) {
      for (const question of distinctQuestions(worlds, state)) {
        const groups = split(worlds, (world) => model.after(world, state, question, leads));
        const branches = follow(groups, questions - 1);
        if (!branches) continue;
        solvedWith.set(position, { questions, plan: { question, branches } });
        return { question, branches };
      }
    }
    failedWith.set(position, questions);
    return undefined;
  };

  const openings = split(model.worlds, (world) => model.opening(world, leads));
  for (let par = 0; par <= limit; par++) {
    const branches = follow(openings, par);
    if (branches) return { par, plan: { branches } };
  }
  return undefined;
}

/** The honest detective must prove the answer, and asks only what feeds a deduction. */
export function honestStrategy(model: Model, limit: number): Strategy | undefined {
  const { frame, deductions } = model.story;
  const feeding = prerequisitesOf(model.story);
  const leads = feeding(deductions.flatMap(({ from }) => from.flat()));
  const options = [...frame.suspects, ...frame.methods, ...frame.motives].map(({ id }) => id);

  const wrongOptions = new Map(
    model.worlds.map((world) => {
      const against = (id: string): string[] =>
        world.sealed.deductions.flatMap(({ from, rulesOut }) => (rulesOut.includes(id) ? from.flat() : []));
      const wrong = options.filter((id) => !Object.values(world.variant.answer).includes(id));
      return [world, wrong.map((id) => ({ id, leads: feeding(against(id)) }))];
    }),
  );
  const stillOpen = (world: VariantModel, { known }: State): { leads: Lead[] }[] => {
    model.spend(2 * world.sealed.deductions.length);
    const out = ruledOut(world.sealed.deductions, known);
    return wrongOptions.get(world)?.filter(({ id }) => !out.has(id)) ?? [];
  };

  const goal: Goal = {
    leads,
    isReached: (worlds, state) => worlds.every((world) => stillOpen(world, state).length === 0),
    worthAsking(worlds, state) {
      if (worlds.length > 1) return leads;
      // Order does not matter in one variant, so work on the wrong answer with the fewest ways to exclude it.
      const ways = stillOpen(worlds[0] as VariantModel, state).map((open) =>
        open.leads.filter(({ id }) => !state.known.has(id)),
      );
      return ways.reduce((fewest, each) => (each.length < fewest.length ? each : fewest));
    },
  };
  return search(model, goal, limit);
}

/** Someone who has read the files needs only to recognise the answer. */
export function readerStrategy(model: Model, limit: number): Strategy | undefined {
  const varying = model.story.versions.filter((version) => version.in.length < model.worlds.length);
  const leads = prerequisitesOf(model.story)(varying.map(({ id }) => id));
  const answersIn = (worlds: readonly VariantModel[]): number =>
    new Set(worlds.map(({ variant }) => Object.values(variant.answer).join())).size;
  return search(model, { leads, isReached: (worlds) => answersIn(worlds) === 1, worthAsking: () => leads }, limit);
}

/** The fewest counted actions after which one of each list of versions has been heard, in any variant. */
export function routeTo(model: Model, wanted: Needs, limit: number): Strategy | undefined {
  const leads = prerequisitesOf(model.story)(wanted.flat());
  return search(model, { leads, isReached: (_, { known }) => isMet(wanted, known), worthAsking: () => leads }, limit);
}
