import type { Dialect } from "./dialect.ts";
import { roomDialect } from "./room/dialect.ts";
import { tableDialect } from "./table/dialect.ts";

const DIALECTS: Record<string, Dialect> = { room: roomDialect, table: tableDialect };

export const dialectOf = (kind = ""): Dialect => DIALECTS[kind] ?? {};
