/** What one phone shows: the public view, and its own hand. */

import { speakerOf } from "../../../case/format/rules.ts";
import { verdictPointsOf } from "../../../case/format/table-rules.ts";
import type { Pictures } from "../pictures.ts";
import { cluePictureOf, namedPictureOf } from "../pictures.ts";
import { leadOf, suspectOf } from "../queries.ts";
import type { Answers, Card, Hand, TableScene } from "./state.ts";
import type { PartyView } from "./view.ts";
import { partyViewOf } from "./view.ts";

export interface CardView extends Pick<Card, "seen" | "other" | "shownTo" | "isLie"> {
  label: string;
  round: number;
  say: string;
  /** The name of the role whose words these are. */
  speaker?: string;
  /** These are this player's own words, so they know whether it is a lie. */
  isOwn: boolean;
  revealed: boolean;
  picture?: string;
}

export interface SeatView extends PartyView {
  seat: number;
  /** It has only the acts and the goals whose round has come. */
  sheet?: {
    text: string[];
    picture?: string;
    acts: { round: number; title: string; text: string[]; picture?: string }[];
    aim: string;
    goals: string[];
    /** For the aim, then for each goal. */
    points: number[];
    guilty: boolean;
  };
  cards: CardView[];
  searches: number;
  vote?: number;
  answers?: Answers;
}

function sheetOf(scene: TableScene, seat: number, { sheet }: Hand, pictures: Pictures): SeatView["sheet"] {
  if (!sheet) return undefined;
  const { frame, notebook, language } = scene;
  const role = frame.suspects[seat]?.id;
  const isOpen = ({ round = 1 }: { round?: number }): boolean => round <= notebook.party.round;
  const goals = sheet.goals.filter(isOpen);
  return {
    text: sheet.text,
    picture: namedPictureOf(pictures, `${role}-sheet`),
    acts: (sheet.acts ?? []).filter(isOpen).map(({ round, text }) => {
      const { id, title = "" } = frame.table.rounds[round - 1] ?? {};
      return { round, title, text, picture: namedPictureOf(pictures, `${role}-${id}`) };
    }),
    aim: language.lines.table.aim(sheet.guilty),
    goals: goals.map(({ text }) => text),
    points: [verdictPointsOf(frame), ...goals.map(({ points = 1 }) => points)],
    guilty: sheet.guilty,
  };
}

export function seatViewOf(scene: TableScene, seat: number, hand: Hand, pictures: Pictures): SeatView {
  const { frame, notebook } = scene;
  return {
    ...partyViewOf(scene, pictures),
    seat,
    sheet: sheetOf(scene, seat, hand, pictures),
    cards: hand.cards.map((card) => {
      const { id, say, isLie, seen, other, shownTo } = card;
      const lead = leadOf(frame, id);
      const speaker = speakerOf(lead);
      return {
        ...{ label: lead.label ?? "", round: card.round ?? lead.deal?.round ?? 0, say, isLie, seen, other, shownTo },
        speaker: speaker && suspectOf(frame, speaker).name,
        isOwn: speaker === frame.suspects[seat]?.id,
        revealed: notebook.clues.some((clue) => clue.id === id),
        picture: cluePictureOf(pictures, card),
      };
    }),
    searches: hand.searches ?? 0,
    vote: hand.vote,
    answers: hand.answers,
  };
}
