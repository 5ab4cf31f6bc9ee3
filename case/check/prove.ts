/** The seven fairness properties, in order. Each stage assumes that the ones before it found no error. */

import type { Report } from "../format/diagnostics.ts";
import type { Case } from "../format/types.ts";
import { checkComplete } from "./complete.ts";
import { checkForgiving, checkNotTrivial, randomProofRate } from "./difficulty.ts";
import type { Length } from "./length.ts";
import { longestNight } from "./length.ts";
import { Model, TooComplex, WORK_BOUND } from "./model.ts";
import { checkPrices } from "./prices.ts";
import { proveRoom } from "./room.ts";
import { checkShowdown } from "./showdown.ts";
import { checkSound, checkUnique } from "./sound.ts";
import { honestStrategy, type Plan, readerStrategy } from "./strategy.ts";
import { proveTable } from "./table.ts";
import { checkTells } from "./tells.ts";

export interface Proof {
  par: number;
  /** These two are for mysteries. */
  readerPar?: number;
  randomProofRate?: number;
  plan: Plan;
  length: Length;
}

/** How far past the budget to look, so that the author can be told what par is. */
const OVERRUN = 3;

function proveWithin(model: Model, report: Report, failed: () => boolean): Proof | undefined {
  const { story, worlds } = model;
  const reach = new Map(worlds.map((world) => [world.variant.id, model.everything(world)]));
  checkComplete(story, reach, report);
  if (failed()) return undefined;
  if (story.frame.kind === "room") {
    const route = proveRoom(model, reach, report);
    return route && { ...route, length: longestNight(model) };
  }
  checkPrices(story, report);
  checkSound(story, reach, report);
  checkUnique(story, reach, report);
  checkShowdown(model, report);
  if (failed()) return undefined;

  const budget = story.frame.questions;
  const honest = honestStrategy(model, budget + OVERRUN);
  if (!honest || honest.par > budget) {
    const needed = honest?.par ?? `more than ${budget + OVERRUN}`;
    const message = `A player who does not know the variant may need ${needed} questions, and has ${budget}.`;
    report("over-budget", ["questions"], message, "Allow more questions, or let one answer settle more.");
    return undefined;
  }
  const rate = randomProofRate(model);
  checkForgiving(model, honest.par, report);
  checkNotTrivial(model, rate, report);
  checkTells(model, report);
  return {
    ...honest,
    readerPar: readerStrategy(model, honest.par)?.par ?? honest.par,
    randomProofRate: rate,
    length: longestNight(model),
  };
}

export function prove(story: Case, report: Report, failed: () => boolean): Proof | undefined {
  try {
    if (story.frame.kind === "table") return void proveTable(new Model(story), report, failed);
    return proveWithin(new Model(story), report, failed);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    const message = `Proving this case would take more than ${WORK_BOUND / 1e6} million steps, the checker's bound.`;
    report("too-complex", ["deductions"], message, "Let fewer clues feed deductions, or shorten the proof.");
    return undefined;
  }
}
