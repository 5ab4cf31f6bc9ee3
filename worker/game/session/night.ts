/** A night as the rules need it: drawing one, and turning it into a row and back. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { oncePer } from "../../../case/format/once.ts";
import { editionsOf, listingOf } from "../../../case/format/packing.ts";
import { cluesById, seal } from "../../../case/format/rules.ts";
import type { BaseFrame, BuiltCase, Clue, Sealed, Variant } from "../../../case/format/types.ts";

import type { PlayState } from "../decider.ts";
import type { Dependencies, SessionContext } from "../dependencies.ts";
import type { Kind } from "../kind.ts";
import { EMPTY_NOTEBOOK } from "../notebook.ts";
import type { Scene } from "../scene.ts";
import { visibleFrame } from "../visible-frame.ts";
import type { NightHeader, NightRow } from "./rows.ts";

export interface NightState extends NightHeader {
  kind: Kind;
  sealed: Sealed<BaseFrame>;
  state: PlayState;
}

type Story = BuiltCase<BaseFrame>;

const sealedVariants = new WeakMap<Variant, Sealed<BaseFrame>>();

/** The fields of a night that say which words it was drawn with. */
export function scriptOf(story: Story, variant: Variant): Pick<NightState, "sealed" | "revision" | "variant"> {
  const sealed = sealedVariants.get(variant) ?? seal(story, variant);
  sealedVariants.set(variant, sealed);
  return { sealed, revision: story.revision, variant: variant.id };
}

/** A script is most of what a session stores, and is seldom read, so it is kept as deflated JSON. */
export const packScript = oncePer((sealed: Sealed<BaseFrame>) => deflateSync(strToU8(JSON.stringify(sealed))));
const unpackScript = oncePer((packed: Uint8Array): Sealed<BaseFrame> => JSON.parse(strFromU8(inflateSync(packed))));

/** The case as it stands today, if it is still on the shelf. */
export const storyOf = ({ library }: Dependencies, caseId: string): Story | undefined =>
  library.find((story) => listingOf(story).id === caseId);

function kindOf({ kinds }: Dependencies, frame: BaseFrame): Kind {
  const kind = kinds.find(({ name }) => name === frame.kind);
  if (!kind) throw new Error("No kind is registered for this case");
  return kind;
}

export function drawNight(
  dependencies: Dependencies,
  story: Story,
  now: number,
  { tally, guard, requests }: Pick<NightHeader, "tally" | "guard" | "requests">,
): NightState {
  const kind = kindOf(dependencies, story.frame);
  const { variant, state } = kind.setUp(story, { ...EMPTY_NOTEBOOK, startedAt: now }, dependencies.random);
  return { ...scriptOf(story, variant), kind, state, movedAt: now, tally, guard, requests };
}

export function loadNight(context: SessionContext, caseId: string): NightState {
  const { store } = context;
  const {
    format: _,
    revision,
    variant,
    last,
    requests,
    movedAt,
    tally,
    guard,
    notebook,
    ...secrets
  } = store.get(`night:${caseId}`) as NightRow;
  const shelved = storyOf(context, caseId);
  const story = shelved && editionsOf(shelved).find((each) => each.revision === revision);
  const drawn = story?.variants.find(({ id }) => id === variant);
  const sealed =
    story && drawn ? scriptOf(story, drawn).sealed : unpackScript(store.get(`script:${caseId}`) as Uint8Array);
  const clues = notebook.clues.map((id) => cluesById(sealed.clues).get(id) as Clue);
  const state = { ...secrets, notebook: { ...notebook, clues } };
  return {
    revision,
    variant,
    last,
    requests,
    movedAt,
    tally,
    guard,
    kind: kindOf(context, sealed.frame),
    sealed,
    state,
  };
}

export function rowOf({ kind: _, sealed: __, state, ...header }: NightState): NightRow {
  return { ...header, ...state, notebook: { ...state.notebook, clues: state.notebook.clues.map(({ id }) => id) } };
}

/** All of a night that a reply may be built from. */
export function sceneOf({ kind, sealed, state }: NightState, { languages }: Dependencies): Scene {
  const language = languages.get(sealed.frame.language);
  const { fillIn } = kind;
  const { notebook } = state;
  const filled = fillIn && { ...notebook, clues: notebook.clues.map((clue) => fillIn(clue, state, language.lines)) };
  return { frame: visibleFrame({ frame: sealed.frame, notebook }), notebook: filled ?? notebook, kind, language };
}

export const joinCodeOf = ({ kind, state }: NightState): string | undefined => kind.phones?.joinCodeOf(state.notebook);
