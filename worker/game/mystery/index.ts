/** A mystery: search, question the suspects on a budget, and accuse. */

import { freeSteps, MYSTERY_RULES } from "../../../case/format/clue-rules.ts";
import { ALIBI } from "../../../case/format/rules.ts";
import type { Action, MysteryFrame } from "../../../case/format/types.ts";
import { nextChoices, offer } from "../choices.ts";
import { getHint } from "../clues/hinting.ts";
import { examineEvidence, searchLocation } from "../clues/looking.ts";
import { briefOrRecap, nearestFirst, openSteps, recapOf } from "../clues/recap.ts";
import type { Seeking } from "../clues/seeking.ts";
import type { PlayState } from "../decider.ts";
import type { Kind } from "../kind.ts";
import { chargeOf } from "../labels.ts";
import { isFirstPart } from "../paging.ts";
import { progressOf } from "../queries.ts";
import { finishedLine, topicList } from "../replies.ts";
import { MOST_CHOICES, refuse } from "../results.ts";
import { accuse, getAccusationOptions, reopenCase } from "./accusing.ts";
import { mysteryDecider } from "./decide.ts";
import { lookAtPersonOrMatter } from "./hear-question.ts";
import { listSuspects, presentEvidence, questionSuspect } from "./questioning.ts";
import { rankOf, scoreOf } from "./score.ts";
import type { MysteryEvent, MysteryMove, MysteryScene } from "./state.ts";
import { accusationsLeft, caughtLying, questionsLeft } from "./state.ts";
import { newTopics, topicsOf } from "./topics.ts";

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
  addedOutput: { search_location: { topics: topicList }, examine_evidence: { topics: topicList } },

  budget: (scene) => ({ questions: questionsLeft(scene), accusations: accusationsLeft(scene) }),
  score: scoreOf,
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
  guidance: ({ language }) => language.lines.mystery.guidance,
  progress(scene: MysteryScene) {
    const isAccusing = Object.keys(scene.notebook.staged).length > 0;
    return (
      finishedLine(scene) ??
      scene.language.lines.mystery.progress(recapOf(scene), scene.frame.par, isAccusing, questionsLeft(scene) > 0)
    );
  },
  help: () => undefined,
  ending: ({ frame, language }, { answer, missed }) => ({
    answer: language.lines.mystery.charge(chargeOf(frame, answer)),
    results: [],
    fields: { solution: answer, proof_gathered: missed.length === 0 },
  }),
  view: () => ({}),

  rules: MYSTERY_RULES,
  openActions(scene) {
    const progress = progressOf(scene);
    const alibis = scene.frame.suspects
      .map(({ id }): Action => ({ verb: "put", suspect: id, topic: ALIBI }))
      .filter((action) => MYSTERY_RULES.canPay(progress) && MYSTERY_RULES.isCharged(progress, action));
    const free = freeSteps(MYSTERY_RULES, progress).map(({ action }) => action);
    return [...nearestFirst(scene, free), ...alibis];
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
