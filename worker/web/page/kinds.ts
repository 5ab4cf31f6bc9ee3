import type { ShelfCase } from "../../game/page-contract.ts";
import { mysteryPage } from "../mystery/page.tsx";
import { roomPage } from "../room/page.tsx";
import { pageLanguage, pageWords } from "../shared/words.ts";
import { tablePage } from "../table/hosting.tsx";
import type { KindPage } from "./kind-page.ts";
import { READING_TOOLS } from "./kind-page.ts";
import { NightPage } from "./night.tsx";

/** By a case's `kind`. */
const PAGES: Record<string, KindPage> = { mystery: mysteryPage, room: roomPage, table: tablePage };

/** A kind with no page of its own still gets its briefing, its notebook and its ending. */
const PLAIN: KindPage = {
  get label() {
    return pageWords("kind.other");
  },
  Night: NightPage,
  agentTools: () => READING_TOOLS,
};

export const pageFor = (kind: string): KindPage => PAGES[kind] ?? PLAIN;

/** Those in the page's language first, and a publisher's own. Then by kind, in the order above, and then the shortest first, since that is the one to begin with. */
export function inShelfOrder(cases: readonly ShelfCase[]): ShelfCase[] {
  const kinds = [...Object.keys(PAGES), ...cases.map(({ kind }) => kind)];
  return cases.toSorted(
    (a, b) =>
      Number(b.language === pageLanguage()) - Number(a.language === pageLanguage()) ||
      Number(!!a.isBuiltIn) - Number(!!b.isBuiltIn) ||
      kinds.indexOf(a.kind) - kinds.indexOf(b.kind) ||
      a.minutes - b.minutes,
  );
}
