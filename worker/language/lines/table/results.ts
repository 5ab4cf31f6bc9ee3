/** A table's verdict, and how each player did. */

import { clause } from "../marks.ts";
import type { Prose } from "../prose.ts";
import type { Casting } from "./lobby.ts";

export function resultLines({ say, and, sentence, row }: Prose) {
  return {
    verdict(convicted: Casting | undefined, right: boolean, hasEnding: boolean): string {
      const { player, role } = convicted ?? {};
      const result = say(convicted ? "result.convicted" : "result.tied", { isPlayed: !!player, player, role, right });
      return row(result, say("result.next", { hasEnding }));
    },

    playedBy: (role: string, player?: string): string => (player ? say("result.playedBy", { role, player }) : role),
    aim: (guilty: boolean): string => say(guilty ? "result.aimOfCulprit" : "result.aimOfInnocent"),
    finding: (question: string, answer: string, wasChosen: boolean): string =>
      say("result.finding", { question: clause(question), answer: clause(answer), wasChosen }),

    topScores(standings: readonly { name: string; points: number }[]): string {
      const best = standings[0]?.points ?? 0;
      const leaders = standings.filter(({ points }) => points === best).map(({ name }) => name);
      return say("result.topScores", { names: and(leaders), count: leaders.length, points: best });
    },

    howTheyDid: (player: string, guilty: boolean, won: boolean, choice: string | undefined): string =>
      say(guilty ? "result.culprit" : "result.innocent", { player, won, voted: !!choice, choice }),
    goalResult: (player: string, goal: string, met: boolean): string =>
      say("result.goal", { player, met, goal: sentence(goal) }),
  };
}
