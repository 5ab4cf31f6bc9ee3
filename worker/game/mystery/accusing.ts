import { z } from "zod";
import { optionsOf } from "../../../case/format/rules.ts";
import type { Answer, Part } from "../../../case/format/types.ts";
import { PARTS } from "../../../case/format/types.ts";
import { confirmed, part, readBackId, text } from "../arguments.ts";
import { answers, labelsOf, nextChoices } from "../choices.ts";
import { openSteps } from "../clues/recap.ts";
import { matchPart } from "../hearing.ts";
import { chargeOf } from "../labels.ts";
import { inFives, paged } from "../paging.ts";
import { suspectOf } from "../queries.ts";
import { askAgain, askToConfirm, nightIsOver, scorePartList } from "../replies.ts";
import { MOST_CHOICES, options, quoted, refuse } from "../results.ts";
import type { ReplyWith } from "../tool.ts";
import { nightTool } from "../tool.ts";
import { stagedIn, stagedParts } from "../tools/reviewing.ts";
import { nobodyHere } from "./questioning.ts";
import { scoreOf, scorePartsOf } from "./score.ts";
import { accusedIn, showdownChoices, showdownOutput } from "./showdown.ts";
import type { MysteryGame, MysteryScene } from "./state.ts";
import { accusationsLeft, isGraded, isWhole, mayRetry, objectionIn, questionsLeft } from "./state.ts";

const output = {
  committed: z.boolean(),
  staged: stagedParts,
  correct: z.boolean(),
  accusations_left: z.int(),
  proved: z.boolean(),
  score: z.number(),
  rank: z.string(),
  score_parts: scorePartList,
  objection: showdownOutput.objection,
  suspect: z.string(),
  said: quoted,
};
type Accused = ReplyWith<typeof output>;

function stage(game: MysteryGame, parts: Partial<Answer>): Accused {
  const { frame, language } = game.scene;
  const { mystery: lines, refusals } = language.lines;
  if (Object.keys({ ...game.scene.notebook.staged, ...parts }).length === 0)
    return askAgain(language, "culprit", { usual: optionsOf(frame, "culprit") });
  game.play({ type: "stage", parts, at: game.now });
  const { notebook } = game.scene;
  const { staged } = notebook;
  const facts = { staged: stagedIn(staged), accusations_left: accusationsLeft(game.scene) };
  if (isWhole(staged)) {
    const speech = lines.readBack(chargeOf(frame, staged), facts.accusations_left, isGraded(notebook, staged));
    return { ...askToConfirm(game, speech), ...facts };
  }
  const asking = PARTS.find((each) => !staged[each]) as Part;
  const choices = answers(asking, optionsOf(frame, asking)).slice(0, MOST_CHOICES);
  const heard = Object.values(chargeOf(frame, Object.keys(parts).length > 0 ? parts : staged)).filter(Boolean);
  return {
    speech: refusals.whichOne(asking, labelsOf(choices), lines.soFar(heard)),
    asking,
    choices,
    committed: false,
    ...facts,
  };
}

function verdict(scene: MysteryScene, accused: Partial<Answer>): Accused {
  const lines = scene.language.lines.mystery;
  const { outcome } = scene.notebook;
  const left = accusationsLeft(scene);
  const facts = { committed: true, staged: stagedIn(accused), accusations_left: left, choices: nextChoices(scene) };
  if (outcome?.result === "solved") {
    const [score, rank] = [scoreOf(scene) ?? 0, scene.kind.rank(scene)];
    const parts = scorePartsOf(scene) ?? [];
    const won = { correct: true, proved: outcome.proved, score, rank, score_parts: parts, ...facts };
    const objection = objectionIn(scene.notebook)?.say;
    const speech = lines.solved(outcome.proved, score, rank);
    if (!objection) return { speech, narration: scene.language.lines.ending.withScoreParts(speech, parts), ...won };
    const { name, short } = accusedIn(scene);
    const worded = scene.language.lines.showdown.firstObjection(short, objection, outcome.proved, score);
    return { ...worded, ...won, objection, suspect: name, choices: showdownChoices(scene) };
  }
  const questions = questionsLeft(scene);
  const nudge =
    openSteps(scene, 1)[0]?.label ?? (questions > 0 ? lines.nudges.questions(questions) : lines.nudges.notes);
  const speech = outcome
    ? mayRetry(scene)
      ? lines.lostForNow
      : lines.lost(!!outcome.reveal)
    : lines.wrong(left, nudge);
  // The reaction is in the frame, so it goes by who was named and by nothing else.
  const { name, short, ifAccused: said } = suspectOf(scene.frame, accused.culprit ?? "");
  const reaction = said && {
    suspect: name,
    said,
    narration: scene.language.lines.showdown.withReaction(short, said, speech),
  };
  return { speech, ...reaction, correct: false, ...facts };
}

export const accuse = nightTool({
  name: "accuse",
  title: "Make an accusation",
  description:
    'Takes the player\'s accusation, whole or a part at a time, and reads it back. Only a second call with confirmed, after a clear yes, commits it. For "I accuse", "it was", "she did it". A charge thrown at a suspect to see them react goes to question_suspect. Never choose or confirm for the player.',
  effect: "ends",
  input: {
    culprit: text("Who, in the player's words."),
    method: text("How, in the player's words."),
    motive: text("Why, in the player's words."),
    confirmed,
    read_back: readBackId,
  },
  output,
  elsewhere: nobodyHere,
  run(game: MysteryGame, values) {
    const { frame, notebook, language } = game.scene;
    if (notebook.outcome) return nightIsOver(game.scene);
    const parts: Partial<Answer> = {};
    for (const each of PARTS) {
      const words = values[each];
      const match = words === undefined ? undefined : matchPart(game.scene, each, words);
      if (match && match.id === undefined) return askAgain(language, each, { match, usual: optionsOf(frame, each) });
      if (match) parts[each] = match.id;
    }
    if (!values.confirmed) return stage(game, parts);
    if (game.play({ type: "commit", parts }))
      return refuse("not_read_back", language.lines.refusals.notReadBack.accuse);
    return verdict(game.scene, notebook.staged);
  },
});

export const getAccusationOptions = nightTool({
  name: "get_accusation_options",
  title: "Hear the accusation's options",
  description:
    'Lists the possible culprits, methods and motives. Free. For "what are my options", "what could the motive be".',
  effect: "reads",
  input: { part },
  output: { culprit: options, method: options, motive: options },
  elsewhere: nobodyHere,
  run({ scene: { frame }, language }, { part = 1 }) {
    const lines = language.lines.mystery;
    const [culprit, method, motive] = PARTS.map((each) => optionsOf(frame, each));
    const [first = [], rest] = inFives(labelsOf(culprit ?? []));
    const culprits = rest ? [lines.someCulprits(first), lines.moreCulprits(rest)] : [lines.options.culprit(first)];
    const pages = [
      ...culprits,
      lines.options.method(labelsOf(method ?? [])),
      lines.options.motive(labelsOf(motive ?? [])),
    ];
    return paged(language, pages, part, (speech) => ({ speech, culprit, method, motive }));
  },
});

export const reopenCase = nightTool({
  name: "reopen_case",
  title: "Reopen the case",
  description:
    'After a wrong accusation, goes back to investigating with the same notes. For "reopen the case", "keep looking".',
  effect: "moves",
  input: {},
  output: { questions_left: z.int(), accusations_left: z.int() },
  elsewhere: nobodyHere,
  run(game: MysteryGame, _, repeated) {
    const lines = game.language.lines.mystery;
    if (game.scene.notebook.outcome && !mayRetry(game.scene)) return nightIsOver(game.scene);
    if (!repeated && game.play({ type: "reopen" }))
      return refuse("wrong_phase", lines.nothingToReopen, nextChoices(game.scene));
    const [questions, accusations] = [questionsLeft(game.scene), accusationsLeft(game.scene)];
    return {
      speech: lines.reopened(questions, accusations),
      questions_left: questions,
      accusations_left: accusations,
      choices: nextChoices(game.scene),
    };
  },
});
