/**
 * The stored format, and the only place where older rows are brought up to it.
 *
 * To change a shape in rows.ts, raise STORED_FORMAT and add a step. No format may move or change a session's `format`,
 * `code`, `owner`, `cases` or `current`, or a night's `format`, `movedAt` or `guard`. An older release reads those to
 * refuse, expire or erase a session that it cannot open.
 */
import type { NightRows, SessionRow } from "./rows.ts";

export const STORED_FORMAT = 2;

/** Turns rows of one format into the next. It must be pure, since a read runs it and saves nothing. */
export interface Migration {
  session?(row: SessionRow): SessionRow;
  night?(rows: NightRows): NightRows;
}

export interface StoredFormat {
  number: number;
  /** By the format that each starts from. */
  steps: Record<number, Migration>;
}

/** In format 1 a player in a table's lobby had the role at their own index. Now they have the one that they chose. */
function withRolesChosen({ row, script }: NightRows): NightRows {
  const { party } = row.notebook as { party?: { stage: string; seats: object[] } };
  if (party?.stage !== "lobby") return { row, script };
  const seats = party.seats.map((seat, chosen) => ({ ...seat, chosen }));
  const notebook = { ...row.notebook, party: { ...party, seats } };
  return { row: { ...row, notebook }, script };
}

export const TODAYS_FORMAT: StoredFormat = {
  number: STORED_FORMAT,
  // Format 2 also adds to a script, with witnesses and events for example. A release of format 1 could not play those.
  steps: { 1: { night: withRolesChosen } },
};

export const formatOf = (row: { format?: number }): number => row.format ?? 1;

function stepsFrom(row: { format?: number }, { number, steps }: StoredFormat): Migration[] {
  return Array.from({ length: number - formatOf(row) }, (_, later) => steps[formatOf(row) + later] ?? {});
}

export function migrateSession(row: SessionRow, format: StoredFormat): SessionRow {
  return { ...stepsFrom(row, format).reduce((each, step) => step.session?.(each) ?? each, row), format: format.number };
}

export function migrateNight(rows: NightRows, format: StoredFormat): NightRows {
  const { row, script } = stepsFrom(rows.row, format).reduce((each, step) => step.night?.(each) ?? each, rows);
  return { row: { ...row, format: format.number }, script };
}
