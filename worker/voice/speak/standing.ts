/** Where a night stands: what is established, what is open, and what is left to spend. */
import { ALIBI, actionKey, speakerOf, waysInto } from "../../../case/format/rules.ts";
import type { Action } from "../../../case/format/types.ts";
import { freeSteps, HINTS_IN_A_ROOM, stepsHinted } from "../../engine/hints.ts";
import {
  accusationsLeft,
  costsQuestion,
  knownIn,
  MOST_WRONG_CODES,
  questionsLeft,
  type Scene,
} from "../../engine/reading.ts";
import { roomSpending } from "../lines/escaping.ts";
import { type Standing, toSpend } from "../lines/hosting.ts";
import { SAY } from "../lines/labels.ts";
import { cluesOf, commandFor, leadOf } from "./labels.ts";
import { isAtTable, tableChoices } from "./party.ts";

/** In a room, to suggest more than a first look would be a hint. */
function plainLooks(scene: Scene): Action[] {
  const firstLooks = scene.frame.leads
    .filter(({ needs }) => needs.length === 0)
    .flatMap((lead) => waysInto(lead, knownIn(scene)));
  return firstLooks.filter(({ verb }) => verb === "search" || verb === "examine");
}

/** What any detective would see is undone: free looks, those nearest the last move first, then alibis. */
export function openSteps(scene: Scene, most = 5): string[] {
  const { frame, notebook } = scene;
  const justFound = notebook.clues.at(-1)?.finds ?? [];
  const isFresh = (action: Action): number => Number(action.verb === "examine" && justFound.includes(action.thing));
  const free = (frame.kind === "room" ? plainLooks(scene) : freeSteps(scene).map(({ action }) => action)).sort(
    (a, b) => isFresh(b) - isFresh(a),
  );
  const alibis = frame.suspects
    .map(({ id }): Action => ({ verb: "put", suspect: id, topic: ALIBI }))
    .filter((action) => questionsLeft(scene) > 0 && costsQuestion(scene, action));
  const distinct = new Map([...free, ...alibis].map((action) => [actionKey(action), action]));
  return [...distinct.values()].slice(0, most).map((action) => commandFor(scene, action));
}

export function nextChoices(scene: Scene): string[] {
  const { phase, outcome } = scene.notebook;
  if (phase === "over") return [...(outcome?.reveal ? [SAY.ending] : []), SAY.again, SAY.cases];
  if (isAtTable(scene)) return tableChoices(scene);
  if (phase === "verdict") return [SAY.reopen, SAY.notes, SAY.accuse, SAY.giveUp];
  return [...openSteps(scene, 3), SAY.notes, SAY.hint, ...(scene.frame.kind === "room" ? [] : [SAY.accuse])].slice(
    0,
    5,
  );
}

function codesToSpend({ notebook }: Scene): string {
  return roomSpending(MOST_WRONG_CODES - notebook.wrongCodes.length, HINTS_IN_A_ROOM - stepsHinted(notebook).length);
}

export function standingOf(scene: Scene): Standing {
  const { frame } = scene;
  const newest = cluesOf(scene).reverse();
  const isTestimony = (id: string): number => Number(speakerOf(leadOf(frame, id)) !== undefined);
  return {
    title: frame.title,
    toSpend: frame.kind === "room" ? codesToSpend(scene) : toSpend(questionsLeft(scene), accusationsLeft(scene)),
    // What cost a question matters more than what can be looked at again.
    notes: newest.sort((a, b) => isTestimony(b.id) - isTestimony(a.id)).map(({ note }) => note),
    open: openSteps(scene),
  };
}
