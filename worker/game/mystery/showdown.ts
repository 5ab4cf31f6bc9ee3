/** After a right accusation the accused objects, and the player answers from the notebook. It is free, and optional. */

import { z } from "zod";
import { subjectOf } from "../../../case/format/rules.ts";
import type { Clue, Suspect } from "../../../case/format/types.ts";
import { labelsOf, nextChoices, offer } from "../choices.ts";
import { STRONGEST } from "../clues/hinting.ts";
import { evidenceFor, itemFor } from "../entries.ts";
import { matchTopic } from "../hearing.ts";
import { labelOf } from "../labels.ts";
import { cluesOf, leadOf, suspectOf } from "../queries.ts";
import type { Choice, Reply } from "../results.ts";
import type { Scene } from "../scene.ts";
import type { MysteryGame, Showdown } from "./state.ts";
import { objectionIn, showdownIn } from "./state.ts";

export const showdownOutput = {
  objection: z
    .string()
    .describe("The accused's objection. Wait for the player's answer, and send it to present_evidence."),
  honour: z.string().describe("Earned by answering every objection."),
};

const MISSES_BEFORE_CHOICES = 2;

export const accusedIn = ({ frame, notebook }: Scene): Suspect =>
  suspectOf(frame, notebook.outcome?.reveal?.answer.culprit ?? "");

/** The clues that naming this stands for: the statement itself, or all that the notebook has on a thing. */
function cluesOn({ frame, notebook }: Scene, id: string): string[] {
  const isOn = (clue: Clue): boolean => {
    const lead = leadOf(frame, clue.id);
    return clue.id === id || clue.finds.includes(id) || lead.when.some((action) => subjectOf(action) === id);
  };
  return notebook.clues.filter(isOn).map((clue) => clue.id);
}

/** An answer may name the evidence, or say what it shows. */
function cluesMeant(scene: Scene, words: string): string[] {
  const match = matchTopic(scene, words, accusedIn(scene).id, true);
  const named = match.id === undefined ? match.near.map(({ id }) => id) : [match.id];
  const clues = cluesOf(scene);
  const described = scene.language.hear.nearestNotes(
    words,
    clues.map(({ say, note }) => `${note} ${say}`),
  );
  return [...named.flatMap((id) => cluesOn(scene, id)), ...described.map((at) => clues[at]?.id ?? "")];
}

function showing(scene: Scene, clue: string): Choice {
  const lead = leadOf(scene.frame, clue);
  const subject = evidenceFor(scene, clue);
  const item = itemFor(scene, cluesOf(scene).find(({ id }) => id === clue) as Clue);
  const label = subject ? labelOf(scene, subject) : (lead.label ?? scene.language.lines.showdown.WHAT_HAPPENED);
  const accused = accusedIn(scene);
  return {
    label: scene.language.lines.labels.SAY.show(accused.short, label),
    tool: "present_evidence",
    arguments: { suspect: accused.id, item },
  };
}

/** After a few misses, some of the notebook is offered, in its own order, with an answer among it if there is one. */
export function showdownChoices(scene: Scene): Choice[] {
  const { language, notebook } = scene;
  const metBy = objectionIn(notebook)?.metBy ?? [];
  if ((showdownIn(notebook)?.misses ?? 0) < MISSES_BEFORE_CHOICES) return offer(language, "hint", "notes", "ending");
  const ids = notebook.clues.map(({ id }) => id);
  const some = [...metBy.slice(0, 1), ...ids.filter((id) => !metBy.includes(id)).slice(-2)];
  return [...ids.filter((id) => some.includes(id)).map((id) => showing(scene, id)), ...offer(language, "ending")];
}

export function rebut(
  game: MysteryGame,
  words: string | undefined,
  repeated: boolean,
): Reply & Record<string, unknown> {
  const lines = game.language.lines.showdown;
  const clues = words ? cluesMeant(game.scene, words) : [];
  const wouldMeet = objectionIn(game.scene.notebook)?.metBy.some((id) => clues.includes(id));
  if (words && (!repeated || wouldMeet)) game.play({ type: "rebut", clues });

  const { scene } = game;
  const { objections, answered, misses } = showdownIn(scene.notebook) as Showdown;
  const { id, name, short } = accusedIn(scene);
  const next = objections[answered];
  const facts = {
    suspect: name,
    suspect_id: id,
    ...(next && { objection: next.say }),
    choices: next ? showdownChoices(scene) : nextChoices(scene),
  };
  const met = words && misses === 0 ? objections[answered - 1] : undefined;
  if (!met) {
    const offered = misses < MISSES_BEFORE_CHOICES ? [] : labelsOf(facts.choices.slice(0, -1));
    return { ...lines.stands(short, next?.say ?? "", misses > 0, offered), ...facts };
  }
  const worded = next ? lines.nextObjection(short, met.reply, next.say) : lines.broken(short, met.reply);
  return { ...worded, said: met.reply, ...(!next && { honour: lines.HONOUR }), ...facts };
}

export function showdownHint(scene: Scene): Reply & Record<string, unknown> {
  const lines = scene.language.lines;
  const [clue] = objectionIn(scene.notebook)?.metBy ?? [];
  const choice = clue ? showing(scene, clue) : offer(scene.language, "ending")[0];
  const hint = clue ? lines.clues.hintToDo(choice?.label ?? "") : lines.showdown.nothingAnswers;
  return {
    speech: hint,
    hint,
    level: STRONGEST,
    next: { tool: choice?.tool, arguments: choice?.arguments ?? {} },
    choices: [choice as Choice],
  };
}

/** The deductions that the player has just argued. Whoever has answered everything has argued them all. */
export function arguedIn({ notebook }: Scene, had: readonly string[]): string[] {
  const { objections = [], answered = 0 } = showdownIn(notebook) ?? {};
  const isWon = answered > 0 && answered === objections.length;
  return isWon ? [...had] : objections.slice(0, answered).flatMap(({ settles }) => settles);
}
