import { z } from "zod";
import { optionsOf } from "../../case/format/rules.ts";
import { type Answer, type Frame, PARTS, type Part } from "../../case/format/types.ts";
import { accusationsLeft, isSameAnswer, isWhole, questionsLeft, type Scene } from "../engine/reading.ts";
import { rankOf, scoreOf } from "../engine/score.ts";
import { hearPart } from "../voice/hear/accusation.ts";
import * as lines from "../voice/lines/accusing.ts";
import { RANKS } from "../voice/lines/labels.ts";
import { nothingToReopen, whichOne } from "../voice/lines/refusals.ts";
import { nextChoices, openSteps } from "../voice/speak/standing.ts";
import { confirmed, part, text } from "./arguments.ts";
import { askAgain, nightIsOver, paged, refusedByRules, YES_OR_NO } from "./replies.ts";
import { options, refuse } from "./results.ts";
import { type Night, nightTool, type ReplyWith } from "./tool.ts";

export const stagedParts = z.object({
  culprit: z.string().nullable(),
  method: z.string().nullable(),
  motive: z.string().nullable(),
});

export function stagedIn({ culprit, method, motive }: Partial<Answer>): z.infer<typeof stagedParts> {
  return { culprit: culprit ?? null, method: method ?? null, motive: motive ?? null };
}

const labelsOf = (frame: Frame, part: Part): string[] => optionsOf(frame, part).map(({ label }) => label);

export function chargeOf(frame: Frame, parts: Partial<Answer>): lines.Charge {
  const label = (part: Part): string => optionsOf(frame, part).find(({ id }) => id === parts[part])?.label ?? "";
  return { culprit: label("culprit"), method: label("method"), motive: label("motive") };
}

const output = {
  committed: z.boolean(),
  staged: stagedParts,
  correct: z.boolean(),
  accusations_left: z.int(),
  proved: z.boolean(),
  score: z.number(),
  rank: z.string(),
};

type Accused = ReplyWith<typeof output>;

function stage(game: Night, parts: Partial<Answer>): Accused {
  const { frame, notebook } = game.scene;
  if (Object.keys({ ...notebook.staged, ...parts }).length === 0)
    return askAgain("culprit", undefined, labelsOf(frame, "culprit"));
  game.play({ type: "stage", parts, at: game.now });
  const { staged, wrong } = game.scene.notebook;
  const facts = { committed: false, staged: stagedIn(staged), accusations_left: accusationsLeft(game.scene) };
  const charge = chargeOf(frame, staged);
  if (isWhole(staged)) {
    const graded = wrong.some((earlier) => isSameAnswer(earlier, staged));
    return {
      speech: lines.readBack(charge, facts.accusations_left, graded),
      asking: "confirmed",
      choices: YES_OR_NO,
      ...facts,
    };
  }
  const asking = PARTS.find((each) => !staged[each]) as Part;
  const choices = labelsOf(frame, asking);
  const heard = Object.values(chargeOf(frame, Object.keys(parts).length > 0 ? parts : staged)).filter(Boolean);
  return { speech: whichOne(asking, choices, lines.soFar(heard)), asking, choices, ...facts };
}

function verdict(scene: Scene, accused: Partial<Answer>): Accused {
  const { outcome } = scene.notebook;
  const left = accusationsLeft(scene);
  const facts = { committed: true, staged: stagedIn(accused), accusations_left: left, choices: nextChoices(scene) };
  if (outcome?.result === "solved") {
    const [score, rank] = [scoreOf(scene) ?? 0, RANKS[rankOf(scene)]];
    return {
      speech: lines.solved(outcome.proved, score, rank),
      correct: true,
      proved: outcome.proved,
      score,
      rank,
      ...facts,
    };
  }
  const questions = questionsLeft(scene);
  const nudge = openSteps(scene, 1)[0] ?? (questions > 0 ? lines.nudges.questions(questions) : lines.nudges.notes);
  return { speech: outcome ? lines.lost(!!outcome.reveal) : lines.wrong(left, nudge), correct: false, ...facts };
}

export const accuse = nightTool({
  name: "accuse",
  title: "Make an accusation",
  description:
    'Takes the player\'s accusation, whole or a part at a time, and reads it back. Only a second call with confirmed, after the player says yes, commits it. For "I accuse", "it was", "she did it". The accusation is the player\'s: never choose or confirm for them.',
  needsSuspects: true,
  effect: "ends",
  guards: "night",
  input: {
    culprit: text("Who, in the player's words."),
    method: text("How, in the player's words."),
    motive: text("Why, in the player's words."),
    confirmed,
  },
  output,
  run(game, values) {
    const { frame, notebook } = game.scene;
    if (notebook.phase === "over") return nightIsOver(game.scene);
    const parts: Partial<Answer> = {};
    for (const each of PARTS) {
      const words = values[each];
      const heard = words === undefined ? undefined : hearPart(game.scene, each, words);
      if (heard && heard.id === undefined) return askAgain(each, heard, labelsOf(frame, each));
      if (heard) parts[each] = heard.id;
    }
    if (!values.confirmed) return stage(game, parts);
    const refusal = game.play({ type: "commit", parts, at: game.now });
    return refusal ? refusedByRules(game.scene, refusal) : verdict(game.scene, notebook.staged);
  },
});

export const getAccusationOptions = nightTool({
  name: "get_accusation_options",
  title: "Hear the accusation's options",
  description:
    'Lists the possible culprits, methods and motives. Free. For "what are my options", "what could the motive be".',
  needsSuspects: true,
  effect: "reads",
  input: { part },
  output: { culprit: options, method: options, motive: options },
  run: ({ scene: { frame } }, { part = 1 }) =>
    paged(PARTS, part, (each) => ({
      speech: lines.options[each](labelsOf(frame, each)),
      culprit: optionsOf(frame, "culprit"),
      method: optionsOf(frame, "method"),
      motive: optionsOf(frame, "motive"),
    })),
});

export const withdrawAccusation = nightTool({
  name: "withdraw_accusation",
  title: "Withdraw the accusation",
  description:
    'Drops an accusation that is not yet committed, or calls off any step that was read back. Free. For "no", "wait", "cancel that".',
  effect: "moves",
  input: {},
  output: {},
  run(game) {
    const { staged, readBack } = game.scene.notebook;
    const hadParts = Object.keys(staged).length > 0;
    if (hadParts || readBack) game.play({ type: "withdraw" });
    const speech =
      readBack && readBack.step !== "accuse" ? lines.calledOff : hadParts ? lines.withdrawn : lines.nothingToWithdraw;
    return { speech, choices: nextChoices(game.scene) };
  },
});

export const reopenCase = nightTool({
  name: "reopen_case",
  title: "Reopen the case",
  description:
    'After a wrong accusation, goes back to investigating with the same notes. For "reopen the case", "keep looking".',
  needsSuspects: true,
  effect: "moves",
  input: {},
  output: { questions_left: z.int(), accusations_left: z.int() },
  run(game, _, repeated) {
    if (game.scene.notebook.phase === "over") return nightIsOver(game.scene);
    if (!repeated && game.play({ type: "reopen" }))
      return refuse("wrong_phase", nothingToReopen, nextChoices(game.scene));
    const [questions, accusations] = [questionsLeft(game.scene), accusationsLeft(game.scene)];
    return {
      speech: lines.reopened(questions, accusations),
      questions_left: questions,
      accusations_left: accusations,
      choices: nextChoices(game.scene),
    };
  },
});
