/** The rules of a table. A move that has already been made gives no events, so every one is safe to repeat. */

import { seatedRoles } from "../../../case/format/table-rules.ts";
import type { Clue, Sealed, TableFrame, Variant } from "../../../case/format/types.ts";
import { fold } from "../../../case/format/words.ts";
import { JOIN_CODE_WORDS, wordsFrom } from "../../base/codes.ts";
import { outcomeOf } from "../decide-outcome.ts";
import type { Decider, SharedEvent } from "../decider.ts";
import { drawVariant } from "../draw.ts";
import type { Outcome } from "../notebook.ts";
import { evolveParty } from "./evolve.ts";
import type {
  Card,
  Hand,
  PartyDecision,
  PartyEvent,
  PartyMove,
  PartyState,
  PlayerResult,
  Seat,
  SeatMove,
  TableOutcome,
} from "./state.ts";
import { newParty } from "./state.ts";

const NOTHING_NEW: PartyDecision = { events: [] };
const OUT_OF_TURN: PartyDecision = { refusal: "out_of_turn" };

function decideParty(sealed: Sealed<TableFrame>, state: PartyState, move: PartyMove): PartyDecision {
  const decision = decideMove(sealed, state, move);
  if ("refusal" in decision || decision.events.length === 0) return decision;

  if (move.type === "close_vote") return decision;
  const after = (decision.events as PartyEvent[]).reduce(evolveParty, state);
  const { party } = after.notebook;
  // A player who is only away may yet vote, so it takes the host to close the vote without them.
  const isDone = ({ ready, presence }: Seat): boolean => ready || presence === "left";
  const allIn = party.stage === "vote" && party.seats.every(isDone) && hasVotes(after);
  return allIn ? { events: [...decision.events, count(sealed, after)] } : decision;
}

function decideMove(sealed: Sealed<TableFrame>, state: PartyState, move: PartyMove): PartyDecision {
  const { party, outcome } = state.notebook;
  if (move.type === "join") return join(sealed, state, move.name, move.key);
  if (move.type === "vote" && state.hands[move.seat]?.vote === move.against) return NOTHING_NEW;
  if (outcome) return OUT_OF_TURN;
  switch (move.type) {
    case "open_round":
      return openRound(sealed, state, move.round, move.at);
    case "call_vote":
      if (party.stage === "vote") return NOTHING_NEW;
      return party.round === sealed.frame.table.rounds.length
        ? { events: [{ type: "vote_called", at: move.at }] }
        : OUT_OF_TURN;
    case "close_vote":
      if (party.stage !== "vote") return OUT_OF_TURN;
      return hasVotes(state) ? { events: [{ type: "vote_closed" }, count(sealed, state)] } : { refusal: "no_votes" };
    case "excuse":
      if (party.stage === "lobby") return { events: [{ type: "unseated", seat: move.seat }] };
      if (party.seats[move.seat]?.presence !== "here") return NOTHING_NEW;
      return { events: [{ type: "seat_changed", seat: move.seat, change: { presence: "away" } }] };
    default:
      return playSeat(state, move.seat, move);
  }
}

function join(
  { frame }: Sealed<TableFrame>,
  { notebook: { party }, hands }: PartyState,
  name: string,
  key: string,
): PartyDecision {
  if (hands.some((hand) => hand.key === key)) return NOTHING_NEW;
  if (party.stage !== "lobby") return { refusal: "locked" };
  if (party.seats.length >= frame.suspects.length) return { refusal: "full" };
  if (party.seats.some((seat) => fold(seat.name) === fold(name))) return { refusal: "name_taken" };
  return { events: [{ type: "joined", name, key }] };
}

function openRound(
  sealed: Sealed<TableFrame>,
  { notebook: { party } }: PartyState,
  round: number,
  at: number,
): PartyDecision {
  const { frame, clues, table } = sealed;
  if (party.stage === "round" && round === party.round) return NOTHING_NEW;
  if (round !== party.round + 1 || !frame.table.rounds[party.round]) return OUT_OF_TURN;
  if (party.seats.length < frame.table.fewest) return { refusal: "too_few" };

  const roles = seatedRoles(frame, party.seats.length);
  const dealt = frame.leads.filter(({ deal }) => deal?.round === round);
  const cluesFor = (holds: (role: string | undefined) => boolean): Clue[] =>
    dealt.flatMap(({ id, deal }) => (holds(deal?.to) ? clues.filter((clue) => clue.id === id) : []));
  const isVoiced = (role: string): boolean => (party.seats[roles.indexOf(role)]?.presence ?? "left") === "left";
  const deal: PartyEvent = {
    ...{ type: "dealt", round, at },
    toTable: [...cluesFor((to) => !to), ...cluesFor((to) => to !== undefined && isVoiced(to))],
    toSeats: roles.map((role) =>
      cluesFor((to) => to === role).map((clue) => ({ ...clue, isLie: table?.lies.includes(clue.id) ?? false })),
    ),
  };
  return {
    events: round === 1 ? [{ type: "cast", sheets: roles.map((role) => sheetOf(sealed, role, roles)) }, deal] : [deal],
  };
}

function sheetOf(
  { frame, table, answer }: Sealed<TableFrame>,
  role: string,
  seated: string[],
): NonNullable<Hand["sheet"]> {
  const { text, goals } = table?.sheets[role] ?? { text: [], goals: [] };
  // The script keeps nothing back, so a goal about one of its clues would be no contest.
  const isHeld = (clue: string): boolean =>
    frame.leads.some(({ id, deal }) => id === clue && seated.includes(deal?.to ?? ""));
  return { text, goals: goals.filter(({ clue }) => isHeld(clue)), guilty: role === answer.culprit };
}

function playSeat({ notebook, hands }: PartyState, seat: number, move: SeatMove): PartyDecision {
  const { party } = notebook;
  const { presence, ready } = party.seats[seat] as Seat;
  const { cards, vote } = hands[seat] as Hand;
  if (party.stage === "lobby") return move.type === "leave" ? { events: [{ type: "unseated", seat }] } : OUT_OF_TURN;
  if (presence === "left") return move.type === "leave" ? NOTHING_NEW : OUT_OF_TURN;

  // Any move brings back a player who was away.
  const change = (to: Partial<Seat>): PartyEvent => ({
    type: "seat_changed",
    seat,
    change: { presence: "here", ...to },
  });
  const unrevealed = (some: readonly Card[]): Clue[] =>
    some.filter(({ id }) => !party.revealed.includes(id)).map(({ isLie: _, ...clue }) => clue);
  switch (move.type) {
    case "ready":
      if (party.stage !== "round" || move.round !== party.round) return OUT_OF_TURN;
      return ready && presence === "here" ? NOTHING_NEW : { events: [change({ ready: true })] };
    case "reveal": {
      const card = cards[move.card];
      if (!card) return { refusal: "no_such_choice" };
      const clues = unrevealed([card]);
      return clues.length > 0 ? { events: [{ type: "revealed", clues }, change({})] } : NOTHING_NEW;
    }
    case "vote":
      if (party.stage !== "vote") return OUT_OF_TURN;
      if (vote !== undefined) return { refusal: "already_voted" };
      if (move.against === seat || !party.seats[move.against]) return { refusal: "no_such_choice" };
      return { events: [{ type: "voted", seat, against: move.against }, change({ ready: true })] };
    case "leave":
      return { events: [{ type: "revealed", clues: unrevealed(cards) }, change({ presence: "left" })] };
  }
}

const hasVotes = ({ hands }: PartyState): boolean => hands.some(({ vote }) => vote !== undefined);

/** The most votes convict. A tie for the most convicts nobody. */
function count(sealed: Sealed<TableFrame>, state: PartyState): SharedEvent {
  const { notebook, hands } = state;
  const votes = hands.map(({ vote }) => vote ?? null);
  const totals = hands.map((_, seat) => votes.filter((vote) => vote === seat).length);
  const most = Math.max(...totals);
  const convicted = totals.indexOf(most) === totals.lastIndexOf(most) ? totals.indexOf(most) : null;
  const culprit = seatedRoles(sealed.frame, hands.length).indexOf(sealed.answer.culprit);
  const players = hands.map(
    ({ sheet, vote }, seat): PlayerResult => ({
      won: seat === culprit ? convicted !== culprit : vote === culprit,
      goals: (sheet?.goals ?? []).map(({ text, wish, clue }) => ({
        text,
        met: notebook.clues.some(({ id }) => id === clue) === (wish === "expose"),
      })),
    }),
  );
  const { reveal, ...common } = outcome(sealed, state, convicted === culprit ? "solved" : "lost");
  const counted: TableOutcome = { ...common, reveal: reveal && { ...reveal, players }, ballot: { votes, convicted } };
  return { type: "ended", outcome: counted };
}

function outcome(sealed: Sealed<TableFrame>, { notebook }: PartyState, result: Outcome["result"]): Outcome {
  // A role that nobody took is no suspect.
  const absent = sealed.frame.suspects.slice(notebook.party.seats.length).map(({ id }) => id);
  const common = outcomeOf(sealed, notebook, result, absent);
  return { ...common, proved: result === "solved" && common.reveal?.missed.length === 0 };
}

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
  drawLate(frame, { notebook, hands: { length: players } }, move, story, draw) {
    const locksSeats = move.type === "open_round" && move.round === 1 && notebook.party.stage === "lobby";
    if (!locksSeats || players < frame.table.fewest) return undefined;
    const seated = story ? seatedRoles(story.frame, players) : [];
    if (!story || seated.length < players || players < story.frame.table.fewest) return "withdrawn";
    return drawVariant(
      story.variants.filter(({ answer }) => seated.includes(answer.culprit)),
      draw,
    );
  },
  safeguards: { vote_closed: { key: "night" } },
  decide: decideParty,
  evolve: evolveParty,
  outcome,
};
