/** A night reduced to what the proof needs: what is known, and which pairs are paid for. */

import type { ClueRules } from "../format/clue-rules.ts";
import { clueRulesOf } from "../format/clue-rules.ts";
import { actionKey, isDue, type Known, knownFrom, leadsOf, learn, seal, waysInto } from "../format/rules.ts";
import type { Action, Case, Clue, Lead, Sealed, Variant } from "../format/types.ts";

/** The most clues the checker will look at for one case. It is a count, so the verdict is the same anywhere. */
export const WORK_BOUND = 100_000_000;

export class TooComplex extends Error {}

export interface VariantModel {
  variant: Variant;
  sealed: Sealed;
  clues: ReadonlyMap<string, Clue>;
}

export interface State {
  known: Known;
  paid: readonly Action[];
  /** The versions opened by the step that led here. */
  heard: readonly string[];
}

export class Model {
  readonly story: Case;
  readonly rules: ClueRules;
  readonly worlds: VariantModel[];
  /** A free answer may share its question with a paid one. These can always be had for nothing. */
  readonly #neverCharged: ReadonlySet<Lead>;
  #work = 0;

  constructor(story: Case) {
    this.story = story;
    this.rules = clueRulesOf(story.frame);
    const isFree = (action: Action): boolean =>
      leadsOf(story.frame, action).every((lead) => !this.rules.isCounted(action, lead));
    this.#neverCharged = new Set(
      story.frame.leads.filter(({ when, event }) => when.some(isFree) || event?.spent === 0),
    );
    this.worlds = story.variants.map((variant) => {
      const sealed = seal(story, variant);
      return { variant, sealed, clues: new Map(sealed.clues.map((clue) => [clue.id, clue])) };
    });
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > WORK_BOUND) throw new TooComplex();
  }

  /** All that can be learned without a question. */
  opening(world: VariantModel, leads: readonly Lead[] = this.story.frame.leads): State {
    return this.#settle(world, leads, knownFrom(this.story.frame, []), [], () => false);
  }

  /** All that someone who knew which questions to put, and when, might learn without paying. */
  cheapest(world: VariantModel): State {
    const { frame } = this.story;
    const isFreeNow = (lead: Lead, known: Known): boolean =>
      !!lead.free && waysInto(lead, known).some((way) => !this.rules.isCharged({ frame, known, paid: [] }, way));
    const findable = frame.things.filter((thing) => thing.findable).map(({ id }) => id);
    let state: State = { known: new Set([...knownFrom(frame, []), ...findable]), paid: [], heard: [] };
    for (let before = -1; before < state.heard.length; ) {
      before = state.heard.length;
      const { known } = state;
      const next = this.#settle(world, frame.leads, known, [], (lead) => isFreeNow(lead, known));
      state = { ...next, heard: [...state.heard, ...next.heard] };
    }
    return state;
  }

  /** All that can be learned with no limit on questions. */
  everything(world: VariantModel, leads: readonly Lead[] = this.story.frame.leads): Known {
    return this.#settle(world, leads, knownFrom(this.story.frame, []), [], () => true).known;
  }

  /** Spends a question, then takes every free step that it unlocks. */
  after(world: VariantModel, state: State, question: Action, leads: readonly Lead[] = this.story.frame.leads): State {
    const paid = [...state.paid, question];
    const paidFor = new Set(paid.flatMap((action) => leadsOf(this.story.frame, action)));
    return this.#settle(world, leads, state.known, paid, (lead) => paidFor.has(lead));
  }

  /** The questions that would open one of these clues now. */
  questions(state: State, leads: readonly Lead[] = this.story.frame.leads): Action[] {
    this.spend(leads.length);
    const ways = leads.flatMap((lead) => waysInto(lead, state.known));
    return [...new Map(ways.map((action) => [actionKey(action), action])).values()];
  }

  #settle(
    world: VariantModel,
    leads: readonly Lead[],
    from: Known,
    paid: Action[],
    isPaid: (lead: Lead) => boolean,
  ): State {
    const known = new Set(from);
    const heard: string[] = [];
    this.spend(known.size + leads.length);
    const affordable = leads.filter((lead) => !known.has(lead.id) && (isPaid(lead) || this.#neverCharged.has(lead)));
    for (let before = -1; before < heard.length; ) {
      before = heard.length;
      this.spend(affordable.length);
      for (const lead of affordable) {
        const clue = world.clues.get(lead.id);
        if (!clue || (waysInto(lead, known).length === 0 && !isDue(lead, known, Number.POSITIVE_INFINITY))) continue;
        learn(known, clue);
        heard.push(clue.version);
      }
    }
    return { known, paid, heard };
  }
}

/** Groups worlds by what a player would hear in them. */
export function split(
  worlds: readonly VariantModel[],
  step: (world: VariantModel) => State,
): { worlds: VariantModel[]; state: State }[] {
  const groups = new Map<string, { worlds: VariantModel[]; state: State }>();
  for (const world of worlds) {
    const state = step(world);
    const key = state.heard.join();
    const group = groups.get(key) ?? { worlds: [], state };
    group.worlds.push(world);
    groups.set(key, group);
  }
  return [...groups.values()];
}
