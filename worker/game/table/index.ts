/** A table game: the assistant hosts, and each player holds their own secrets on a phone. */

import { z } from "zod";
import type { TableFrame } from "../../../case/format/types.ts";
import type { Kind } from "../kind.ts";
import { chargeOf } from "../labels.ts";
import { playersOf, tableChoices, tableStatus } from "./announcements.ts";
import { tableDecider } from "./decide.ts";
import type { PartyEvent, PartyMove } from "./moves.ts";
import { joinUrlOf, tableOpening, tableOutput } from "./opening.ts";
import { TABLE_OVERRIDES } from "./overrides.ts";
import { tablePhones } from "./phones.ts";
import { runTable } from "./run-table.ts";
import { findingsOf, scoreboardOf } from "./scoreboard.ts";
import type { PartyState } from "./state.ts";
import type { TableView } from "./view.ts";
import { partyViewOf } from "./view.ts";

const POINTS = { proved: 1000, unproved: 500 };

const scoreboard = z.array(z.object({ name: z.string(), role: z.string(), points: z.int() }));

export const table: Kind<TableFrame, PartyState, PartyMove, PartyEvent> = {
  name: "table",
  ...tableDecider,
  tools: [runTable],
  overrides: TABLE_OVERRIDES,
  addedOutput: { start_case: tableOutput, restart_case: tableOutput, hear_ending: { scoreboard } },
  phones: tablePhones,

  budget: () => ({ questions: 0, accusations: 0 }),
  score({ notebook: { outcome } }) {
    if (!outcome) return null;
    return outcome.result === "solved" ? POINTS[outcome.proved ? "proved" : "unproved"] : 0;
  },
  guidance: ({ language }) => language.lines.table.guidance,
  rank: ({ notebook, language }) => language.lines.labels.RANKS[notebook.outcome?.proved ? "master" : "lucky"],
  choices: tableChoices,
  opening: tableOpening,
  progress: (scene) => tableStatus(scene),
  help: ({ language }) => language.lines.table.help,
  ending(scene, { answer, had, missed }) {
    const lines = scene.language.lines.table;
    const seat = scene.frame.suspects.findIndex(({ id }) => id === answer.culprit);
    const standings = scoreboardOf(scene).map(({ name, role, points }) => ({ name, role, points }));
    return {
      answer: lines.playedBy(chargeOf(scene.frame, answer).culprit, playersOf(scene)[seat]),
      results: [
        ...findingsOf(scene).flatMap(({ ask, chosen, right }) =>
          right ? lines.finding(ask, right, chosen === right) : [],
        ),
        ...(standings.length > 0 ? [lines.topScores(standings)] : []),
      ],
      fields: { solution: answer, proof_gathered: had.length > 0 && missed.length === 0, scoreboard: standings },
      // A room full of people will not sit through the deductions. The screens have them, and the step `scores` reads them.
      argued: [...had, ...missed],
    };
  },
  view(scene, origin, pictures): Pick<TableView, "party"> {
    const { joinCode } = scene.notebook.party;
    return { party: { ...partyViewOf(scene, pictures), joinCode, joinUrl: joinUrlOf(origin, joinCode) } };
  },
};
