/** What this browser keeps of a night beside the server's notebook: where the player is, their marks, and small talk. */

import { computed, signal } from "@preact/signals";
import type { Answer } from "../../../case/format/types.ts";
import type { Entry } from "../../game/entries.ts";
import type { PageState } from "../../game/page-contract.ts";
import type { View } from "../../game/view.ts";
import { nameIn } from "../shared/games.ts";
import { keep, keptJson } from "../shared/kept.ts";
import { store } from "./store.ts";

/** Words of a suspect's that went in no notebook. */
export interface Remark {
  by: string;
  /** It came before the entry with this number. */
  before: number;
  asked?: string;
  topic?: string;
  say: string;
}

/** What stands under the scene's picture. */
export interface Reading {
  heading: string;
  texts: string[];
  picture?: string;
}

export interface Journal {
  startedAt: number;
  tab: string;
  person?: string;
  place?: string;
  reading?: Reading;
  remarks: Remark[];
  /** By an entry's number: the player's words that got it. */
  asked: Record<number, string>;
  marks: Record<string, "likely" | "ruled out" | undefined>;
  charge: Partial<Answer>;
  /** The ids of the things, the latest finds first. */
  found: string[];
  /** How many entries have been shown, and how many of those have had their moment. */
  known: number;
  seen: number;
  /** The reply that an event cut short. */
  interrupted?: { before: number; say: string };
  isBriefed: boolean;
  /** The number of moves at the last verdict that was shown. */
  verdictSeen?: number;
  hasSeenOutcome?: boolean;
  hasLeftShowdown?: boolean;
  isEndingOpen?: boolean;
}

function blank({ startedAt, view: { notebook, moves, outcome, things } }: PageState): Journal {
  const [known, isBriefed] = [notebook.length, moves > 0];
  return {
    ...{ startedAt, tab: "scene", remarks: [], asked: {}, marks: {}, charge: {}, found: things.map(({ id }) => id) },
    ...{ known, seen: known, isBriefed, hasSeenOutcome: outcome !== undefined },
  };
}

const written = signal<Journal>();
let keptAs = "";

/** Read it only while a night is open. */
export const journal = computed(() => written.value as Journal);

export function jot(changes: Partial<Journal>): void {
  written.value = { ...journal.peek(), ...changes };
  keep(keptAs, JSON.stringify(written.peek()));
}

/** With nobody to interrupt, an event that has no picture is told under the scene like anything else. */
export const isDramatic = ({ event, breaks, picture }: Entry, { suspects }: View): boolean =>
  breaks.length > 0 || (event === true && (suspects.length > 0 || picture !== undefined));

export function readingOf(entries: readonly Entry[]): Reading {
  const picture = entries.findLast((entry) => entry.picture)?.picture;
  return { heading: entries[0]?.subject ?? "", texts: entries.map(({ say }) => say), picture };
}

/** Where to look, to see these entries. */
export function turningTo(entries: readonly Entry[], view: View): Partial<Journal> {
  const { places, things } = view;
  const told = entries.filter((entry) => !entry.event || !isDramatic(entry, view));
  const [first] = told;
  if (!first) return {};
  if (first.by) return { tab: "people", person: first.by };
  const at = things.find(({ id }) => id === first.lookedAt)?.at ?? first.lookedAt;
  return {
    tab: "scene",
    reading: readingOf(told),
    place: places.length > 1 ? places.find(({ id }) => id === at)?.id : undefined,
  };
}

/** A move may be made anywhere, so the page turns to what is new in the notebook, whoever put it there. */
function catchUp(state: PageState | undefined): void {
  if (!state) return;
  const { view } = state;
  const name = nameIn(state.game, `night:${view.case}`);
  if (name !== keptAs || written.peek()?.startedAt !== state.startedAt || view.notebook.length < journal.peek().known) {
    const saved = keptJson<Journal>(name);
    const isThisNight = saved?.startedAt === state.startedAt && saved.known <= view.notebook.length;
    keptAs = name;
    written.value = isThisNight ? saved : { ...blank(state), ...turningTo(view.told, view) };
  }
  const { known, found } = journal.peek();
  const news = view.notebook.slice(known);
  if (news.length === 0) return;
  // A moment that is still up when the next move comes has had its time.
  const seen = news.some((entry) => isDramatic(entry, view)) ? known : view.notebook.length;
  jot({
    found: [...new Set([...view.things.map(({ id }) => id).filter((id) => !found.includes(id)), ...found])],
    known: view.notebook.length,
    seen,
    isBriefed: true,
    ...turningTo(view.told, view),
  });
}

store.state.subscribe(catchUp);
