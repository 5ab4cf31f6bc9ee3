/** A phone's request, answered from its own hand and the public record. */

import { z } from "zod";
import type { TableFrame } from "../../../case/format/types.ts";
import { MOST_CHARACTERS } from "../arguments.ts";
import type { Phones, PhoneVisit } from "../kind.ts";
import type { Hand, PartyMove, PartyState } from "./state.ts";
import { seatViewOf } from "./view.ts";

const index = z.int().min(0).max(1000);
const phoneMove = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join"), name: z.string().max(MOST_CHARACTERS) }),
  z.object({ type: z.literal("ready"), round: index }),
  z.object({ type: z.literal("reveal"), card: index }),
  z.object({ type: z.literal("vote"), against: index }),
  z.object({ type: z.literal("leave") }),
]);
export type PhoneMove = z.infer<typeof phoneMove>;

function seatOf({ hands }: PartyState, key: string): number | undefined {
  const seat = hands.findIndex((hand) => hand.key === key);
  return seat < 0 ? undefined : seat;
}

function playMove(
  { scene, state, key, play }: PhoneVisit<TableFrame, PartyState, PartyMove>,
  move: PhoneMove,
): string | undefined {
  if (move.type === "join") {
    const name = scene.language.hear.firstName(move.name);
    return name ? play({ type: "join", name, key }) : "no_name";
  }
  const seat = seatOf(state, key);
  if (seat !== undefined) return play({ ...move, seat });
  return move.type === "leave" ? undefined : "no_seat";
}

export const tablePhones: Phones<TableFrame, PartyState, PartyMove> = {
  moves: phoneMove,
  joinCodeOf: ({ party }) => party.joinCode,
  seatOf,
  answer(visit, move: PhoneMove | undefined) {
    const refusal = move && playMove(visit, move);
    const { scene, state, key } = visit;
    const messages: Record<string, string> = scene.language.lines.table.TO_A_PHONE;
    const seat = seatOf(state, key);
    return {
      title: scene.frame.title,
      view: seat === undefined ? undefined : seatViewOf(scene, seat, state.hands[seat] as Hand),
      ...(refusal && { refusal, message: messages[refusal] }),
    };
  },
};
