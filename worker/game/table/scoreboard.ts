/** How each player did, once the night is over. */

import { verdictPointsOf } from "../../../case/format/table-rules.ts";
import type { TableScene } from "./state.ts";

export interface Standing {
  seat: number;
  name: string;
  role: string;
  points: number;
  /** For the verdict first, then for each goal. */
  earned: { text: string; points: number; met: boolean; isOwn?: true }[];
}

/** The highest score first. */
export function scoreboardOf(scene: TableScene): Standing[] {
  const { frame, language } = scene;
  const { party, outcome } = scene.notebook;

  const standings = (outcome?.reveal?.players ?? []).map((result, seat): Standing => {
    const aim = language.lines.table.aim(isGuilty(scene, seat));
    const earned = [
      { text: aim, points: verdictPointsOf(frame), met: result.won },
      ...result.goals.map(({ points = 1, ...goal }) => ({ ...goal, points })),
    ];
    const points = earned.reduce((sum, each) => sum + (each.met ? each.points : 0), 0);
    return { seat, name: party.seats[seat]?.name ?? "", role: frame.suspects[seat]?.name ?? "", points, earned };
  });
  return standings.sort((a, b) => b.points - a.points);
}

export function isGuilty({ frame, notebook: { outcome } }: TableScene, seat: number): boolean {
  return outcome?.reveal?.players?.[seat]?.guilty ?? frame.suspects[seat]?.id === outcome?.reveal?.answer.culprit;
}

/** How each player voted and did, in a few sentences for each seat. */
export function resultsOf(scene: TableScene): string[][] {
  const { party, outcome } = scene.notebook;
  const lines = scene.language.lines.table;
  return (outcome?.reveal?.players ?? []).map(({ won, goals }, seat) => {
    const name = party.seats[seat]?.name ?? "";
    const against = outcome?.ballot?.votes[seat] ?? -1;
    const votedFor = party.seats[against]?.name ?? scene.frame.suspects[against]?.short;
    return [
      lines.howTheyDid(name, isGuilty(scene, seat), won, votedFor),
      ...goals.filter(({ met, isOwn }) => met || !isOwn).map(({ text, met }) => lines.goalResult(name, text, met)),
    ];
  });
}

/** The ballot's further questions: what the table chose, and what was so. Either may be nothing. */
export function findingsOf({ frame, notebook: { outcome } }: TableScene): Finding[] {
  return (outcome?.ballot ? (frame.table.ballot ?? []) : []).map(({ id, ask, options }) => {
    const labelOf = (answer: string | null | undefined): string | undefined =>
      options?.find((each) => each.id === answer)?.label ?? frame.suspects.find((each) => each.id === answer)?.name;
    return { ask, chosen: labelOf(outcome?.ballot?.chosen?.[id]), right: labelOf(outcome?.reveal?.answers?.[id]) };
  });
}

export interface Finding {
  ask: string;
  chosen?: string;
  right?: string;
}
