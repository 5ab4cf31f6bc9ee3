import { mysteryPage } from "../mystery/page.tsx";
import { roomPage } from "../room/page.tsx";
import { tablePage } from "../table/hosting.tsx";
import type { KindPage } from "./kind-page.ts";
import { READING_TOOLS } from "./kind-page.ts";
import { NightPage } from "./night.tsx";

/** By a case's `kind`. */
const PAGES: Record<string, KindPage> = { mystery: mysteryPage, room: roomPage, table: tablePage };

/** A kind with no page of its own still gets its briefing, its notebook and its ending. */
const PLAIN: KindPage = { label: "Case", Night: NightPage, agentTools: () => READING_TOOLS };

export const pageFor = (kind: string): KindPage => PAGES[kind] ?? PLAIN;
