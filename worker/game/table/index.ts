/** A table game: the assistant hosts, and each player holds their own secrets on a phone. */

import type { TableFrame } from "../../../case/format/types.ts";
import type { Kind } from "../kind.ts";
import { chargeOf } from "../labels.ts";
import { playersOf, resultsOf, tableChoices, tableStatus } from "./announcements.ts";
import { tableDecider } from "./decide.ts";
import { joinUrlOf, tableOpening, tableOutput } from "./opening.ts";
import { TABLE_OVERRIDES } from "./overrides.ts";
import { tablePhones } from "./phones.ts";
import { runTable } from "./run-table.ts";
import type { PartyEvent, PartyMove, PartyState } from "./state.ts";
import type { TableView } from "./view.ts";
import { partyViewOf } from "./view.ts";

const POINTS = { proved: 1000, unproved: 500 };

export const table: Kind<TableFrame, PartyState, PartyMove, PartyEvent> = {
  name: "table",
  ...tableDecider,
  tools: [runTable],
  overrides: TABLE_OVERRIDES,
  addedOutput: { start_case: tableOutput, restart_case: tableOutput },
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
  ending(scene, { answer, missed }) {
    const seat = scene.frame.suspects.findIndex(({ id }) => id === answer.culprit);
    return {
      answer: scene.language.lines.table.playedBy(chargeOf(scene.frame, answer).culprit, playersOf(scene)[seat] ?? ""),
      results: resultsOf(scene).flat(),
      fields: { solution: answer, proof_gathered: missed.length === 0 },
    };
  },
  view(scene, origin): Pick<TableView, "party"> {
    const { joinCode } = scene.notebook.party;
    return { party: { ...partyViewOf(scene), joinCode, joinUrl: joinUrlOf(origin, joinCode) } };
  },
};
