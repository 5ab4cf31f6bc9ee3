/** The host's steps that take the table to its next stage. */

import type { HostingStep } from "../../language/surroundings.ts";
import { nextChoices, offer } from "../choices.ts";
import type { Reply } from "../results.ts";
import { refuse } from "../results.ts";
import type { Page } from "./announcements.ts";
import { askFirst, nextStepOf, stageOf, tableStatus } from "./announcements.ts";
import type { HostMove, TableGame } from "./moves.ts";
import { stagePages } from "./readings.ts";
import type { TableScene } from "./state.ts";
import { hopingForMore, yetToAct } from "./state.ts";

/** The same step sent again this soon is a retry, and not a wish to take it twice. */
export const RETRY_MS = 60_000;

export interface Manner {
  part: number;
  repeated: boolean;
  /** The stage that the caller believes the table to be at. */
  leaving?: string;
  anyway?: boolean;
}

function moveFor(
  { scene, now: at }: TableGame,
  step: HostingStep,
  { repeated, leaving }: Manner,
): HostMove | undefined {
  const { party } = scene.notebook;
  if (step.type === "round") return { type: "open_round", round: step.round, at };
  if (step.type === "vote") return { type: "call_vote", at };
  if (step.type === "close") return { type: "close_vote" };
  const isRetry = leaving
    ? leaving !== stageOf(party)
    : repeated && at - party.since < RETRY_MS && yetToAct(party).length > 0;
  if (step.type !== "next" || isRetry || party.stage === "vote") return undefined;
  return party.round < scene.frame.table.rounds.length
    ? { type: "open_round", round: party.round + 1, at }
    : { type: "call_vote", at };
}

function isNextStep({ frame, notebook: { party } }: TableScene, move: HostMove): boolean {
  if (move.type === "open_round")
    return (
      move.round === party.round + 1 &&
      move.round <= frame.table.rounds.length &&
      party.seats.length >= frame.table.fewest
    );
  if (move.type === "call_vote") return party.stage === "round" && party.round === frame.table.rounds.length;
  return party.stage === "vote" && party.seats.some(({ ready }) => ready);
}

function doubtAbout(scene: TableScene): string | undefined {
  const { party } = scene.notebook;
  const lines = scene.language.lines.table;
  const names = (party.stage === "lobby" ? hopingForMore(party) : yetToAct(party)).map(({ name }) => name);
  return names.length > 0 ? lines.confirmStep(party.stage, names, nextStepOf(scene).label) : undefined;
}

export function moveOn(game: TableGame, step: HostingStep, manner: Manner): Page[] | Reply {
  const { scene, language } = game;
  const { table: lines, refusals } = language.lines;
  const { party } = scene.notebook;
  const outOfTurn = refuse("wrong_phase", lines.REFUSED.outOfTurn(nextStepOf(scene).label), nextChoices(scene));
  const move = moveFor(game, step, manner);
  // A later part only reads on, in the round that is open.
  const isAhead = step.type === "round" && step.round !== party.round;
  if (manner.part > 1) return isAhead ? refuse("not_allowed", refusals.noMore) : stagePages(scene);

  // A caller that names no stage is taken at its word, as programs written for earlier releases expect.
  if (move && manner.leaving && isNextStep(scene, move)) {
    if (manner.leaving !== stageOf(party)) return outOfTurn;
    const doubt = !manner.anyway && doubtAbout(scene);
    if (doubt) return askFirst(doubt, { ...nextStepOf(scene), label: lines.STEP.yes });
  }
  const refusal = move && game.play(move);
  if (!refusal) return stagePages(game.scene);
  if (refusal === "too_few") return refuse("not_allowed", tableStatus(scene));
  if (refusal === "withdrawn") return refuse("not_allowed", lines.REFUSED.withdrawn, offer(language, "cases"));
  return refusal === "no_votes" ? refuse("not_allowed", lines.REFUSED.noVotes) : outOfTurn;
}
