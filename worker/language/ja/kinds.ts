import { roomDialect } from "./room/dialect.ts";
import type { Dialect } from "./router/dialect.ts";
import { tableDialect } from "./table/dialect.ts";

export { hearName, hearPlayers, hearStep } from "./table/steps.ts";

const DIALECTS: Record<string, Dialect> = { room: roomDialect, table: tableDialect };

export const dialectOf = (kind = ""): Dialect => DIALECTS[kind] ?? {};

export const kindAskedFor = (text: string): string | undefined =>
  Object.keys(DIALECTS).find((kind) => DIALECTS[kind]?.called?.test(text));
