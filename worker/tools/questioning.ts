import { z } from "zod";
import { ALIBI, actionKey, leadsOf, VICTIM } from "../../case/format/rules.ts";
import type { Action, Suspect } from "../../case/format/types.ts";
import { questionsLeft, type Scene } from "../engine/reading.ts";
import { hearSuspect } from "../voice/hear/people.ts";
import { hearTopic } from "../voice/hear/topics.ts";
import { vary } from "../voice/lines/grammar.ts";
import * as lines from "../voice/lines/investigating.ts";
import { SAY } from "../voice/lines/labels.ts";
import { isEvidence, labelOf, suspectOf } from "../voice/speak/labels.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import { act, repeatedAction } from "./acting.ts";
import { part, text } from "./arguments.ts";
import { thingsFound } from "./looking.ts";
import { suspectList, suspectsOf } from "./opening.ts";
import { askAgain, nightIsOver, paged } from "./replies.ts";
import { quoted, type Reply } from "./results.ts";
import { type Night, nightTool } from "./tool.ts";

type Put = Extract<Action, { verb: "put" }>;
type Slot = "topic" | "item";

interface Said {
  suspect?: string;
  subject?: string;
  slot: Slot;
  part: number;
}

/** Suggestions come from what has been found, not from which questions have answers. */
function usualSubjects(scene: Scene, suspect: Suspect, slot: Slot): string[] {
  const { focus, paid } = scene.notebook;
  const found = thingsFound(scene).map(({ id }) => id);
  const things = [...new Set([...focus.subjects.filter((id) => found.includes(id)), ...found.toReversed()])];
  const others = scene.frame.suspects.filter((each) => each !== suspect).map(({ id }) => id);
  const subjects = slot === "item" ? things : [ALIBI, VICTIM, ...things.slice(0, 2), ...others, ...things.slice(2)];
  const unasked = subjects.filter((topic) => !paid.includes(actionKey({ verb: "put", suspect: suspect.id, topic })));
  return unasked.slice(0, 5).map((id) => labelOf(scene, id, suspect));
}

function hearPut(scene: Scene, { suspect, subject, slot }: Said): Put | Reply {
  const who = suspect === undefined ? undefined : hearSuspect(scene, suspect);
  if (who?.id === undefined)
    return askAgain(
      "suspect",
      who,
      scene.frame.suspects.map(({ name }) => name),
    );
  const what = subject === undefined ? undefined : hearTopic(scene, subject, who.id, slot === "item");
  if (what?.id === undefined) return askAgain(slot, what, usualSubjects(scene, suspectOf(scene.frame, who.id), slot));
  return { verb: "put", suspect: who.id, topic: what.id };
}

function put(game: Night, said: Said, repeated: boolean): Reply {
  const { frame, notebook } = game.scene;
  if (notebook.phase === "over") return nightIsOver(game.scene);
  const action = (repeatedAction(notebook, repeated) as Put | undefined) ?? hearPut(game.scene, said);
  if ("speech" in action) return action;
  const shown = said.slot === "item" && isEvidence(frame, action.topic);
  const acted = act(game, action, repeated, said.part, shown);
  if ("speech" in acted) return acted;

  const { scene } = game;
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
    return paged([words], said.part, () => ({
      speech: lines.unanswered(exchange, turn, !!waiting),
      said: words,
      ...facts,
    }));
  }
  return paged(acted.clues, said.part, (clue, more) => ({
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

export const listSuspects = nightTool({
  name: "list_suspects",
  title: "List the suspects",
  description: 'Names the suspects. Free. For "who is here", "who are the suspects".',
  needsSuspects: true,
  effect: "reads",
  input: {},
  output: { suspects: suspectList },
  run: ({ scene }) => ({
    speech: lines.suspects(scene.frame.suspects),
    suspects: suspectsOf(scene),
    choices: scene.frame.suspects.map(({ name }) => SAY.talk(name)),
  }),
});

export const questionSuspect = nightTool({
  name: "question_suspect",
  title: "Question a suspect",
  description:
    'Asks one suspect about their alibi, the victim, another suspect or anything found. Costs one of the player\'s few questions, so call it only when they ask. For "ask", "question", "talk to". Never make up an answer.',
  needsSuspects: true,
  effect: "moves",
  input: { suspect, topic: text("What about, in the player's words."), part },
  output: { ...answer, topic: z.string() },
  run: (game, { suspect, topic, part = 1 }, repeated) =>
    put(game, { suspect, subject: topic, slot: "topic", part }, repeated),
});

export const presentEvidence = nightTool({
  name: "present_evidence",
  title: "Confront a suspect with evidence",
  description:
    'Puts a found thing, or what someone said, to a suspect, to break a lie. Costs one question, so call it only when the player asks. For "show", "confront", "present", "tell her what he said".',
  needsSuspects: true,
  effect: "moves",
  input: { suspect, item: text("The thing or statement, in the player's words."), part },
  output: { ...answer, item: z.string() },
  run: (game, { suspect, item, part = 1 }, repeated) =>
    put(game, { suspect, subject: item, slot: "item", part }, repeated),
});
