/** A request from a player's phone, which finds its night by a join code. That need not be the session's current night. */

import { lettersOf } from "../base/codes.ts";
import type { Tagged } from "./decider.ts";
import type { SessionContext } from "./dependencies.ts";
import type { SeatAnswer, SeatRequest } from "./page-contract.ts";
import { SessionDraft } from "./session/draft.ts";
import { makeMove } from "./session/moves.ts";
import type { NightState } from "./session/night.ts";
import { joinCodeOf, sceneOf, storyOf } from "./session/night.ts";
import { finishLeaving, isLeaving } from "./session/transfer.ts";
import { saveAndTell } from "./upkeep.ts";

function draftAt(context: SessionContext, joinCode: string): SessionDraft {
  const draft = new SessionDraft(context, {});
  draft.night = draft.nights().find((night) => {
    const own = joinCodeOf(night);
    return own !== undefined && lettersOf(own) === lettersOf(joinCode);
  });
  return draft;
}

/** Undefined if the join code leads to no night here. A phone with no seat may still watch. */
export function followerAt(context: SessionContext, joinCode: string, key: string): number | "watcher" | undefined {
  const { night } = draftAt(context, joinCode);
  return night && (night.kind.phones?.seatOf(night.state, key) ?? "watcher");
}

/** Undefined if the join code leads to no night here. */
export async function answerPhone(
  context: SessionContext,
  { join, move }: SeatRequest,
  key: string,
): Promise<SeatAnswer | undefined> {
  if (isLeaving(context)) await finishLeaving(context);
  const draft = draftAt(context, join);
  const night = (): NightState => draft.night as NightState;
  const visit = {
    key,
    now: draft.now,
    get pictures() {
      return storyOf(context, night().sealed.frame.id) ?? {};
    },
    get scene() {
      return sceneOf(night(), context);
    },
    get state() {
      return night().state;
    },
    play: (made: Tagged) => makeMove(draft, made),
  };
  const answer = draft.night?.kind.phones?.answer(visit, move);
  const changes = draft.changes();
  if (changes) saveAndTell(context, changes);
  return answer;
}
