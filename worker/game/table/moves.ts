/** What a host and a phone can do at a table, and what comes of it. */

import { z } from "zod";
import type { Clue } from "../../../case/format/types.ts";
import { MOST_CHARACTERS } from "../arguments.ts";
import type { Decision, SharedEvent } from "../decider.ts";
import type { OpenGame } from "../tool.ts";
import type { Answers, Card, Claim, Hand, News, Party, Seat, TableScene, Talk } from "./state.ts";

export type HostMove =
  /** For round one, `order` is drawn: the lobby's seats, by the role that each will play. */
  | { type: "open_round"; round: number; at: number; order?: number[] }
  | { type: "call_vote" | "extend"; at: number }
  | { type: "close_vote" }
  | { type: "excuse" | "release"; seat: number }
  | { type: "read_to"; reading: NonNullable<Party["reading"]> };

const index = z.int().min(0).max(1000);
const words = z.string().max(MOST_CHARACTERS);

export const phoneMove = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join"), name: words, role: index.optional() }),
  z.object({ type: z.literal("claim"), seat: index, name: words.optional() }),
  z.object({ type: z.literal("choose"), role: index.optional() }),
  z.object({ type: z.literal("answer_claim"), claim: index, approve: z.boolean() }),
  z.object({ type: z.literal("ready"), round: index }),
  z.object({ type: z.literal("reveal"), card: index }),
  z.object({ type: z.enum(["show", "give"]), card: index, to: index }),
  // `searches` is how many this phone has made so far, so that a copy draws no second card.
  z.object({ type: z.literal("search"), deck: words, searches: index }),
  z.object({ type: z.literal("talk"), to: index }),
  z.object({ type: z.literal("end_talk") }),
  z.object({ type: z.literal("vote"), against: index, answers: z.record(words, words).optional() }),
  z.object({ type: z.literal("mark"), goal: index, met: z.boolean() }),
  z.object({ type: z.enum(["leave", "return"]) }),
]);
export type PhoneMove = z.infer<typeof phoneMove>;

/** A phone's move of this type, with the seat that it holds or, if it has none, its key. */
export type SeatMove<T = PhoneMove["type"]> = Exclude<PhoneMove, { type: "join" | "claim" }> & {
  type: T;
  seat: number;
};
export type DoorMove<T = "join" | "claim"> = Extract<PhoneMove, { type: "join" | "claim" }> & { type: T; key: string };

export type PartyMove = HostMove | DoorMove | SeatMove;

export type PartyEvent =
  | { type: "joined"; seat: Seat; key: string }
  | { type: "unseated"; seat: number }
  | { type: "cast"; order: number[] }
  | { type: "round_opened"; round: number; at: number; tokens?: number; minutes?: number }
  | { type: "vote_called"; at: number }
  | { type: "seat_changed" | "released"; seat: number; change: Partial<Seat> }
  | { type: "revealed"; clues: Clue[]; by?: number; withOpening?: boolean }
  | { type: "timed"; timer: NonNullable<Party["timer"]> }
  | { type: "read"; reading: NonNullable<Party["reading"]> }
  | { type: "drawn"; deck: string }
  | { type: "talks_changed"; talks: Talk[] }
  | { type: "claims_changed"; claims: Claim[]; key?: string }
  | { type: "announced"; news: News }
  | { type: "marked"; seat: number; goal: number; met: boolean }
  | { type: "hand_changed"; seat: number; change: Partial<Omit<Hand, "cards">> & { answers?: Answers } }
  /** The card is added to the hand, or takes the place of its earlier self. */
  | { type: "carded"; seat: number; card: Card }
  /** The host has closed the vote without waiting for everyone. */
  | { type: "vote_closed" };

export type PartyRefusal =
  /** Every role is taken. */
  | "full"
  /** The game has started, so a seat must be claimed. */
  | "locked"
  | "name_taken"
  | "role_taken"
  | "too_few"
  /** The move belongs to another stage or round. */
  | "out_of_turn"
  /** No such card is in this hand, or no such other player is at the table. */
  | "no_such_choice"
  | "no_tokens"
  /** The deck has no card that this player has unlocked. */
  | "nothing_to_find"
  | "no_talks_left"
  | "busy"
  /** A vote is final. */
  | "already_voted"
  /** The vote cannot close before anyone has cast one. */
  | "no_votes";

export type PartyDecision = Decision<PartyEvent | SharedEvent, PartyRefusal>;

export type TableGame = OpenGame<TableScene, HostMove>;

export const NOTHING_NEW: PartyDecision = { events: [] };
export const OUT_OF_TURN: PartyDecision = { refusal: "out_of_turn" };
export const NO_SUCH_CHOICE: PartyDecision = { refusal: "no_such_choice" };

export const seatChanged = (seat: number, change: Partial<Seat>): PartyEvent => ({
  type: "seat_changed",
  seat,
  change,
});
export const announced = (news: News): PartyEvent => ({ type: "announced", news });
