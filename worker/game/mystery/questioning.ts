import { z } from "zod";
import { ALIBI, actionKey, leadsOf, optionsOf, VICTIM } from "../../../case/format/rules.ts";
import type { Action, Suspect } from "../../../case/format/types.ts";
import { vary } from "../../base/vary.ts";
import type { Option } from "../../language/matcher/match.ts";
import { part, text } from "../arguments.ts";
import { nextChoices } from "../choices.ts";
import { act, repeatedAction } from "../clues/acting.ts";
import { thingsFound } from "../clues/looking.ts";
import { matchSuspect, matchTopic } from "../hearing.ts";
import { labelOf, optionsIn, publicIdOf } from "../labels.ts";
import { isEvidence, suspectOf } from "../queries.ts";
import { askAgain, nightIsOver, paged, suspectList, suspectsOf } from "../replies.ts";
import type { Choice } from "../results.ts";
import { MOST_CHOICES, quoted, type Reply, refuse } from "../results.ts";
import type { Scene } from "../scene.ts";
import { nightTool } from "../tool.ts";
import type { MysteryGame } from "./state.ts";
import { questionsLeft } from "./state.ts";

type Put = Extract<Action, { verb: "put" }>;
type SubjectSlot = "topic" | "item";

interface Said {
  suspect?: string;
  subject?: string;
  slot: SubjectSlot;
  part: number;
}

/** Suggestions come from what has been found, not from which questions have answers. */
function usualSubjects(scene: Scene, suspect: Suspect, slot: SubjectSlot): Option[] {
  const { focus, paid } = scene.notebook;
  const found = thingsFound(scene).map(({ id }) => id);
  const things = [...new Set([...focus.subjects.filter((id) => found.includes(id)), ...found.toReversed()])];
  const others = scene.frame.suspects.filter((each) => each !== suspect).map(({ id }) => id);
  const subjects = slot === "item" ? things : [ALIBI, VICTIM, ...things.slice(0, 2), ...others, ...things.slice(2)];
  const unasked = subjects.filter((topic) => !paid.includes(actionKey({ verb: "put", suspect: suspect.id, topic })));
  return optionsIn(scene, unasked.slice(0, MOST_CHOICES), suspect);
}

function hearPut(scene: Scene, { suspect, subject, slot }: Said): Put | Reply {
  const who = suspect === undefined ? undefined : matchSuspect(scene, suspect);
  if (who?.id === undefined)
    return askAgain(scene.language, "suspect", { match: who, usual: optionsOf(scene.frame, "culprit") });
  const what = subject === undefined ? undefined : matchTopic(scene, subject, who.id, slot === "item");
  if (what?.id === undefined) {
    const choose = ({ id, label }: Option): Choice => ({
      label,
      arguments: { suspect: who.id, [slot]: publicIdOf(scene, id) },
    });
    return askAgain(scene.language, slot, {
      match: what,
      usual: usualSubjects(scene, suspectOf(scene.frame, who.id), slot),
      choose,
    });
  }
  return { verb: "put", suspect: who.id, topic: what.id };
}

function put(game: MysteryGame, said: Said, repeated: boolean): Reply {
  const { frame, notebook } = game.scene;
  if (notebook.phase === "over") return nightIsOver(game.scene);
  const action = (repeatedAction(notebook, repeated) as Put | undefined) ?? hearPut(game.scene, said);
  if ("speech" in action) return action;
  const shown = said.slot === "item" && isEvidence(frame, action.topic);
  const acted = act(game, action, repeated, said.part, shown);
  if ("speech" in acted) return acted;

  const { scene } = game;
  const lines = scene.language.lines.mystery;
  const suspect = suspectOf(frame, action.suspect);
  const topic = labelOf(scene, action.topic, suspect);
  const exchange = { name: suspect.short, topic, shown, paid: acted.paid, left: questionsLeft(scene) };
  const turn = scene.notebook.moves;
  const facts = {
    suspect: suspect.name,
    suspect_id: suspect.id,
    // A statement goes by its label: the id of a clue could give something away.
    [said.slot]: frame.leads.some(({ id }) => id === action.topic) ? topic : action.topic,
    questions_left: exchange.left,
    new_to_you: acted.fresh,
    choices: nextChoices(scene),
  };
  if (acted.clues.length === 0) {
    const [waiting] = leadsOf(frame, action);
    const words = waiting?.tooSoon ?? vary(topic.length, suspect.shrugs);
    return paged(scene.language, [words], said.part, () => ({
      speech: lines.unanswered(exchange, turn, !!waiting),
      said: words,
      ...facts,
    }));
  }
  return paged(scene.language, acted.clues, said.part, (clue, more) => ({
    speech: lines.answered(exchange, { turn, note: clue.note, more, fresh: acted.fresh }),
    said: clue.say,
    ...facts,
  }));
}

const suspect = text("Who, in the player's words: a name, a role or a pronoun.");
const answer = {
  suspect: z.string(),
  suspect_id: z.string(),
  said: quoted,
  questions_left: z.int(),
  new_to_you: z.boolean(),
};

export const nobodyHere = (scene: Scene): Reply =>
  refuse("not_allowed", scene.language.lines.mystery.nobodyHere, nextChoices(scene));

export const listSuspects = nightTool({
  name: "list_suspects",
  title: "List the suspects",
  description: 'Names the suspects. Free. For "who is here", "who are the suspects".',
  elsewhere: nobodyHere,
  effect: "reads",
  input: {},
  output: { suspects: suspectList },
  run: ({ scene }) => ({
    speech: scene.language.lines.mystery.suspects(scene.frame.suspects),
    suspects: suspectsOf(scene),
    choices: scene.frame.suspects.map(({ id, name }) => ({
      label: scene.language.lines.labels.SAY.talk(name),
      tool: "question_suspect",
      arguments: { suspect: id },
    })),
  }),
});

export const questionSuspect = nightTool({
  name: "question_suspect",
  title: "Question a suspect",
  description:
    'Asks one suspect about their alibi, the victim, another suspect or anything found. Costs one of the player\'s few questions, so call it only when they ask. For "ask", "question", "talk to". Never make up an answer.',
  elsewhere: nobodyHere,
  effect: "moves",
  input: { suspect, topic: text("What about, in the player's words."), part },
  output: { ...answer, topic: z.string() },
  run: (game: MysteryGame, { suspect, topic, part = 1 }, repeated) =>
    put(game, { suspect, subject: topic, slot: "topic", part }, repeated),
});

export const presentEvidence = nightTool({
  name: "present_evidence",
  title: "Confront a suspect with evidence",
  description:
    'Puts a found thing, or what someone said, to a suspect, to break a lie. Costs one question, so call it only when the player asks. For "show", "confront", "present", "tell her what he said".',
  elsewhere: nobodyHere,
  effect: "moves",
  input: { suspect, item: text("The thing or statement, in the player's words."), part },
  output: { ...answer, item: z.string() },
  run: (game: MysteryGame, { suspect, item, part = 1 }, repeated) =>
    put(game, { suspect, subject: item, slot: "item", part }, repeated),
});
