/** A mystery: search, question the suspects on a budget, and accuse. */

import { freeSteps, MYSTERY_RULES } from "../../../case/format/clue-rules.ts";
import { ALIBI } from "../../../case/format/rules.ts";
import type { Action, MysteryFrame } from "../../../case/format/types.ts";
import { nextChoices, offer } from "../choices.ts";
import { getHint } from "../clues/hinting.ts";
import { EVERYWHERE, examineEvidence, searchLocation } from "../clues/looking.ts";
import { briefOrRecap, nearestFirst, openSteps, recapOf } from "../clues/recap.ts";
import type { Seeking } from "../clues/seeking.ts";
import type { PlayState, Tagged } from "../decider.ts";
import { matchObject } from "../hearing.ts";
import type { Kind, Override } from "../kind.ts";
import { chargeOf } from "../labels.ts";
import { isFirstPart } from "../paging.ts";
import { caughtLying, progressOf } from "../queries.ts";
import { finishedLine } from "../replies.ts";
import { MOST_CHOICES, refuse } from "../results.ts";
import type { Scene } from "../scene.ts";
import type { OpenGame } from "../tool.ts";
import { accuse, getAccusationOptions, reopenCase } from "./accusing.ts";
import { mysteryDecider } from "./decide.ts";
import { lookAtPersonOrMatter } from "./hear-question.ts";
import { notebookOutput, readNotebook } from "./notebook.ts";
import { listSuspects, presentEvidence, questionSuspect } from "./questioning.ts";
import { rankOf, scoreOf, scorePartsOf } from "./score.ts";
import { arguedIn, showdownHint } from "./showdown.ts";
import type { MysteryEvent, MysteryGame, MysteryMove, MysteryOutcome, MysteryScene } from "./state.ts";
import { accusationsLeft, objectionIn, questionsLeft } from "./state.ts";
import { discoveryOutput, newTopics, topicsOf } from "./topics.ts";
import { mysteryView } from "./view.ts";

/** Nothing is carried in a mystery, but reaching for a thing that the player remembers finds it. */
const takeOrLeave: Override<OpenGame<Scene, Tagged>> = (game, values, repeated) => {
  const id = values.item ? matchObject(game.scene, `${values.item}`, "thing").id : undefined;
  const isFindable = game.scene.frame.things.some((thing) => thing.id === id && thing.findable);
  return isFindable ? examineEvidence.run(game, values, repeated) : undefined;
};

export const mystery: Kind<MysteryFrame, PlayState, MysteryMove, MysteryEvent> & Seeking<MysteryScene> = {
  name: "mystery",
  ...mysteryDecider,
  tools: [
    listSuspects,
    searchLocation,
    examineEvidence,
    questionSuspect,
    presentEvidence,
    getHint,
    getAccusationOptions,
    accuse,
    reopenCase,
  ],
  addedOutput: { search_location: discoveryOutput, examine_evidence: discoveryOutput, review_notes: notebookOutput },
  overrides: {
    review_notes: (game, values) => readNotebook(game as MysteryGame, values),
    take_item: takeOrLeave,
    get_hint: (game, values, repeated) =>
      objectionIn(game.scene.notebook) ? showdownHint(game.scene) : getHint.run(game, values, repeated),
  },

  budget: (scene) => ({ questions: questionsLeft(scene), accusations: accusationsLeft(scene) }),
  score: scoreOf,
  scoreParts: scorePartsOf,
  rank: (scene) => scene.language.lines.labels.RANKS[rankOf(scene)],
  choices(scene: MysteryScene) {
    const { language } = scene;
    if (scene.notebook.phase === "verdict") return offer(language, "reopen", "notes", "accuse", "giveUp");
    return [...openSteps(scene, 3), ...offer(language, "notes", "hint", "accuse")].slice(0, MOST_CHOICES);
  },
  opening: (scene: MysteryScene, part, audience) => ({
    ...briefOrRecap(scene, part, audience),
    ...(isFirstPart(part) && { topics: topicsOf(scene) }),
  }),
  shortcut: ({ language }) => ({
    label: language.lines.labels.SAY.skipSearching,
    tool: searchLocation.name,
    arguments: { place: EVERYWHERE },
  }),
  guidance: ({ language }) => language.lines.mystery.guidance,
  progress(scene: MysteryScene) {
    const isAccusing = Object.keys(scene.notebook.staged).length > 0;
    return (
      finishedLine(scene) ??
      scene.language.lines.mystery.progress(recapOf(scene), scene.frame.par, isAccusing, questionsLeft(scene) > 0)
    );
  },
  help: () => undefined,
  ending: (scene, { answer, had, missed }) => ({
    answer: scene.language.lines.mystery.charge(chargeOf(scene.frame, answer)),
    argued: arguedIn(scene, had),
    results: [],
    fields: { solution: answer, proof_gathered: missed.length === 0 },
  }),
  view: mysteryView,
  shownOutcome: ({ showdown: _, ...outcome }: MysteryOutcome) => outcome,

  rules: MYSTERY_RULES,
  maySweep: true,
  openActions(scene) {
    const progress = progressOf(scene);
    const alibis = scene.frame.suspects
      .map(({ id }): Action => ({ verb: "put", suspect: id, topic: ALIBI }))
      .filter((action) => MYSTERY_RULES.canPay(progress) && MYSTERY_RULES.isCharged(progress, action));
    const free = freeSteps(MYSTERY_RULES, progress).map(({ action }) => action);
    // People are suggested beside things, so that nobody thinks that the searching has to come first.
    const looks = nearestFirst(scene, free);
    return [...looks.slice(0, 2), ...alibis.slice(0, 1), ...looks.slice(2), ...alibis.slice(1)];
  },
  toSpend: (scene) => scene.language.lines.mystery.toSpend(questionsLeft(scene), accusationsLeft(scene)),
  lookFields: newTopics,
  lookAtOther: lookAtPersonOrMatter,
  afterTheHints: (scene) => ({
    hint: scene.language.lines.mystery.whereThingsStand({
      questions: questionsLeft(scene),
      notes: scene.notebook.clues.length,
      broken: caughtLying(scene).map(({ short }) => short),
    }),
    tool: getAccusationOptions.name,
    choices: offer(scene.language, "notes", "accuse"),
  }),
  refused: (scene, refusal) =>
    refusal === "no_questions_left"
      ? refuse(refusal, scene.language.lines.mystery.noQuestionsLeft, nextChoices(scene))
      : undefined,
};
