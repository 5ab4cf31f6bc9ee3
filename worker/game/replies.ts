/** Replies that several tools give. */

import { z } from "zod";
import type { Suspect } from "../../case/format/types.ts";
import type { Language, Lines } from "../language/language.ts";
import type { Match, Option } from "../language/matcher/match.ts";
import { labelsOf, nextChoices, offer } from "./choices.ts";
import { optionsIn } from "./labels.ts";
import { inventoryOf } from "./queries.ts";
import type { Choice, Reply } from "./results.ts";
import { MOST_CHOICES, options, refuse } from "./results.ts";
import type { Scene } from "./scene.ts";

export type Slot = Parameters<Lines["refusals"]["whichOne"]>[0];

export function noGame(language: Language): Reply {
  return refuse("no_game", language.lines.refusals.noGame, offer(language, "newGame", "cases"));
}

export function nightIsOver(scene: Scene): Reply {
  return refuse("wrong_phase", scene.language.lines.refusals.nightIsOver, nextChoices(scene));
}

/** The first of two steps: it says what would happen, and waits for a yes. */
export function askToConfirm(
  { language, readBackId }: { language: Language; readBackId(): string },
  speech: string,
): Reply & { committed: false } {
  const yes = { label: language.lines.labels.SAY.yes, arguments: { confirmed: true, read_back: readBackId() } };
  return {
    speech,
    read_back: yes.arguments.read_back,
    committed: false,
    asking: "confirmed",
    choices: [yes, ...offer(language, "no")],
  };
}

interface Asking {
  /** Undefined if the argument was left out. */
  match?: Match;
  /** What to offer if the words came near nothing. */
  usual: readonly Option[];
  /** A place that might hold what was not found. */
  unsearched?: string;
  /** For an option that is not simply a value of this argument. */
  choose?(option: Option): Choice;
}

/** Asks for an argument that was left out or not understood. */
export function askAgain(language: Language, slot: Slot, { match, usual, unsearched, choose }: Asking): Reply {
  const lines = language.lines.refusals;
  const unsure = match?.id === undefined ? match : undefined;
  const offered = (unsure?.near.length ? unsure.near : usual).slice(0, MOST_CHOICES);
  const labels = labelsOf(offered);
  const choices = offered.map(
    (option): Choice => choose?.(option) ?? { label: option.label, arguments: { [slot]: option.id }, amends: true },
  );
  if (!match) return { ...refuse("missing", lines.whichOne(slot, labels), choices), asking: slot };
  const speech = unsure?.near.length ? lines.didYouMean(labels) : lines.notUnderstood(slot, labels, unsearched);
  return { ...refuse(unsure?.unsure ?? "not_understood", speech, choices), asking: slot };
}

/** Where a finished night stands. */
export function finishedLine(scene: Scene): string | undefined {
  const {
    frame,
    notebook: { outcome },
  } = scene;
  return (
    outcome &&
    scene.language.lines.opening.finished(
      frame.title,
      scene.kind.score(scene) ?? 0,
      outcome.result === "solved",
      !!outcome.reveal,
    )
  );
}

export const suspectList = z.array(
  z.object({
    id: z.string(),
    name: z.string(),
    role: z.string(),
    manner: z.string().optional().describe("How they talk."),
    background: z.string().optional().describe("What anyone could learn about them."),
  }),
);

export const topicList = options.describe("What can be asked about. It does not say which have answers.");

const introduced = ({ id, name, role, manner, background }: Suspect): z.infer<typeof suspectList>[number] => ({
  id,
  name,
  role,
  manner,
  background,
});

export const suspectsOf = ({ frame }: Scene): z.infer<typeof suspectList> => frame.suspects.map(introduced);

export const witnessesOf = ({ frame: { witnesses } }: Scene): { witnesses?: z.infer<typeof suspectList> } =>
  witnesses?.length ? { witnesses: witnesses.map(introduced) } : {};

export const scorePartList = z
  .array(z.object({ label: z.string(), points: z.number() }))
  .describe("What the score is made of.");

export const inventoryLabels = (scene: Scene): string[] => labelsOf(optionsIn(scene, inventoryOf(scene)));
