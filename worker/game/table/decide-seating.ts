/** Who sits where: joining, choosing a role, and a seat that goes to a new phone. */

import { mostPlayers } from "../../../case/format/table-rules.ts";
import type { Sealed, TableFrame } from "../../../case/format/types.ts";
import { fold } from "../../../case/format/words.ts";
import type { Draw } from "../decider.ts";
import { sheetOf } from "./decide-dealing.ts";
import type { DoorMove, PartyDecision, PartyEvent, SeatMove } from "./moves.ts";
import { announced, NO_SUCH_CHOICE, NOTHING_NEW, OUT_OF_TURN, seatChanged } from "./moves.ts";
import type { Claim, Party, PartyState } from "./state.ts";
import { approvalsNeeded, playerOf } from "./state.ts";

/** A claim's number is sent back by the phones, whose moves take none above this. */
const MOST_CLAIMS = 1000;

function whyNoSeatFor(frame: TableFrame, { seats }: Party, name: string): PartyDecision | undefined {
  if (seats.length >= mostPlayers(frame)) return { refusal: "full" };
  return seats.some((seat) => fold(seat.name) === fold(name)) ? { refusal: "name_taken" } : undefined;
}

function whyNotRole(frame: TableFrame, party: Party, role: number | undefined): PartyDecision | undefined {
  if (role === undefined) return undefined;
  if (role >= mostPlayers(frame)) return NO_SUCH_CHOICE;
  return playerOf(party, role) && { refusal: "role_taken" };
}

export function join(frame: TableFrame, { notebook: { party } }: PartyState, move: DoorMove<"join">): PartyDecision {
  const { name, role, key } = move;
  if (party.stage !== "lobby") return { refusal: "locked" };
  const joined: PartyEvent = { type: "joined", key, seat: { name, ready: true, presence: "here", chosen: role } };
  return whyNoSeatFor(frame, party, name) ?? whyNotRole(frame, party, role) ?? { events: [joined] };
}

export function choose(frame: TableFrame, party: Party, { seat, role }: SeatMove<"choose">): PartyDecision {
  if (party.seats[seat]?.chosen === role) return NOTHING_NEW;
  return whyNotRole(frame, party, role) ?? { events: [seatChanged(seat, { chosen: role })] };
}

/** The lobby's seats, by role. Those who chose a role that is in play get it, and the rest are dealt at random. */
export function drawOrder({ seats }: Party, draw: Draw): number[] {
  const undealt = [...seats.keys()].filter((seat) => (seats[seat]?.chosen ?? seats.length) >= seats.length);
  return seats.map((_, role) => {
    const chooser = seats.findIndex(({ chosen }) => chosen === role);
    return chooser >= 0 ? chooser : (undealt.splice(draw(undealt.length), 1)[0] as number);
  });
}

/** A seat has one claim at a time, and so has a phone. A later one starts again with no approvals. */
export function claim(frame: TableFrame, state: PartyState, { seat, name, key }: DoorMove<"claim">): PartyDecision {
  const { party } = state.notebook;
  const { claims = [], claimsMade = 0, seats, stage } = party;
  const isOwn = ({ number }: Claim): boolean => state.claimKeys?.[number] === key;
  if (claims.some((each) => isOwn(each) && each.seat === seat && each.name === name)) return NOTHING_NEW;
  if (stage === "lobby" || claimsMade >= MOST_CLAIMS || (name && stage !== "round")) return OUT_OF_TURN;
  if (name ? seat !== seats.length : !seats[seat]) return NO_SUCH_CHOICE;
  const others = claims.filter((each) => !isOwn(each) && each.seat !== seat);
  const made: Claim = { number: claimsMade + 1, seat, name, approvedBy: [] };
  const refusal = name ? whyNoSeatFor(frame, party, name) : undefined;
  return refusal ?? { events: [{ type: "claims_changed", claims: [...others, made], key }] };
}

function grant(sealed: Sealed<TableFrame>, state: PartyState, { number, seat, name }: Claim): PartyEvent[] {
  const key = state.claimKeys?.[number] as string;
  const { party, clues } = state.notebook;
  if (!name)
    return [
      { type: "hand_changed", seat, change: { key } },
      seatChanged(seat, { presence: "here" }),
      announced({ type: "changed_phone", seat }),
    ];
  const tokens = sealed.frame.table.rounds[party.round - 1]?.tokens;
  return [
    { type: "joined", key, seat: { name, ready: false, presence: "here", tokens } },
    { type: "hand_changed", seat, change: { sheet: sheetOf(sealed, seat, seat + 1, clues) } },
    announced({ type: "came_late", seat }),
  ];
}

/** One no ends a claim, and the seat's own phone may give it. */
export function answerClaim(
  sealed: Sealed<TableFrame>,
  state: PartyState,
  { seat, claim: number, approve }: SeatMove<"answer_claim">,
): PartyDecision {
  const { party } = state.notebook;
  const asked = party.claims?.find((each) => each.number === number);
  if (!asked || (approve && asked.approvedBy.includes(seat))) return NOTHING_NEW;
  const others = party.claims?.filter((each) => each !== asked) ?? [];
  const ended: PartyEvent = { type: "claims_changed", claims: others };
  if (!approve) return { events: [ended] };
  const approvedBy = [...asked.approvedBy, seat];
  // A player who is only changing phones needs nobody's leave.
  return seat === asked.seat || approvedBy.length >= approvalsNeeded(party, asked.seat)
    ? { events: [...grant(sealed, state, asked), ended] }
    : { events: [{ type: "claims_changed", claims: [...others, { ...asked, approvedBy }] }] };
}

/** A group that plays again keeps its join code and its phones. A lobby that people have been joining is laid afresh. */
export function keepTheGroup(before: PartyState, fresh: PartyState): PartyState {
  const { party, moves } = before.notebook;
  if (party.stage === "lobby" && (moves > 0 || party.seats.length === 0)) return fresh;
  const staying = party.seats.flatMap(({ name, presence }, seat) =>
    presence === "left" ? [] : { name, key: before.hands[seat]?.key as string },
  );
  const seats = staying.map(({ name }) => ({ name, ready: true, presence: "here" as const }));
  return {
    notebook: {
      ...fresh.notebook,
      party: { ...fresh.notebook.party, joinCode: party.joinCode, seats, isReplay: true },
    },
    hands: staying.map(({ key }) => ({ key, cards: [] })),
  };
}
