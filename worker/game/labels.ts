/** Turns ids into what the game calls them. Only what the player knows of is ever named. */

import { oncePer } from "../../case/format/once.ts";
import { ALIBI, optionsOf, peopleOf, speakerOf, subjectOf, VICTIM } from "../../case/format/rules.ts";
import { stockQuestionOf } from "../../case/format/stock.ts";
import type { Action, Answer, BaseFrame, Part, Suspect } from "../../case/format/types.ts";
import type { Option } from "../language/matcher/match.ts";
import type { Statement } from "../language/surroundings.ts";
import { cluesOf, isEvidence, knownIn, leadOf, suspectOf } from "./queries.ts";
import type { Scene } from "./scene.ts";

const labelsById = oncePer((frame: BaseFrame) => {
  const { things, places, topics, methods, motives } = frame;
  const named = [
    ...things,
    ...places,
    ...topics,
    ...methods,
    ...motives,
    ...peopleOf(frame).map(({ id, short }) => ({ id, label: short })),
  ];
  return new Map(named.map(({ id, label }) => [id, label]));
});

function frameLabel({ frame, language }: Scene, id: string, listener?: Suspect): string | undefined {
  const { alibiLabel, selfLabel, stockLabel } = language.lines.labels;
  const question = stockQuestionOf(id);
  if (question) return stockLabel(question, listener?.pronoun ?? "they");
  if (id === ALIBI) return alibiLabel(listener?.pronoun ?? "they");
  if (id === VICTIM) return frame.victim?.name;
  if (id === listener?.id) return selfLabel(listener.pronoun);
  return labelsById(frame).get(id);
}

/** What the suspects have said so far, each under a label of its own. */
export const statementsIn = oncePer((scene: Scene): Statement[] => {
  const { frame, notebook } = scene;
  const { alibiOf, statementOn, numberedStatement } = scene.language.lines.labels;
  const known = knownIn(scene);
  const statements: Statement[] = [];
  for (const [at, { id, note }] of cluesOf(scene).entries()) {
    const lead = leadOf(frame, id);
    const speaker = speakerOf(lead);
    if (!speaker) continue;
    const suspect = suspectOf(frame, speaker);
    const topics = lead.when.map(subjectOf).filter((topic) => known.has(topic));
    const byTopic = topics.map((topic) => {
      const label = frameLabel(scene, topic, suspect);
      return topic === ALIBI ? alibiOf(suspect.short) : label && statementOn(suspect.short, label);
    });
    const label = [lead.label, ...byTopic].find(
      (each) => each && !statements.some((earlier) => earlier.label === each),
    );
    const place = statements.filter((earlier) => earlier.speaker === speaker).length + 1;
    const firstNote = notebook.clues[at]?.note ?? note;
    statements.push({ lead, speaker, note, firstNote, label: label ?? numberedStatement(suspect.short, place) });
  }
  return statements;
});

export function labelOf(scene: Scene, id: string, listener?: Suspect): string {
  return frameLabel(scene, id, listener) ?? statementsIn(scene).find(({ lead }) => lead.id === id)?.label ?? "";
}

/** An action as the player would ask for it. */
export function commandFor(scene: Scene, action: Action): string {
  const { SAY } = scene.language.lines.labels;
  if (action.verb === "use")
    return SAY.use(labelOf(scene, action.thing), action.target && labelOf(scene, action.target));
  if (action.verb !== "put") return SAY[action.verb](labelOf(scene, subjectOf(action)));
  const suspect = suspectOf(scene.frame, action.suspect);
  const say = isEvidence(scene.frame, action.topic) ? SAY.show : SAY.ask;
  return say(suspect.short, labelOf(scene, action.topic, suspect));
}

/** A clue's own id could give something away, so to clients a statement is known by its place among those heard. */
export const statementId = (place: number): string => `statement:${place + 1}`;

/** The id that a client may be given for anything the player knows of. */
export function publicIdOf(scene: Scene, id: string): string {
  const isClue = scene.frame.leads.some((lead) => lead.id === id);
  return isClue
    ? statementId(statementsIn(scene).findIndex(({ lead }) => lead.id === id))
    : (stockQuestionOf(id) ?? id);
}

export function optionsIn(scene: Scene, ids: readonly string[], listener?: Suspect): Option[] {
  return ids.map((id) => ({ id, label: labelOf(scene, id, listener) }));
}

export function chargeOf(frame: BaseFrame, parts: Partial<Answer>): Answer {
  const label = (part: Part): string => optionsOf(frame, part).find(({ id }) => id === parts[part])?.label ?? "";
  return { culprit: label("culprit"), method: label("method"), motive: label("motive") };
}
