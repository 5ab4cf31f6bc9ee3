import type { Clue } from "../../../case/format/types.ts";
import { afterMove } from "../notebook.ts";
import type { PartyEvent } from "./moves.ts";
import type { Hand, Party, PartyState, Seat } from "./state.ts";
import { drawnFrom } from "./state.ts";

const MINUTE_MS = 60_000;
const NEWS_KEPT = 12;

function changed<T>(items: readonly T[], index: number, change: Partial<T>): T[] {
  return items.map((item, at) => (at === index ? { ...item, ...change } : item));
}

function marked(state: PartyState, { seat, goal, met }: PartyEvent & { type: "marked" }): PartyState {
  const { outcome } = state.notebook;
  if (!outcome?.reveal?.players) return state;
  const goals = changed(outcome.reveal.players[seat]?.goals ?? [], goal, { met });
  const reveal = { ...outcome.reveal, players: changed(outcome.reveal.players, seat, { goals }) };
  return { ...state, notebook: { ...state.notebook, outcome: { ...outcome, reveal } } };
}

export function evolveParty(state: PartyState, event: PartyEvent): PartyState {
  const { notebook, hands } = state;
  const { party } = notebook;
  const next = (change: Partial<Party>, nextHands: Hand[] = hands, told: Clue[] = []): PartyState => ({
    ...state,
    notebook: {
      ...afterMove(notebook),
      clues: [...notebook.clues, ...told],
      party: { ...party, ...change },
    },
    hands: nextHands,
  });
  const nextStage = (change: Partial<Party>, tokens = 0): PartyState =>
    next({
      ...{ timer: undefined, talks: undefined, reading: undefined, news: undefined },
      seats: party.seats.map(({ talks: _, ...seat }) => ({
        ...{ ...seat, ready: false },
        ...(tokens > 0 && { tokens: (seat.tokens ?? 0) + tokens }),
      })),
      ...change,
    });
  switch (event.type) {
    case "joined":
      return next({ seats: [...party.seats, event.seat] }, [...hands, { key: event.key, cards: [] }]);
    case "unseated":
      return next({ seats: party.seats.toSpliced(event.seat, 1) }, hands.toSpliced(event.seat, 1));
    case "cast":
      return next(
        { seats: event.order.map((seat) => ({ ...(party.seats[seat] as Seat), chosen: undefined })) },
        event.order.map((seat) => hands[seat] as Hand),
      );
    case "round_opened": {
      const { round, at, minutes, tokens } = event;
      const timer = minutes ? { endsAt: at + minutes * MINUTE_MS, setAt: at } : undefined;
      const revealedBefore = party.revealed.length;
      return nextStage({ stage: "round", round, since: at, timer, revealedBefore, opened: [] }, tokens);
    }
    case "vote_called":
      return nextStage({ stage: "vote", since: event.at });
    case "seat_changed":
    case "released":
      return next({ seats: changed(party.seats, event.seat, event.change) });
    case "revealed": {
      const { clues, by, withOpening } = event;
      const ids = clues.map(({ id }) => id);
      if (withOpening) return next({ opened: [...party.opened, ...ids] }, hands, clues);
      const revealers = by === undefined ? [] : ids.map((id) => [id, by]);
      const revealedBy = { ...party.revealedBy, ...Object.fromEntries(revealers) };
      return next({ revealed: [...party.revealed, ...ids], revealedBy }, hands, clues);
    }
    case "timed":
      return next({ timer: event.timer });
    case "read":
      return next({ reading: event.reading });
    case "drawn":
      return next({ drawn: { ...party.drawn, [event.deck]: drawnFrom(party, event.deck) + 1 } });
    case "talks_changed":
      return next({ talks: event.talks });
    case "claims_changed": {
      const { claims, key } = event;
      const keys = claims.map(({ number }) => [number, state.claimKeys?.[number] ?? key]);
      const claimsMade = (party.claimsMade ?? 0) + Number(key !== undefined);
      return { ...next({ claims, claimsMade }), claimKeys: Object.fromEntries(keys) };
    }
    case "announced":
      return next({ news: [...(party.news ?? []), event.news].slice(-NEWS_KEPT) });
    case "marked":
      return marked(state, event);
    // The count of moves is public, so these two leave it alone. It would tell that a card had unlocked another.
    case "hand_changed":
      return { ...state, hands: changed<Hand>(hands, event.seat, event.change) };
    case "carded": {
      const { cards } = hands[event.seat] as Hand;
      const place = cards.findIndex(({ id }) => id === event.card.id);
      const held = place < 0 ? [...cards, event.card] : cards.with(place, event.card);
      return { ...state, hands: changed(hands, event.seat, { cards: held }) };
    }
    case "vote_closed":
      return state;
  }
}
