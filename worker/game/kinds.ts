import type { Kind } from "./kind.ts";
import { mystery } from "./mystery/index.ts";
import { room } from "./room/index.ts";
import { table } from "./table/index.ts";
/** Every kind of case that the Worker can play. */
export const KINDS: readonly Kind[] = [mystery, room, table];
