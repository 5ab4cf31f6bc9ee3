/** A party is one night of a table case. What everyone knows is in the notebook; the rest is in the hands. */

import type { Clue, Sheet, TableFrame } from "../../../case/format/types.ts";
import type { Decision, PlayState, SharedEvent } from "../decider.ts";
import type { Notebook, Outcome, Reveal } from "../notebook.ts";
import type { Scene } from "../scene.ts";
import type { OpenGame } from "../tool.ts";

export interface Seat {
  name: string;
  /** Done with this round, or in the vote, has voted. */
  ready: boolean;
  /** The table does not wait for a player who is away. One who has left has also handed over their clues. */
  presence: "here" | "away" | "left";
}

/** The public state. A seat plays the role at its own index. */
export interface Party {
  joinCode: string;
  stage: "lobby" | "round" | "vote";
  /** Counted from 1; 0 in the lobby. */
  round: number;
  since: number;
  seats: Seat[];
  /** The clues read out with this round's opening. */
  opened: string[];
  /** The clues that players have revealed, in order. */
  revealed: string[];
  /** How many of those were revealed before this round. */
  revealedBefore: number;
}

export interface Card extends Clue {
  isLie: boolean;
}

/** What one phone alone has been shown, and what it alone has done. */
export interface Hand {
  /** The hash of the phone's key. */
  key: string;
  sheet?: Sheet & { guilty: boolean };
  cards: Card[];
  vote?: number;
}

export interface PlayerResult {
  /** An innocent player voted for the culprit, or the culprit went free. */
  won: boolean;
  goals: { text: string; met: boolean }[];
}

/** A table that gave up has no ballot and no results. */
export interface TableOutcome extends Outcome {
  /** Whom each seat voted for, and who was convicted. Null is nobody. */
  ballot?: { votes: (number | null)[]; convicted: number | null };
  reveal?: Reveal & { players?: PlayerResult[] };
}

export interface TableNotebook extends Notebook {
  party: Party;
  outcome?: TableOutcome;
}

export interface PartyState extends PlayState<TableNotebook> {
  /** By seat. */
  hands: Hand[];
}

export type TableScene = Scene<TableFrame, TableNotebook>;

export type HostMove =
  | { type: "open_round"; round: number; at: number }
  | { type: "call_vote"; at: number }
  | { type: "close_vote" }
  | { type: "excuse"; seat: number };

export type SeatMove =
  | { type: "ready"; round: number }
  | { type: "reveal"; card: number }
  | { type: "vote"; against: number }
  | { type: "leave" };

export type PartyMove = HostMove | { type: "join"; name: string; key: string } | (SeatMove & { seat: number });

export type PartyEvent =
  | { type: "joined"; name: string; key: string }
  | { type: "unseated"; seat: number }
  | { type: "cast"; sheets: NonNullable<Hand["sheet"]>[] }
  | { type: "dealt"; round: number; at: number; toTable: Clue[]; toSeats: Card[][] }
  | { type: "vote_called"; at: number }
  | { type: "seat_changed"; seat: number; change: Partial<Seat> }
  | { type: "revealed"; clues: Clue[] }
  | { type: "voted"; seat: number; against: number }
  /** The host has closed the vote without waiting for everyone. */
  | { type: "vote_closed" };

export type PartyRefusal =
  /** Every role is taken. */
  | "full"
  /** The game has started, so nobody else can join. */
  | "locked"
  | "name_taken"
  | "too_few"
  /** The move belongs to another stage or round. */
  | "out_of_turn"
  /** No such card is in this hand, or no such other player is at the table. */
  | "no_such_choice"
  /** A vote is final. */
  | "already_voted"
  /** The vote cannot close before anyone has cast one. */
  | "no_votes";

export type PartyDecision = Decision<PartyEvent | SharedEvent, PartyRefusal>;

export type TableGame = OpenGame<TableScene, HostMove>;

export function newParty(joinCode: string, at: number): Party {
  return { joinCode, stage: "lobby", round: 0, since: at, seats: [], opened: [], revealed: [], revealedBefore: 0 };
}

export function yetToAct({ seats }: Party): Seat[] {
  return seats.filter(({ ready, presence }) => !ready && presence === "here");
}
