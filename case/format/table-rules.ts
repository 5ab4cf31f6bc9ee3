/** Who plays and who is dealt what. The Worker plays by these rules, and the checker proves with them. */

import type { Lead, TableFrame, TableTruth, Variant } from "./types.ts";

export const mostPlayers = ({ table, suspects }: TableFrame): number => table.most ?? suspects.length;

export const verdictPointsOf = ({ table }: TableFrame): number => table.verdictPoints ?? 3;

/** The roles that a table of this many players takes. The script voices the rest. */
export const seatedRoles = ({ suspects }: TableFrame, players: number): string[] =>
  suspects.slice(0, players).map(({ id }) => id);

/** Whom such a table may convict. A role that is merely not taken is no suspect. */
export const suspectRoles = (frame: TableFrame, players: number): string[] => [
  ...seatedRoles(frame, players),
  ...frame.suspects.slice(mostPlayers(frame)).map(({ id }) => id),
];

export const holdersOf = ({ deal }: Lead): string[] => deal?.holders ?? (deal?.to ? [deal.to] : []);

export function culpritsOf({ table }: TableFrame, culprit: string, { answers = {} }: TableTruth = {}): string[] {
  return [culprit, ...(table.ballot ?? []).flatMap(({ id, guilty }) => (guilty && answers[id]) || [])];
}

/** A variant can be drawn only if all its culprits are suspects at this table. */
export const isPlayable = (frame: TableFrame, variant: Variant, players: number): boolean =>
  culpritsOf(frame, variant.answer.culprit, variant).every((role) => suspectRoles(frame, players).includes(role));
