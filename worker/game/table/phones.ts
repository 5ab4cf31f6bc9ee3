/** A phone's request, answered from its own hand and the public record. */

import type { TableFrame } from "../../../case/format/types.ts";
import type { Phones, PhoneVisit } from "../kind.ts";
import type { SeatAnswer } from "../page-contract.ts";
import type { PartyMove, PhoneMove } from "./moves.ts";
import { phoneMove } from "./moves.ts";
import type { SeatView } from "./seat-view.ts";
import { seatViewOf } from "./seat-view.ts";
import type { Hand, PartyState } from "./state.ts";
import type { PartyView } from "./view.ts";
import { partyViewOf } from "./view.ts";

export interface PhoneAnswer extends SeatAnswer<SeatView> {
  /** For a phone with no seat, which may watch. */
  watching?: PartyView;
  /** The number of this phone's claim to a seat, while it stands. */
  claim?: number;
  now: number;
}

type Visit = PhoneVisit<TableFrame, PartyState, PartyMove>;

function seatOf({ hands }: PartyState, key: string): number | undefined {
  const seat = hands.findIndex((hand) => hand.key === key);
  return seat < 0 ? undefined : seat;
}

function playMove({ scene, state, key, play }: Visit, move: PhoneMove): string | undefined {
  if (move.type === "claim" && move.name === undefined) return play({ ...move, key });
  if (move.type === "join" || move.type === "claim") {
    const name = scene.language.hear.firstName(move.name ?? "");
    return name ? play({ ...move, name, key }) : "no_name";
  }
  const seat = seatOf(state, key);
  if (seat !== undefined) return play({ ...move, seat });
  return move.type === "leave" ? undefined : "no_seat";
}

function sightOf({ scene, state, key, pictures }: Visit): Pick<PhoneAnswer, "view" | "watching" | "claim"> {
  const seat = seatOf(state, key);
  if (seat !== undefined) return { view: seatViewOf(scene, seat, state.hands[seat] as Hand, pictures) };
  const watching = partyViewOf(scene, pictures);
  return { watching, claim: watching.claims.find(({ number }) => state.claimKeys?.[number] === key)?.number };
}

export const tablePhones: Phones<TableFrame, PartyState, PartyMove> = {
  moves: phoneMove,
  joinCodeOf: ({ party }) => party.joinCode,
  seatOf,
  answer(visit, move: PhoneMove | undefined): PhoneAnswer {
    const refusal = move && playMove(visit, move);
    const { scene, now } = visit;
    const messages: Record<string, string> = scene.language.lines.table.TO_A_PHONE;
    const sight = sightOf(visit);
    const { view, watching } = sight;
    const pictured = [(view ?? watching)?.record, view?.cards, view?.sheet, view?.sheet?.acts].flat();
    return {
      ...{ title: scene.frame.title, language: scene.language.tag, now, ...sight },
      pictures: pictured.flatMap((each) => each?.picture ?? []),
      ...(refusal && { refusal, message: messages[refusal] }),
    };
  },
};
