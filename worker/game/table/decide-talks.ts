/** Private talks. The players go and talk; the game only counts them, and tells the table who has gone with whom. */

import type { TableFrame } from "../../../case/format/types.ts";
import type { PartyDecision, PartyEvent, SeatMove } from "./moves.ts";
import { announced, NO_SUCH_CHOICE, NOTHING_NEW, OUT_OF_TURN, seatChanged } from "./moves.ts";
import type { Party, Talk } from "./state.ts";

const involves = ({ from, to }: Talk, seat: number): boolean => from === seat || to === seat;

/** Invites another player, or accepts their invitation. */
export function talk({ table }: TableFrame, party: Party, { seat, to }: SeatMove<"talk">): PartyDecision {
  const { talks = [], seats } = party;
  const allowed = party.stage === "round" ? table.rounds[party.round - 1]?.talks : undefined;
  if (!allowed) return OUT_OF_TURN;
  if (to === seat || (seats[to]?.presence ?? "left") === "left") return NO_SUCH_CHOICE;
  const theirs = talks.find((each) => involves(each, seat) && involves(each, to));
  if (theirs && (theirs.isOpen || theirs.from === seat)) return NOTHING_NEW;
  const pair = [seat, to];
  const had = (one: number): number => seats[one]?.talks ?? 0;
  if (pair.some((one) => had(one) >= allowed)) return { refusal: "no_talks_left" };
  if (talks.some((each) => each.isOpen && pair.some((one) => involves(each, one)))) return { refusal: "busy" };
  if (!theirs) {
    const others = talks.filter(({ from }) => from !== seat);
    return { events: [{ type: "talks_changed", talks: [...others, { from: seat, to, isOpen: false }] }] };
  }
  const others = talks.filter((each) => !pair.some((one) => involves(each, one)));
  return {
    events: [
      { type: "talks_changed", talks: [...others, { ...theirs, isOpen: true }] },
      ...pair.map((one) => seatChanged(one, { talks: had(one) + 1 })),
      announced({ type: "talked", seat: to, other: seat }),
    ],
  };
}

/** Ends this player's talk, and any invitation from them or to them. */
export function endTalks({ talks = [] }: Party, seat: number): PartyEvent[] {
  const others = talks.filter((each) => !involves(each, seat));
  return others.length < talks.length ? [{ type: "talks_changed", talks: others }] : [];
}
