/** What a player does with cards: reveal, show, give and search. */

import { cluesById } from "../../../case/format/rules.ts";
import type { Sealed, TableFrame } from "../../../case/format/types.ts";
import { clueOn, isOnRecord, isUnlocked } from "./decide-dealing.ts";
import type { PartyDecision, PartyEvent, SeatMove } from "./moves.ts";
import { announced, NO_SUCH_CHOICE, NOTHING_NEW, OUT_OF_TURN, seatChanged } from "./moves.ts";
import type { Card, Hand, PartyState } from "./state.ts";

export function reveal(state: PartyState, { seat, card: place }: SeatMove<"reveal">): PartyDecision {
  const card = state.hands[seat]?.cards[place];
  if (card && isOnRecord(state, card.id)) return NOTHING_NEW;
  return card && !card.seen ? { events: [{ type: "revealed", clues: [clueOn(card)], by: seat }] } : NO_SUCH_CHOICE;
}

/** Whether the other player has the card already is their secret, so the move goes the same way if they do. */
export function pass({ notebook, hands }: PartyState, move: SeatMove<"show" | "give">): PartyDecision {
  const { type, seat, to } = move;
  const { seats, round } = notebook.party;
  const card = hands[seat]?.cards[move.card];
  if (type === "give" && card?.seen === "given" && card.other === to) return NOTHING_NEW;
  if (!card || card.seen || to === seat || (seats[to]?.presence ?? "left") === "left") return NO_SUCH_CHOICE;
  if (type === "show" && card.shownTo?.includes(to)) return NOTHING_NEW;

  const theirs = hands[to]?.cards.find(({ id }) => id === card.id);
  const arriving: Card = { ...clueOn(card), isLie: theirs?.isLie ?? false, other: seat, round };
  const received: Card = type === "give" ? arriving : (theirs ?? { ...arriving, seen: "shown" });
  const left: Card =
    type === "give" ? { ...card, seen: "given", other: to } : { ...card, shownTo: [...(card.shownTo ?? []), to] };
  const events: PartyEvent[] = [
    { type: "carded", seat, card: left },
    { type: "carded", seat: to, card: received },
    announced({ type: type === "give" ? "gave" : "showed", seat, other: to }),
  ];
  return { events };
}

/** A deck is drawn in the order written, so that an author decides what is found first. */
export function search(
  { frame, clues }: Sealed<TableFrame>,
  state: PartyState,
  move: SeatMove<"search">,
): PartyDecision {
  const { seat } = move;
  const { party } = state.notebook;
  const { cards, searches = 0 } = state.hands[seat] as Hand;
  if (move.searches < searches) return NOTHING_NEW;
  const deck = frame.table.decks?.find(({ id, round }) => id === move.deck && round <= party.round);
  if (party.stage !== "round") return OUT_OF_TURN;
  if (!deck) return NO_SUCH_CHOICE;
  const tokens = (party.seats[seat]?.tokens ?? 0) - deck.cost;
  if (tokens < 0) return { refusal: "no_tokens" };

  const drawn = new Set(state.hands.flatMap((hand) => hand.cards.map(({ id }) => id)));
  const [clue] = frame.leads
    .filter((lead) => lead.deal?.deck === deck.id && !drawn.has(lead.id) && isUnlocked(frame, state, lead, cards))
    .flatMap(({ id }) => cluesById(clues).get(id) ?? []);
  if (!clue) return { refusal: "nothing_to_find" };
  return {
    events: [
      { type: "carded", seat, card: { ...clue, isLie: false, round: party.round } },
      { type: "hand_changed", seat, change: { searches: searches + 1 } },
      { type: "drawn", deck: deck.id },
      seatChanged(seat, { tokens }),
      announced({ type: "searched", seat, deck: deck.id }),
    ],
  };
}
