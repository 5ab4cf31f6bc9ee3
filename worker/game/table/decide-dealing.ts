/** What the script hands out by itself: sheets, each round's cards, and the cards that others unlock. */

import { cluesById, isMet, knownFrom } from "../../../case/format/rules.ts";
import { culpritsOf, holdersOf, seatedRoles } from "../../../case/format/table-rules.ts";
import type { Clue, Goal, Lead, Sealed, TableFrame } from "../../../case/format/types.ts";
import { evolveParty } from "./evolve.ts";
import type { PartyEvent } from "./moves.ts";
import type { Card, Hand, PartyState } from "./state.ts";

export function sheetOf(
  { frame, table, answer }: Sealed<TableFrame>,
  seat: number,
  players: number,
  onRecord: readonly Clue[] = [],
): NonNullable<Hand["sheet"]> {
  const seated = seatedRoles(frame, players);
  const role = seated[seat] as string;
  const { goals, ...words } = table?.sheets[role] ?? { text: [], goals: [] };
  // The script keeps nothing back, so a goal about one of its clues would be no contest.
  const isContest = ({ wish, clue }: Goal): boolean => {
    const lead = wish !== "answer" && frame.leads.find(({ id }) => id === clue);
    if (!lead) return true;
    if (wish !== "hold" && onRecord.some(({ id }) => id === clue)) return false;
    return holdersOf(lead).length === 0 || holdersOf(lead).some((holder) => seated.includes(holder));
  };
  return { ...words, goals: goals.filter(isContest), guilty: culpritsOf(frame, answer.culprit, table).includes(role) };
}

export const isOnRecord = ({ notebook }: PartyState, id: string): boolean =>
  notebook.clues.some((clue) => clue.id === id);

export function clueOn(card: Card): Clue {
  const { isLie: _lie, seen: _seen, other: _other, shownTo: _shown, round: _round, ...clue } = card;
  return clue;
}

/** Whether its round has come, and its needs are met by the record and these cards. */
export function isUnlocked(frame: TableFrame, { notebook }: PartyState, lead: Lead, cards: readonly Card[]): boolean {
  return (
    (lead.deal?.round ?? 0) <= notebook.party.round &&
    (lead.needs.length === 0 || isMet(lead.needs, knownFrom(frame, [...notebook.clues, ...cards])))
  );
}

function dueNow({ frame, clues, table }: Sealed<TableFrame>, state: PartyState, withOpening: boolean): PartyEvent[] {
  const { hands, notebook } = state;
  const { seats, round } = notebook.party;
  const seated = seatedRoles(frame, hands.length);
  const dealt = frame.leads.flatMap((lead) => {
    const clue = !lead.deal?.deck && cluesById(clues).get(lead.id);
    return clue ? [{ lead, clue, holders: holdersOf(lead) }] : [];
  });
  const toSeats = hands.flatMap(({ cards }, seat) =>
    dealt.flatMap(({ lead, clue, holders }): PartyEvent[] => {
      const role = seated[seat] as string;
      const isHad = cards.some(({ id, seen }) => id === clue.id && seen !== "shown");
      if (!holders.includes(role) || isHad || !isUnlocked(frame, state, lead, cards)) return [];
      const isLie = lead.deal?.to === role && !!table?.lies.includes(clue.id);
      return [{ type: "carded", seat, card: { ...clue, isLie, round } }];
    }),
  );
  if (toSeats.length > 0) return toSeats;

  const unheld = dealt
    .filter(({ lead, holders }) => !holders.some((role) => seated.includes(role)) && isUnlocked(frame, state, lead, []))
    .toSorted((a, b) => Math.sign(a.holders.length) - Math.sign(b.holders.length))
    .map(({ clue }) => clue);
  const leftBehind = hands.flatMap(({ cards }, seat) =>
    seats[seat]?.presence === "left" ? cards.filter(({ seen }) => !seen).map(clueOn) : [],
  );
  const toTable = [...cluesById([...unheld, ...leftBehind]).values()].filter(({ id }) => !isOnRecord(state, id));
  return toTable.length > 0 ? [{ type: "revealed", clues: toTable, withOpening }] : [];
}

/** Every card that is now due, as each may unlock others. */
export function dealWhatIsDue(sealed: Sealed<TableFrame>, state: PartyState, withOpening: boolean): PartyEvent[] {
  const events = dueNow(sealed, state, withOpening);
  return events.length > 0 ? [...events, ...dealWhatIsDue(sealed, events.reduce(evolveParty, state), withOpening)] : [];
}
