/** A night as the rules need it, and as it is stored. The row names its clues, so that a move writes a small one. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { oncePer } from "../../case/format/once.ts";
import type { BuiltCase, Sealed } from "../../case/format/types.ts";
import { recall } from "../engine/decide.ts";
import type { Notebook } from "../engine/notebook.ts";
import { sealedOf } from "./draw.ts";
import type { NightRow, Store } from "./store.ts";

export interface Night extends Omit<NightRow, "notebook"> {
  sealed: Sealed;
  notebook: Notebook;
}

/** A script is most of what a session stores, and is seldom read, so it is kept as deflated JSON. */
export const packScript = oncePer((sealed: Sealed) => deflateSync(strToU8(JSON.stringify(sealed))));
const unpackScript = oncePer((packed: Uint8Array): Sealed => JSON.parse(strFromU8(inflateSync(packed))));

/** `story` is the case as it stands today, if it still does. */
export function loadNight(store: Store, caseId: string, story: BuiltCase | undefined): Night {
  const row = store.get(`night:${caseId}`) as NightRow;
  const variant = story?.revision === row.revision && story.variants.find(({ id }) => id === row.variant);
  const sealed = variant ? sealedOf(story, variant) : unpackScript(store.get(`script:${caseId}`) as Uint8Array);
  return { ...row, sealed, notebook: { ...row.notebook, clues: recall(sealed, row.keypad, row.notebook.clues) } };
}

export function rowOf({ sealed: _, notebook, ...row }: Night): NightRow {
  return { ...row, notebook: { ...notebook, clues: notebook.clues.map(({ id }) => id) } };
}
