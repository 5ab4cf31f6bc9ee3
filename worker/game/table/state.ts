/** A party is one night of a table case. What everyone knows is in the notebook; the rest is in the hands. */

import type { Clue, Sheet, TableFrame } from "../../../case/format/types.ts";
import type { PlayState } from "../decider.ts";
import type { Notebook, Outcome, Reveal } from "../notebook.ts";
import type { Scene } from "../scene.ts";

export interface Seat {
  name: string;
  /** Done with this round, or in the vote, has voted. */
  ready: boolean;
  /** The table does not wait for a player who is away. One who has left has also handed over their clues. */
  presence: "here" | "away" | "left";
  /** In the lobby: the role that they have chosen. Without one they are dealt a role at the start. */
  chosen?: number;
  tokens?: number;
  /** How many private talks they have had in this round. */
  talks?: number;
}

/** It is an invitation until the other accepts. */
export interface Talk {
  from: number;
  to: number;
  isOpen: boolean;
}

/** A phone with no seat asks for one: a seat whose phone is lost, or with `name`, the next free role. */
export interface Claim {
  /** Shown on that phone and on all the others, so that players can see whom they approve. */
  number: number;
  seat: number;
  name?: string;
  approvedBy: number[];
}

/** Something that the whole table is told, short of a card's words. */
export type News =
  | { type: "searched"; seat: number; deck: string }
  | { type: "gave" | "showed" | "talked"; seat: number; other: number }
  | { type: "changed_phone" | "came_late" | "left" | "released"; seat: number };

/** The public state. Once the game has started, a seat plays the role at its own index. */
export interface Party {
  joinCode: string;
  stage: "lobby" | "round" | "vote";
  /** Counted from 1; 0 in the lobby. */
  round: number;
  since: number;
  seats: Seat[];
  /** The clues read out with this round's opening. */
  opened: string[];
  /** The clues that have reached the table since a round opened, in order. */
  revealed: string[];
  /** How many of those were revealed before this round. */
  revealedBefore: number;
  /** By clue: the seat that revealed it. */
  revealedBy?: Record<string, number>;
  /** By deck: how many cards have been drawn. */
  drawn?: Record<string, number>;
  timer?: { endsAt: number; setAt: number };
  talks?: Talk[];
  claims?: Claim[];
  claimsMade?: number;
  /** The latest in this round, oldest first. */
  news?: News[];
  /** How many parts of this round's opening have been read out, and how many had been when it was last taken up again. */
  reading?: { heard: number; resumedAt: number };
  /** This group has played the case before. */
  isReplay?: true;
}

/** A card keeps its place in a hand for good, so that a move which names it is safe to repeat. */
export interface Card extends Clue {
  isLie: boolean;
  /** Absent while the player holds it. */
  seen?: "shown" | "given";
  /** Who showed or gave it to this player, or was given it by them. */
  other?: number;
  shownTo?: number[];
  /** The round in which it came. Absent from one that an earlier release stored. */
  round?: number;
}

/** By question of the ballot: a role's id or an option's. */
export type Answers = Record<string, string>;

/** What one phone alone has been shown, and what it alone has done. */
export interface Hand {
  /** The hash of the phone's key. */
  key: string;
  sheet?: Sheet & { guilty: boolean };
  cards: Card[];
  searches?: number;
  /** A role's index. */
  vote?: number;
  answers?: Answers;
}

export interface PlayerResult {
  /** An innocent player voted for the culprit, or a culprit went free. */
  won: boolean;
  guilty?: boolean;
  /** `isOwn` is a goal that its player marks. */
  goals: { text: string; met: boolean; points?: number; isOwn?: true }[];
}

export interface Ballot {
  /** Whom each seat voted for, and who was convicted, by role. Null is nobody. */
  votes: (number | null)[];
  convicted: number | null;
  /** By further question: what won it, or null for a tie. */
  chosen?: Record<string, string | null>;
}

/** A table that gave up has no ballot and no results. */
export interface TableOutcome extends Outcome {
  ballot?: Ballot;
  reveal?: Reveal & { players?: PlayerResult[]; answers?: Answers };
}

export interface TableNotebook extends Notebook {
  party: Party;
  outcome?: TableOutcome;
}

export interface PartyState extends PlayState<TableNotebook> {
  /** By seat. */
  hands: Hand[];
  /** By a claim's number: the hash of that phone's key. */
  claimKeys?: Record<number, string>;
}

export type TableScene = Scene<TableFrame, TableNotebook>;

/** What one extension adds to a round's timer. */
export const EXTRA_MINUTES = 5;

export function newParty(joinCode: string, at: number): Party {
  return { joinCode, stage: "lobby", round: 0, since: at, seats: [], opened: [], revealed: [], revealedBefore: 0 };
}

export function yetToAct({ seats }: Party): Seat[] {
  return seats.filter(({ ready, presence }) => !ready && presence === "here");
}

/** The index of the role that a seat plays. In the lobby it has none unless its player has chosen. */
export const roleAt = ({ stage, seats }: Party, seat: number): number | undefined =>
  stage === "lobby" ? seats[seat]?.chosen : seat;

export const playerOf = (party: Party, role: number): Seat | undefined =>
  party.seats.find((_, seat) => roleAt(party, seat) === role);

/** Those whose chosen role is played only at a larger table. */
export const hopingForMore = ({ seats }: Party): Seat[] => seats.filter(({ chosen = 0 }) => chosen >= seats.length);

/** A claim takes more than half of the other players. One who is only away still counts, or the host could act alone. */
export function approvalsNeeded({ seats }: Party, claimed: number): number {
  return Math.floor(seats.filter(({ presence }, seat) => seat !== claimed && presence !== "left").length / 2) + 1;
}

export const drawnFrom = ({ drawn = {} }: Party, deck: string): number =>
  Object.hasOwn(drawn, deck) ? (drawn[deck] ?? 0) : 0;
