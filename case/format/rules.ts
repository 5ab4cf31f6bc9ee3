/** What the format means. The engine plays by these, and the checker proves with them. */
import { oncePer } from "./once.ts";
import { STOCK_QUESTIONS, stockTopic } from "./stock.ts";
import type { Action, BaseFrame, Case, Clue, Deduction, Lead, Needs, Part, Sealed, Variant } from "./types.ts";

export const ALIBI = "alibi";
export const VICTIM = "victim";

/** Ids of everything a player knows of: people, places, things, topics, clues and their versions. */
export type Known = ReadonlySet<string>;

function describe(action: Action): string {
  if (action.verb === "search") return `search ${action.place}`;
  if (action.verb === "examine") return `examine ${action.thing}`;
  if (action.verb === "take") return `take ${action.thing}`;
  if (action.verb === "use") return `use ${action.thing}${action.target ? ` on ${action.target}` : ""}`;
  return `ask ${action.suspect} about ${action.topic}`;
}

const actionKeys = new WeakMap<Action, string>();

/** Remembered, because the checker asks millions of times. */
export function actionKey(action: Action): string {
  let key = actionKeys.get(action);
  if (key === undefined) {
    key = describe(action);
    actionKeys.set(action, key);
  }
  return key;
}

export function subjectOf(action: Action): string {
  if (action.verb === "search") return action.place;
  return action.verb === "put" ? action.topic : action.thing;
}

export const held = (thing: string): string => `held ${thing}`;

/** What must be known, or in hand, before an action can work. */
export function requirementsOf(action: Action): string[] {
  if (action.verb !== "use") return [subjectOf(action)];
  return [action.inHand ? held(action.thing) : action.thing, action.target ?? action.thing];
}

export const DIGITS = ["{digit1}", "{digit2}", "{digit3}", "{digit4}"];

export function speakerOf(lead: Lead): string | undefined {
  const [first] = lead.when;
  return first?.verb === "put" ? first.suspect : lead.deal?.to;
}

export function isMet(needs: Needs, known: Known): boolean {
  return needs.every((group) => group.some((id) => known.has(id)));
}

const knownAtFirst = oncePer((frame: BaseFrame) => {
  const inView = [...frame.things, ...frame.topics].filter((entry) => entry.inView);
  return new Set([
    ALIBI,
    VICTIM,
    ...STOCK_QUESTIONS.map(stockTopic),
    ...[...frame.suspects, ...frame.places, ...inView].map((entry) => entry.id),
  ]);
});

export function knownFrom(frame: BaseFrame, clues: readonly Clue[]): Set<string> {
  const known = new Set(knownAtFirst(frame));
  for (const clue of clues) learn(known, clue);
  return known;
}

export function learn(known: Set<string>, clue: Clue): void {
  known.add(clue.id).add(clue.version);
  for (const id of clue.finds) known.add(id);
  for (const id of clue.gives) known.add(held(id));
}

const leadsByAction = oncePer(({ leads }: BaseFrame) => {
  const index = new Map<string, Lead[]>();
  // A first look is told before a closer one, whichever file each is in.
  for (const lead of leads.toSorted((a, b) => Math.sign(a.needs.length) - Math.sign(b.needs.length))) {
    for (const key of lead.when.map(actionKey)) index.set(key, [...(index.get(key) ?? []), lead]);
  }
  return index;
});

export function leadsOf(frame: BaseFrame, action: Action): Lead[] {
  return leadsByAction(frame).get(actionKey(action)) ?? [];
}

/** The actions that would open this clue now. */
export function waysInto(lead: Lead, known: Known): Action[] {
  if (known.has(lead.id) || !isMet(lead.needs, known)) return [];
  return lead.when.filter((action) =>
    action.verb === "use" ? requirementsOf(action).every((id) => known.has(id)) : known.has(subjectOf(action)),
  );
}

export function optionsOf(frame: BaseFrame, part: Part): { id: string; label: string }[] {
  if (part === "culprit") return frame.suspects.map(({ id, name }) => ({ id, label: name }));
  return (part === "method" ? frame.methods : frame.motives).map(({ id, label }) => ({ id, label }));
}

export function ruledOut(deductions: readonly Deduction[], known: Known): Set<string> {
  return new Set(deductions.filter(({ from }) => isMet(from, known)).flatMap(({ rulesOut }) => rulesOut));
}

/** A proof leaves one suspect, one method and one motive. */
export function isProved(frame: BaseFrame, deductions: readonly Deduction[], known: Known): boolean {
  const out = ruledOut(deductions, known);
  return [frame.suspects, frame.methods, frame.motives].every(
    (options) => options.filter(({ id }) => !out.has(id)).length === 1,
  );
}

/** The roles that a table of this many players takes. The script voices the rest. */
export function seatedRoles({ suspects }: BaseFrame, players: number): string[] {
  return suspects.slice(0, players).map(({ id }) => id);
}

/** Takes one variant's words out of a case. */
export function seal<F extends BaseFrame>(story: Case<F>, variant: Variant): Sealed<F> {
  const versions = story.versions.filter((version) => version.in.includes(variant.id));
  const clues = versions.map(({ id, version, say, note, finds, breaks, gives }) => ({
    id,
    version,
    say,
    note,
    finds,
    breaks,
    gives,
  }));
  const everything = knownFrom(story.frame, clues);
  const deductions = story.deductions.filter(({ from }) => isMet(from, everything));
  const sealed = { frame: story.frame, answer: variant.answer, ending: variant.ending, clues, deductions };
  if (!variant.sheets) return sealed;
  const lies = versions.filter(({ lieIn }) => lieIn.includes(variant.id)).map(({ id }) => id);
  return { ...sealed, table: { sheets: variant.sheets, lies } };
}

export const cluesById = oncePer((clues: Clue[]) => new Map(clues.map((clue) => [clue.id, clue])));
