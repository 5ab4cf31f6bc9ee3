/** The rules of a table. A move that has already been made gives no events, so every one is safe to repeat. */

import { isPlayable, mostPlayers } from "../../../case/format/table-rules.ts";
import type { Sealed, TableFrame, Variant } from "../../../case/format/types.ts";
import { JOIN_CODE_WORDS, wordsFrom } from "../../base/codes.ts";
import type { Decider } from "../decider.ts";
import { drawVariant } from "../draw.ts";
import { count, hasVotes, mark, outcome, vote } from "./decide-ballot.ts";
import { pass, reveal, search } from "./decide-cards.ts";
import { dealWhatIsDue, sheetOf } from "./decide-dealing.ts";
import { answerClaim, choose, claim, drawOrder, join, keepTheGroup } from "./decide-seating.ts";
import { endTalks, talk } from "./decide-talks.ts";
import { evolveParty } from "./evolve.ts";
import type { HostMove, PartyDecision, PartyEvent, PartyMove, SeatMove } from "./moves.ts";
import { announced, NOTHING_NEW, OUT_OF_TURN, seatChanged } from "./moves.ts";
import type { PartyState, Seat } from "./state.ts";
import { EXTRA_MINUTES, newParty } from "./state.ts";

function decideParty(sealed: Sealed<TableFrame>, state: PartyState, move: PartyMove): PartyDecision {
  const decision = decideMove(sealed, state, move);
  if ("refusal" in decision || decision.events.length === 0) return decision;
  if (move.type === "close_vote" || move.type === "mark") return decision;

  const moved = (decision.events as PartyEvent[]).reduce(evolveParty, state);
  const dealt = dealWhatIsDue(sealed, moved, move.type === "open_round");
  const after = dealt.reduce(evolveParty, moved);
  const { party } = after.notebook;
  // A player who is only away may yet vote, so it takes the host to close the vote without them.
  const isDone = ({ ready, presence }: Seat): boolean => ready || presence === "left";
  const allIn = party.stage === "vote" && party.seats.every(isDone) && hasVotes(after);
  return { events: [...decision.events, ...dealt, ...(allIn ? [count(sealed, after)] : [])] };
}

function decideMove(sealed: Sealed<TableFrame>, state: PartyState, move: PartyMove): PartyDecision {
  const { party, outcome } = state.notebook;
  if ("key" in move && state.hands.some(({ key }) => key === move.key)) return NOTHING_NEW;
  if (move.type === "join") return join(sealed.frame, state, move);
  if (move.type === "mark") return mark(state, move);
  if (move.type === "vote" && state.hands[move.seat]?.vote === move.against) return NOTHING_NEW;
  if (outcome) return OUT_OF_TURN;
  switch (move.type) {
    case "claim":
      return claim(sealed.frame, state, move);
    case "open_round":
      return openRound(sealed, state, move);
    case "call_vote":
      if (party.stage === "vote") return NOTHING_NEW;
      return party.round === sealed.frame.table.rounds.length
        ? { events: [{ type: "vote_called", at: move.at }] }
        : OUT_OF_TURN;
    case "close_vote":
      if (party.stage !== "vote") return OUT_OF_TURN;
      return hasVotes(state) ? { events: [{ type: "vote_closed" }, count(sealed, state)] } : { refusal: "no_votes" };
    case "extend": {
      if (!party.timer) return OUT_OF_TURN;
      const endsAt = Math.max(party.timer.endsAt, move.at) + EXTRA_MINUTES * 60_000;
      return { events: [{ type: "timed", timer: { endsAt, setAt: move.at } }] };
    }
    case "read_to":
      return { events: [{ type: "read", reading: move.reading }] };
    case "excuse":
      if (party.stage === "lobby") return { events: [{ type: "unseated", seat: move.seat }] };
      if (party.seats[move.seat]?.presence !== "here") return NOTHING_NEW;
      return { events: [seatChanged(move.seat, { presence: "away" }), ...endTalks(party, move.seat)] };
    case "release": {
      const { seat } = move;
      if (party.stage === "lobby") return OUT_OF_TURN;
      if (party.seats[seat]?.presence === "left") return NOTHING_NEW;
      const released: PartyEvent = { type: "released", seat, change: { presence: "left" } };
      return { events: [released, announced({ type: "released", seat }), ...endTalks(party, seat)] };
    }
    default:
      return playSeat(sealed, state, move);
  }
}

function openRound(
  sealed: Sealed<TableFrame>,
  { notebook: { party } }: PartyState,
  { round, at, order = [...party.seats.keys()] }: HostMove & { type: "open_round" },
): PartyDecision {
  const { rounds, fewest } = sealed.frame.table;
  if (party.stage === "round" && round === party.round) return NOTHING_NEW;
  const next = rounds[party.round];
  if (round !== party.round + 1 || !next) return OUT_OF_TURN;
  if (party.seats.length < fewest) return { refusal: "too_few" };
  const opened: PartyEvent = { type: "round_opened", round, at, tokens: next.tokens, minutes: next.minutes };
  if (round > 1) return { events: [opened] };
  const sheets = order.map(
    (_, seat): PartyEvent => ({ type: "hand_changed", seat, change: { sheet: sheetOf(sealed, seat, order.length) } }),
  );
  return { events: [{ type: "cast", order }, ...sheets, opened] };
}

function playSeat(sealed: Sealed<TableFrame>, state: PartyState, move: SeatMove): PartyDecision {
  const { party } = state.notebook;
  const { seat } = move;
  const { presence } = party.seats[seat] as Seat;
  if (party.stage === "lobby") {
    if (move.type === "choose") return choose(sealed.frame, party, move);
    return move.type === "leave" ? { events: [{ type: "unseated", seat }] } : OUT_OF_TURN;
  }
  if (move.type === "leave")
    return presence === "left"
      ? NOTHING_NEW
      : {
          events: [
            seatChanged(seat, { presence: "left" }),
            announced({ type: "left", seat }),
            ...endTalks(party, seat),
          ],
        };
  if (presence === "left" && move.type !== "return") return OUT_OF_TURN;
  const decision = playPresent(sealed, state, move);
  // Any move brings back a player who was away.
  if ("refusal" in decision || presence === "here") return decision;
  return { events: [seatChanged(seat, { presence: "here" }), ...decision.events] };
}

function playPresent(sealed: Sealed<TableFrame>, state: PartyState, move: SeatMove): PartyDecision {
  const { party } = state.notebook;
  switch (move.type) {
    case "ready":
      if (party.stage !== "round" || move.round !== party.round) return OUT_OF_TURN;
      return party.seats[move.seat]?.ready ? NOTHING_NEW : { events: [seatChanged(move.seat, { ready: true })] };
    case "reveal":
      return reveal(state, move);
    case "show":
    case "give":
      return pass(state, move);
    case "search":
      return search(sealed, state, move);
    case "talk":
      return talk(sealed.frame, party, move);
    case "end_talk":
      return { events: endTalks(party, move.seat) };
    case "vote":
      return vote(sealed.frame, state, move);
    case "answer_claim":
      return answerClaim(sealed, state, move);
    case "return":
      return NOTHING_NEW;
    default:
      return OUT_OF_TURN;
  }
}

const locksSeats = (frame: TableFrame, { notebook: { party } }: PartyState, move: PartyMove): boolean =>
  move.type === "open_round" && move.round === 1 && party.stage === "lobby" && party.seats.length >= frame.table.fewest;

export const tableDecider: Decider<TableFrame, PartyState, PartyMove, PartyEvent> = {
  // Nothing is drawn until the seats lock. The lobby needs only the frame, which any variant has.
  setUp: ({ variants }, notebook, draw) => ({
    variant: variants[0] as Variant,
    state: {
      notebook: {
        ...notebook,
        party: newParty(
          wordsFrom(JOIN_CODE_WORDS, (bound) => draw(bound)),
          notebook.startedAt,
        ),
      },
      hands: [],
    },
  }),
  drawLate(frame, state, move, story, draw) {
    if (!locksSeats(frame, state, move)) return undefined;
    const players = state.hands.length;
    if (!story || players > mostPlayers(story.frame) || players < story.frame.table.fewest) return "withdrawn";
    return drawVariant(
      story.variants.filter((variant) => isPlayable(story.frame, variant, players)),
      draw,
    );
  },
  withChance: (frame, state, move, draw) =>
    move.type === "open_round" && locksSeats(frame, state, move)
      ? { ...move, order: drawOrder(state.notebook.party, draw) }
      : move,
  carryOver: keepTheGroup,
  safeguards: { vote_closed: { key: "night" }, released: { key: "night" } },
  decide: decideParty,
  evolve: evolveParty,
  outcome,
};
