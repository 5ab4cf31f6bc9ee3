/** What a suspect says when no clue answers. All of it is in the frame, so it is the same in every variant. */

import { isMet, leadsOf } from "../../../case/format/rules.ts";
import { stockTopic } from "../../../case/format/stock.ts";
import type { Suspect } from "../../../case/format/types.ts";
import { vary } from "../../base/vary.ts";
import { knownIn, suspectOf } from "../queries.ts";
import type { Scene } from "../scene.ts";
import type { Put } from "./state.ts";

export interface Remarked {
  say: string;
  /** An answer; a sign that they will say more later; or a way of turning the question aside. */
  as: "answer" | "too soon" | "shrug";
}

function ownAnswer(scene: Scene, { answers = {} }: Suspect, topic: string): string | undefined {
  const remarks = Object.hasOwn(answers, topic) ? answers[topic] : undefined;
  return remarks?.findLast(({ after }) => isMet(after, knownIn(scene)))?.say;
}

export function remarkOn(scene: Scene, action: Put): Remarked {
  const { frame, notebook } = scene;
  const suspect = suspectOf(frame, action.suspect);
  const waiting = leadsOf(frame, action);
  const tooSoon = waiting.find((lead) => lead.tooSoon)?.tooSoon;
  if (tooSoon) return { say: tooSoon, as: "too soon" };
  const answer =
    ownAnswer(scene, suspect, action.topic) ??
    (action.topic === suspect.id ? ownAnswer(scene, suspect, stockTopic("about_you")) : undefined) ??
    [...frame.things, ...frame.places, ...frame.topics].find(({ id }) => id === action.topic)?.anyoneSays;
  if (answer) return { say: answer, as: "answer" };
  return { say: vary(notebook.moves, suspect.shrugs), as: waiting.length > 0 ? "too soon" : "shrug" };
}

/** Longer than any name, so that an unknown name and an undiscovered one get the same words. */
const LONGEST_BARE_NAME = 30;

export function deflectionOf({ notebook }: Scene, { shrugs }: Suspect, words: string): string {
  return vary(notebook.moves + (words.length > LONGEST_BARE_NAME ? words.length : 0), shrugs);
}
