import type { Clue } from "../../../case/format/types.ts";
import { afterMove } from "../notebook.ts";
import type { Hand, Party, PartyEvent, PartyState } from "./state.ts";

function changed<T>(items: readonly T[], index: number, change: Partial<T>): T[] {
  return items.map((item, at) => (at === index ? { ...item, ...change } : item));
}

export function evolveParty(state: PartyState, event: PartyEvent): PartyState {
  const { notebook, hands } = state;
  const { party } = notebook;
  const next = (change: Partial<Party>, nextHands: Hand[] = hands, told: Clue[] = []): PartyState => ({
    notebook: {
      ...afterMove(notebook),
      clues: [...notebook.clues, ...told],
      party: { ...party, ...change },
    },
    hands: nextHands,
  });
  const waitingAgain = party.seats.map((seat) => ({ ...seat, ready: false }));
  switch (event.type) {
    case "joined":
      return next({ seats: [...party.seats, { name: event.name, ready: true, presence: "here" }] }, [
        ...hands,
        { key: event.key, cards: [] },
      ]);
    case "unseated":
      return next({ seats: party.seats.toSpliced(event.seat, 1) }, hands.toSpliced(event.seat, 1));
    case "cast":
      return next(
        {},
        hands.map((hand, seat) => ({ ...hand, sheet: event.sheets[seat] })),
      );
    case "dealt":
      return next(
        {
          stage: "round",
          round: event.round,
          since: event.at,
          seats: waitingAgain,
          revealedBefore: party.revealed.length,
          opened: event.toTable.map(({ id }) => id),
        },
        hands.map((hand, seat) => ({ ...hand, cards: [...hand.cards, ...(event.toSeats[seat] ?? [])] })),
        event.toTable,
      );
    case "vote_called":
      return next({ stage: "vote", since: event.at, seats: waitingAgain });
    case "seat_changed":
      return next({ seats: changed(party.seats, event.seat, event.change) });
    case "revealed":
      return next({ revealed: [...party.revealed, ...event.clues.map(({ id }) => id)] }, hands, event.clues);
    case "voted":
      return next({}, changed(hands, event.seat, { vote: event.against }));
    case "vote_closed":
      return state;
  }
}
