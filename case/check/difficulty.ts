/** Properties 5 and 6: a case forgives a wrong turn, and does not fall to luck. */

import { cluesOpenedBy } from "../format/clue-rules.ts";
import type { Report } from "../format/diagnostics.ts";
import { actionKey, isProved, type Known, knownFrom, learn } from "../format/rules.ts";
import type { Action, Clue } from "../format/types.ts";
import { seededPicker } from "../seeded.ts";
import type { Model, VariantModel } from "./model.ts";
import { variantNames } from "./phrasing.ts";

const RANDOM_NIGHTS = 1200;
const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

interface Followed {
  known: Known;
  steps: { action: Action; opened: Clue[] }[];
}

/** A night of doing only what the strongest hint says. The Worker plays by the same rules. */
export function followHints(model: Model, { sealed: { frame }, clues }: VariantModel): Followed {
  const progress = { frame, known: knownFrom(frame, []), paid: [] as string[] };
  const steps: Followed["steps"] = [];
  for (;;) {
    model.spend(2 * frame.leads.length + steps.length);
    const { action } = model.rules.nextStep(progress) ?? {};
    if (!action) return { known: progress.known, steps };
    if (model.rules.isCharged(progress, action)) progress.paid.push(actionKey(action));
    const opened = cluesOpenedBy(model.rules, progress, action, clues);
    for (const clue of opened) learn(progress.known, clue);
    steps.push({ action, opened });
  }
}

export function checkForgiving(model: Model, par: number, report: Report): void {
  const { questions } = model.story.frame;
  if (questions < par + 2) {
    const message = `Par is ${par}, so ${questions} questions leave less than two to spare.`;
    report("tight-budget", ["questions"], message, `Allow ${par + 2} questions, or shorten the proof.`);
  }
  const stranded = model.worlds
    .filter((world) => !isProved(model.story.frame, world.sealed.deductions, followHints(model, world).known))
    .map(({ variant }) => variant.id);
  if (stranded.length > 0) {
    const message = `Following only the hints gathers no proof in ${variantNames(stranded)}.`;
    report("hints-fall-short", ["hints"], message, "Hint toward each clue that the proof needs, those first.");
  }
}

/** Takes every free step, then spends the budget evenly among the questions that have a new answer. */
export function randomProofRate(model: Model): number {
  const { frame } = model.story;
  // A fixed seed: the figure must not change between runs.
  const pick = seededPicker(20260);
  const tables = [...Map.groupBy(model.worlds, ({ variant }) => variant.answer.culprit).values()];
  const openings = new Map(model.worlds.map((world) => [world, model.opening(world)]));
  let proofs = 0;
  for (let night = 0; night < RANDOM_NIGHTS; night++) {
    const world = pick(tables[night % tables.length] ?? []) as VariantModel;
    let state = openings.get(world) ?? model.opening(world);
    for (let asked = 0; asked < frame.questions; asked++) {
      const question = pick(model.questions(state));
      if (question) state = model.after(world, state, question);
    }
    if (isProved(frame, world.sealed.deductions, state.known)) proofs++;
  }
  return Math.round((proofs / RANDOM_NIGHTS) * 1000) / 1000;
}

export function checkNotTrivial(model: Model, proofRate: number, report: Report): void {
  const { suspects, methods, motives, accusations } = model.story.frame;
  if (proofRate >= 0.25) {
    const message = `Random questions gather a proof in ${percent(proofRate)} of nights; a fair case stays under 25%.`;
    report("easy-by-luck", ["questions"], message, "Answer more questions that lead nowhere, or lengthen the proof.");
  }
  const grid = suspects.length * methods.length * motives.length;
  if (accusations / grid >= 0.1) {
    const message = `With ${grid} possible accusations, guessing wins ${percent(Math.min(1, accusations / grid))} of nights; a fair case stays under 10%.`;
    report("easy-to-guess", ["methods"], message, "Add a method or a motive, or allow fewer accusations.");
  }
}
