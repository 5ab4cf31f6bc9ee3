/** What the desk is told: that a night has begun, how it ended, and at most once between, what was not understood. */

import { codeIn, JOIN_CODE_WORDS } from "../../base/codes.ts";
import { keepsCounts, keepsPhrases } from "../../base/settings.ts";
import type { SessionContext } from "../dependencies.ts";
import type { Report } from "../shop.ts";
import type { Changes, NightRow } from "./rows.ts";

const PHRASES_HELD = 10;
const MOST_LETTERS = 100;

type Notebook = NightRow["notebook"];

type Nights = Record<string, NightRow | undefined>;

const isUnderWay = (notebook: Notebook | undefined): boolean =>
  notebook !== undefined && notebook.moves > 0 && !notebook.outcome;

function reportEnd({ store, platform }: SessionContext, id: string, { outcome, hints, clues }: Notebook): void {
  const end: Report["end"] = {
    how: outcome?.result ?? "left",
    hints: Object.keys(hints).length,
    lastClue: clues.at(-1),
  };
  const unheard = store.get(`unheard:${id}`);
  platform.report({ case: id, end, phrases: unheard?.phrases });
  if (unheard) store.save({ [`unheard:${id}`]: undefined });
}

/** Call it with the rows as they were before these changes. An erased night is not reported. */
export function reportNights(context: SessionContext, before: Nights, changes: Changes): void {
  for (const key of Object.keys(before) as `night:${string}`[]) {
    const [id, was, is] = [key.slice("night:".length), before[key]?.notebook, changes[key]?.notebook];
    if (!is) continue;
    if (!isUnderWay(was) && (isUnderWay(is) || (is.outcome && !was?.outcome)))
      context.platform.report({ case: id, begun: true });
    if (is.outcome && !was?.outcome) reportEnd(context, id, is);
    else if (was && isUnderWay(was) && is.moves === 0) reportEnd(context, id, was);
  }
}

/** The nights that these changes touch, as they stand now. There are none if nothing is being counted. */
export function nightsBefore({ store, settings }: SessionContext, changes: Changes): Nights {
  const keys = keepsCounts(settings) ? Object.keys(changes).filter((key) => key.startsWith("night:")) : [];
  return Object.fromEntries(keys.map((key) => [key, store.get(key as `night:${string}`)]));
}

export function reportExpiry(context: SessionContext): void {
  const { store, settings } = context;
  for (const id of keepsCounts(settings) && !store.isTooNew ? (store.get("session")?.cases ?? []) : []) {
    const { notebook } = store.get(`night:${id}`) ?? {};
    if (notebook && isUnderWay(notebook)) reportEnd(context, id, notebook);
  }
}

/** Words that may hold somebody's code are never kept. */
export function noteUnheard({ store, settings, platform }: SessionContext, id: string, words: string): void {
  if (!keepsPhrases(settings) || codeIn(words, JOIN_CODE_WORDS)) return;
  const { phrases: held = [], wasSent } = store.get(`unheard:${id}`) ?? {};
  const phrases = [...new Set([...held, words.slice(0, MOST_LETTERS)])];
  if (phrases.length === held.length || phrases.length > PHRASES_HELD) return;
  const goesNow = phrases.length === PHRASES_HELD && !wasSent;
  const changes: Changes = {};
  changes[`unheard:${id}`] = goesNow ? { phrases: [], wasSent: true } : { phrases, wasSent };
  store.save(changes);
  if (goesNow) platform.report({ case: id, phrases });
}
