/** Long replies come a part at a time, or whole for a host with a screen. */

import { quoteIn } from "../base/tool-result.ts";
import type { Language } from "../language/language.ts";
import type { Choice, Reply } from "./results.ts";
import { MOST_CHOICES, refuse } from "./results.ts";

/** In place of a part's number: all of them at once. */
export const WHOLE = 0;

export const isFirstPart = (part: number): boolean => part <= 1;

const QUOTES = ["said", "description", "briefing", "ending"] as const;
type Told = Reply & Partial<Record<(typeof QUOTES)[number], string>>;

/** `more` says whether another part follows, and `at` counts from 1. A narration leaves that cue to `paged`. */
type Telling<T, R> = (page: T, more: boolean, at: number) => R;

function narrationOf<T>(pages: readonly T[], at: number, tell: Telling<T, Told>): string {
  const page = pages[at - 1] as T;
  const told = tell(page, at < pages.length, at);
  return told.narration ?? quoteIn(told) ?? tell(page, false, at).speech;
}

/** The quotes are joined and the lists gathered. `speech` stays short, so it is the first part's. */
function allOf<T, R extends Told>({ lines }: Language, pages: readonly T[], tell: Telling<T, R>): R {
  const parts = pages.map((page, index) => tell(page, false, index + 1));
  const whole: Record<string, unknown> = Object.assign({}, ...parts.toReversed());
  for (const [key, value] of Object.entries(whole)) {
    const values = parts.flatMap((part) => part[key as keyof R] ?? []);
    if (QUOTES.some((quote) => quote === key)) whole[key] = lines.clues.inARow(values as string[]);
    else if (Array.isArray(value) && new Set(parts.map((part) => JSON.stringify(part[key as keyof R]))).size > 1)
      whole[key] = values;
  }
  const narration = lines.clues.inARow(pages.map((_, index) => narrationOf(pages, index + 1, tell)));
  const choices = (whole.choices as Choice[] | undefined)?.slice(0, MOST_CHOICES);
  return { ...(whole as R), narration, choices, more: false };
}

/** One part of something long, or a refusal past its end. */
export function paged<T, R extends Told>(
  language: Language,
  pages: readonly T[],
  part: number,
  tell: Telling<T, R>,
  firstCue: string = language.lines.clues.THERE_IS_MORE,
): R | Reply {
  const { lines } = language;
  if (part === WHOLE) return allOf(language, pages, tell);
  const page = pages[part - 1];
  if (page === undefined) return refuse("not_allowed", lines.refusals.noMore);
  const more = part < pages.length;
  const told = tell(page, more, part);
  const narration = narrationOf(pages, part, tell);
  if (!more) return { ...told, narration, more };
  const goOn: Choice = { label: lines.labels.SAY.goOn, arguments: { part: part + 1 }, amends: true };
  const cued = lines.clues.inARow([narration, part === 1 ? firstCue : lines.clues.THERE_IS_MORE]);
  return { ...told, narration: cued, more, choices: [goOn, ...(told.choices ?? [])].slice(0, MOST_CHOICES) };
}

/** A list as it is spoken: five at a time. */
export const inFives = <T>(items: readonly T[]): T[][] =>
  items.flatMap((_, at) => (at % MOST_CHOICES === 0 ? [items.slice(at, at + MOST_CHOICES)] : []));
