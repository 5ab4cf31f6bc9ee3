/** Turns ids into what the game calls them. Only what the player knows of is ever named. */

import { oncePer } from "../../../case/format/once.ts";
import { ALIBI, isMet, speakerOf, subjectOf, VICTIM } from "../../../case/format/rules.ts";
import type { Action, Clue, Frame, Lead, Suspect } from "../../../case/format/types.ts";
import { knownIn, type Scene } from "../../engine/reading.ts";
import { alibiLabel, alibiOf, numberedStatement, SAY, selfLabel, statementOn } from "../lines/labels.ts";

export interface Statement {
  lead: Lead;
  speaker: string;
  label: string;
  note: string;
}

export function suspectOf(frame: Frame, id: string): Suspect {
  return frame.suspects.find((each) => each.id === id) as Suspect;
}

const leadsById = oncePer(({ leads }: Frame) => new Map(leads.map((lead) => [lead.id, lead])));

const labelsById = oncePer(({ things, places, topics, methods, motives, suspects }: Frame) => {
  const named = [
    ...things,
    ...places,
    ...topics,
    ...methods,
    ...motives,
    ...suspects.map(({ id, short }) => ({ id, label: short })),
  ];
  return new Map(named.map(({ id, label }) => [id, label]));
});

export function leadOf(frame: Frame, id: string): Lead {
  return leadsById(frame).get(id) as Lead;
}

/** The notebook's clues as they should be told now: a suspect who has confessed does not lie again. */
export function cluesOf(scene: Scene): Clue[] {
  const { frame, notebook } = scene;
  const broken = notebook.clues.flatMap(({ breaks }) => breaks);
  return notebook.clues.map((clue) => {
    const late = leadOf(frame, clue.id).tooLate;
    const overtaken =
      broken.includes(clue.id) || broken.includes(clue.version) || (late?.after && isMet(late.after, knownIn(scene)));
    return late && overtaken ? { ...clue, say: late.say, note: late.note ?? clue.note } : clue;
  });
}

function frameLabel(frame: Frame, id: string, listener?: Suspect): string | undefined {
  if (id === ALIBI) return alibiLabel(listener?.pronoun ?? "they");
  if (id === VICTIM) return frame.victim?.name;
  if (id === listener?.id) return selfLabel(listener.pronoun);
  return labelsById(frame).get(id);
}

/** What the suspects have said so far, each under a label of its own. */
export function statementsIn(scene: Scene): Statement[] {
  const { frame } = scene;
  const known = knownIn(scene);
  const statements: Statement[] = [];
  for (const { id, note } of cluesOf(scene)) {
    const lead = leadOf(frame, id);
    const speaker = speakerOf(lead);
    if (!speaker) continue;
    const suspect = suspectOf(frame, speaker);
    const topics = lead.when.map(subjectOf).filter((topic) => known.has(topic));
    const byTopic = topics.map((topic) => {
      const label = frameLabel(frame, topic, suspect);
      return topic === ALIBI ? alibiOf(suspect.short) : label && statementOn(suspect.short, label);
    });
    const label = [lead.label, ...byTopic].find(
      (each) => each && !statements.some((earlier) => earlier.label === each),
    );
    const place = statements.filter((earlier) => earlier.speaker === speaker).length + 1;
    statements.push({ lead, speaker, note, label: label ?? numberedStatement(suspect.short, place) });
  }
  return statements;
}

export function labelOf(scene: Scene, id: string, listener?: Suspect): string {
  return frameLabel(scene.frame, id, listener) ?? statementsIn(scene).find(({ lead }) => lead.id === id)?.label ?? "";
}

/** Things and statements are evidence, and are shown. Anything else is asked about. */
export function isEvidence(frame: Frame, id: string): boolean {
  return frame.things.some((each) => each.id === id) || frame.leads.some((each) => each.id === id);
}

/** An action as the player would ask for it. */
export function commandFor(scene: Scene, action: Action): string {
  if (action.verb === "use")
    return SAY.use(labelOf(scene, action.thing), action.target && labelOf(scene, action.target));
  if (action.verb !== "put") return SAY[action.verb](labelOf(scene, subjectOf(action)));
  const suspect = suspectOf(scene.frame, action.suspect);
  const say = isEvidence(scene.frame, action.topic) ? SAY.show : SAY.ask;
  return say(suspect.short, labelOf(scene, action.topic, suspect));
}
