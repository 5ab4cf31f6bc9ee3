/** What the format means. The engine plays by these, and the checker proves with them. */

import { oncePer } from "./once.ts";
import { STOCK_QUESTIONS, stockTopic } from "./stock.ts";
import type {
  Action,
  BaseFrame,
  Case,
  Chat,
  Clue,
  Deduction,
  Lead,
  Needs,
  Part,
  Sealed,
  Suspect,
  Variant,
} from "./types.ts";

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
  return first?.verb === "put" ? first.suspect : (lead.deal?.to ?? lead.event?.by);
}

/** Everyone who can be questioned. */
export const peopleOf = ({ suspects, witnesses = [] }: BaseFrame): Suspect[] => [...suspects, ...witnesses];

/** Someone's own particular replies, then those that anyone would give. */
export const chatOf = (frame: BaseFrame, { chat = [] }: Partial<Suspect> = {}): Chat[] => [
  ...chat,
  ...(frame.chat ?? []),
];

/** Whether the story would start this event now, with this many actions charged. */
export const isDue = ({ id, event, needs }: Lead, known: Known, spent: number): boolean =>
  event !== undefined && !known.has(id) && spent >= event.spent && isMet(needs, known);

/** The first look at a minor thing, which nothing suggests. */
export const isMinor = ({ things }: BaseFrame, { when, needs }: Lead): boolean =>
  needs.length === 0 &&
  when.some((action) => action.verb === "examine") &&
  when.every((action) => action.verb === "examine" && things.some(({ id, minor }) => minor && id === action.thing));

export function isMet(needs: Needs, known: Known): boolean {
  return needs.every((group) => group.some((id) => known.has(id)));
}

const knownAtFirst = oncePer((frame: BaseFrame) => {
  const present = [...peopleOf(frame), ...frame.places].filter(({ hidden }) => !hidden);
  const inView = [...frame.things, ...frame.topics].filter((entry) => entry.inView);
  return new Set([
    ALIBI,
    VICTIM,
    ...STOCK_QUESTIONS.map(stockTopic),
    ...[...present, ...inView].map((entry) => entry.id),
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
    action.verb === "use"
      ? requirementsOf(action).every((id) => known.has(id))
      : known.has(subjectOf(action)) && (action.verb !== "put" || known.has(action.suspect)),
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

/** Takes one variant's words out of a case. */
export function seal<F extends BaseFrame>(story: Case<F>, variant: Variant): Sealed<F> {
  const versions = story.versions.filter((version) => version.in.includes(variant.id));
  const clues = versions.map(({ in: _, lieIn: __, ...clue }) => clue);
  const everything = knownFrom(story.frame, clues);
  const deductions = story.deductions.filter(({ from }) => isMet(from, everything));
  const objections = story.objections?.filter((each) => each.in.includes(variant.id)).map(({ in: _, ...each }) => each);
  const sealed = {
    frame: story.frame,
    answer: variant.answer,
    ending: variant.ending,
    clues,
    deductions,
    ...(objections && { objections }),
  };
  const { sheets, answers, endings } = variant;
  if (!sheets) return sealed;
  const lies = versions.filter(({ lieIn }) => lieIn.includes(variant.id)).map(({ id }) => id);
  return { ...sealed, table: { sheets, lies, ...(answers && { answers }), ...(endings && { endings }) } };
}

export const cluesById = oncePer((clues: Clue[]) => new Map(clues.map((clue) => [clue.id, clue])));

/** The deductions the player had, then those they missed, leaving out any that adds nothing. */
export function reasoning(
  deductions: readonly Deduction[],
  known: Known,
  cleared: string[] = [],
): { had: string[]; missed: string[] } {
  const adding = (list: readonly Deduction[], out: Set<string>): string[] =>
    list.flatMap(({ rulesOut, because }) => {
      const before = out.size;
      for (const id of rulesOut) out.add(id);
      return out.size > before ? because : [];
    });
  const held = deductions.filter(({ from }) => isMet(from, known));
  return {
    had: adding(held, new Set(cleared)),
    missed: adding(deductions, new Set([...cleared, ...ruledOut(held, known)])),
  };
}
