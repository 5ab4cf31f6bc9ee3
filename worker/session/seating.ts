/** A phone's request, answered from its own hand and the public record. */
import type { PartyMove } from "../engine/party.ts";
import { seatViewOf } from "../tools/party-view.ts";
import { firstNameIn } from "../voice/hear/first-name.ts";
import { TO_A_PHONE } from "../voice/lines/party.ts";
import { isAtTable } from "../voice/speak/party.ts";
import type { SeatAnswer, SeatRequest } from "./page-contract.ts";
import type { Sitting } from "./sitting.ts";

function makeMove(
  sitting: Sitting,
  move: NonNullable<SeatRequest["move"]>,
  key: string,
): keyof typeof TO_A_PHONE | undefined {
  const play = (made: PartyMove): keyof typeof TO_A_PHONE | undefined => sitting.playAtTable(made);
  if (move.type === "join") {
    const name = firstNameIn(move.name);
    return name ? play({ type: "join", name, key }) : "no_name";
  }
  const held = sitting.handOf(key);
  if (held) return play({ ...move, seat: held.seat });
  return move.type === "leave" ? undefined : "no_seat";
}

/** Undefined if the join code leads to no table here. */
export function answerSeat(sitting: Sitting, { move }: SeatRequest, key: string): SeatAnswer | undefined {
  if (!sitting.scene) return undefined;
  const refusal = move && makeMove(sitting, move, key);
  const { scene } = sitting;
  if (!isAtTable(scene)) return undefined;
  const held = sitting.handOf(key);
  return {
    title: scene.frame.title,
    view: held && seatViewOf(scene, held.seat, held.hand),
    ...(refusal && { refusal, message: TO_A_PHONE[refusal] }),
  };
}
