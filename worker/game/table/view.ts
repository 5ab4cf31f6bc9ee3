/** What the screens of a table show. The first is public; the second adds one hand, for that hand's phone. */

import { speakerOf } from "../../../case/format/rules.ts";
import { leadOf, suspectOf } from "../queries.ts";
import type { View } from "../view.ts";
import { resultsOf } from "./announcements.ts";
import type { Hand, Seat, TableScene } from "./state.ts";

export interface Role {
  name: string;
  role: string;
  intro?: string;
  seat?: Seat;
}

export interface PartyView {
  title: string;
  colour?: string;
  stage: "lobby" | "round" | "vote" | "over";
  fewest: number;
  round: number;
  rounds: number;
  heading?: string;
  briefing: string[];
  opening: string[];
  roles: Role[];
  /** Oldest first. */
  record: { label: string; round: number; speaker?: string; say: string; note: string }[];
  outcome?: {
    solved: boolean;
    /** Seats, or null for nobody. Absent if the table gave up. */
    ballot?: { votes: (number | null)[]; convicted: number | null };
    /** Absent if the case keeps its ending for winners. */
    reveal?: { culprit: number; ending: string[]; had: string[]; missed: string[]; results: string[][] };
  };
}

export interface TableView extends View {
  party: PartyView & { joinCode: string; joinUrl: string };
}

export interface SeatView extends PartyView {
  seat: number;
  sheet?: { text: string[]; goals: string[]; guilty: boolean };
  cards: { label: string; round: number; say: string; isLie: boolean; revealed: boolean }[];
  vote?: number;
}

export function partyViewOf(scene: TableScene): PartyView {
  const { frame, notebook } = scene;
  const { party, outcome } = notebook;
  const round = frame.table.rounds[party.round - 1];
  const reveal = outcome?.reveal;
  return {
    title: frame.title,
    colour: frame.colour,
    stage: outcome ? "over" : party.stage,
    fewest: frame.table.fewest,
    round: party.round,
    rounds: frame.table.rounds.length,
    heading: round?.title,
    briefing: frame.briefing.map(({ say }) => say),
    opening: round?.opening.map(({ say }) => say) ?? [],
    roles: frame.suspects.map(({ name, role, intro }, seat) => ({ name, role, intro, seat: party.seats[seat] })),
    record: notebook.clues.map(({ id, say, note }) => {
      const lead = leadOf(frame, id);
      const speaker = speakerOf(lead);
      return {
        label: lead.label ?? "",
        round: lead.deal?.round ?? 0,
        speaker: speaker && suspectOf(frame, speaker).name,
        say,
        note,
      };
    }),
    outcome: outcome && {
      solved: outcome.result === "solved",
      ballot: outcome.ballot,
      reveal: reveal && {
        culprit: frame.suspects.findIndex(({ id }) => id === reveal.answer.culprit),
        ending: reveal.ending.map(({ say }) => say),
        had: reveal.had,
        missed: reveal.missed,
        results: resultsOf(scene),
      },
    },
  };
}

export function seatViewOf(scene: TableScene, seat: number, { sheet, cards, vote }: Hand): SeatView {
  return {
    ...partyViewOf(scene),
    seat,
    sheet: sheet && { text: sheet.text, goals: sheet.goals.map(({ text }) => text), guilty: sheet.guilty },
    cards: cards.map(({ id, say, isLie }) => {
      const { label = "", deal } = leadOf(scene.frame, id);
      return {
        label,
        round: deal?.round ?? 0,
        say,
        isLie,
        revealed: scene.notebook.clues.some((clue) => clue.id === id),
      };
    }),
    vote,
  };
}
