import { z } from "zod";
import { peopleOf } from "../../../case/format/rules.ts";
import { STOCK_QUESTIONS, stockQuestionOf } from "../../../case/format/stock.ts";
import { part, text } from "../arguments.ts";
import { attemptIn } from "../attempts.ts";
import { labelsOf, nextChoices } from "../choices.ts";
import type { Page } from "../clues/acting.ts";
import { act, narrowed, repeatedAction, tell } from "../clues/acting.ts";
import { labelOf } from "../labels.ts";
import { inFives, paged } from "../paging.ts";
import { isEvidence, suspectOf } from "../queries.ts";
import { nightIsOver, suspectList, suspectsOf, topicList, witnessesOf } from "../replies.ts";
import { eventFlag, quoted, type Reply, refuse } from "../results.ts";
import type { Scene } from "../scene.ts";
import { nightTool } from "../tool.ts";
import type { Said } from "./hear-question.ts";
import { hearQuestion } from "./hear-question.ts";
import { remarkOn } from "./remarks.ts";
import { rebut, showdownOutput } from "./showdown.ts";
import type { MysteryGame, Put } from "./state.ts";
import { objectionIn, questionsLeft, showdownIn } from "./state.ts";
import { discoveryOutput, newTopics, suggestedTopics, topicsOf } from "./topics.ts";

function put(game: MysteryGame, said: Said, part: number, repeated: boolean): Reply {
  const { frame, notebook } = game.scene;
  const isRetried = repeated && showdownIn(notebook);
  if (objectionIn(notebook) || isRetried) return rebut(game, said.subject, repeated);
  if (notebook.phase === "over") return nightIsOver(game.scene);
  const action = (repeatedAction(notebook, repeated) as Put | undefined) ?? hearQuestion(game.scene, said);
  if ("speech" in action) return action;
  const acted = act(game, action, repeated, part);
  if ("speech" in acted) return acted;

  const { scene, language } = game;
  const lines = language.lines.interview;
  const suspect = suspectOf(frame, action.suspect);
  const question = stockQuestionOf(action.topic);
  const topic = labelOf(scene, action.topic, suspect);
  const isHunch = isEvidence(frame, action.topic) && !language.hear.isByName(said.subject ?? "", topic);
  const exchange = {
    name: suspect.short,
    // The answer to a stock question or a hunch shows by itself what was understood.
    topic: (question && !acted.paid) || isHunch ? undefined : topic,
    shown: said.slot === "item" && isEvidence(frame, action.topic),
    left: acted.paid ? questionsLeft(scene) : undefined,
  };
  const facts = {
    suspect: suspect.name,
    suspect_id: suspect.id,
    // A statement goes by its label: the id of a clue could give something away.
    [said.slot]: frame.leads.some(({ id }) => id === action.topic) ? topic : (question ?? action.topic),
    ...(question && { question }),
    questions_left: questionsLeft(scene),
    new_to_you: acted.fresh,
    ...newTopics(scene, acted.found),
    choices: nextChoices(scene),
  };
  const answers = narrowed(scene, acted, repeated || part > 1 ? undefined : said.subject, topic).map(
    (clue): Page =>
      (more, at) => ({ ...lines.answered(exchange, clue, { more, isFirst: at === 1 }), said: clue.say }),
  );
  const remark: Page = () => {
    const { say, as } = remarkOn(scene, action);
    const next = labelsOf(suggestedTopics(scene, suspect).filter(({ id }) => id !== action.topic));
    return {
      ...(as === "answer" ? lines.remarked(exchange, say) : lines.turnedAside(exchange, say, as === "too soon", next)),
      said: say,
    };
  };
  return tell(scene, acted, answers.length > 0 ? answers : [remark], part, facts);
}

const suspect = text("Who: an id, or the player's words.");
const answer = {
  suspect: z.string(),
  suspect_id: z.string(),
  said: quoted,
  questions_left: z.int(),
  new_to_you: z.boolean(),
  question: z.enum(STOCK_QUESTIONS).describe("Which stock question was answered."),
  ...discoveryOutput,
  ...showdownOutput,
  description: quoted,
  event: eventFlag,
};

export const nobodyHere = (scene: Scene): Reply =>
  refuse("not_allowed", scene.language.lines.mystery.nobodyHere, nextChoices(scene));

export const listSuspects = nightTool({
  name: "list_suspects",
  title: "List the suspects",
  description:
    'Names the suspects and witnesses, with their manner and background, and every topic that can be asked about now. Free. For "who is here", "what can I ask".',
  elsewhere: nobodyHere,
  effect: "reads",
  input: { part },
  output: { suspects: suspectList, witnesses: suspectList, topics: topicList },
  run: ({ scene, language }, { part = 1 }) =>
    paged(language, inFives(peopleOf(scene.frame)), part, (some, more) => ({
      speech: language.lines.mystery.people(
        some.filter((each) => scene.frame.suspects.includes(each)),
        some.filter((each) => !scene.frame.suspects.includes(each)),
        more,
      ),
      suspects: suspectsOf(scene),
      ...witnessesOf(scene),
      topics: topicsOf(scene),
      choices: some.map(({ id, name }) => ({
        label: language.lines.labels.SAY.talk(name),
        tool: "question_suspect",
        arguments: { suspect: id },
      })),
    })),
});

export const questionSuspect = nightTool({
  name: "question_suspect",
  title: "Question a suspect",
  description:
    "Puts anything that the player says to one suspect or witness: a question, a charge to their face, a hunch, small talk. Never answer for a suspect. It costs one of the few questions only if the answer matters, so call it only when the player speaks to them.",
  elsewhere: (scene, { suspect, topic }) =>
    attemptIn(scene, suspect && scene.language.lines.labels.SAY.talk(suspect), topic) ?? nobodyHere(scene),
  effect: "moves",
  input: {
    suspect,
    topic: text(
      "The player's own words, in English: suspects have replies to many particular questions. Pass an id from topics if they ask about that topic as a whole, or if their words were misheard.",
    ),
    part,
  },
  output: { ...answer, topic: z.string() },
  run: (game: MysteryGame, { suspect, topic, part = 1 }, repeated) =>
    put(game, { suspect, subject: topic, slot: "topic" }, part, repeated),
});

export const presentEvidence = nightTool({
  name: "present_evidence",
  title: "Confront a suspect with evidence",
  description:
    'Puts a found thing, or what someone said, to a suspect, to break a lie. It costs a question only if it gets something. Call it only when the player asks. For "show", "confront", "present", "tell her what he said", and for the player\'s answer to an objection.',
  elsewhere: nobodyHere,
  effect: "moves",
  input: { suspect, item: text("A thing's id, or the thing or statement in the player's words."), part },
  output: { ...answer, item: z.string() },
  run: (game: MysteryGame, { suspect, item, part = 1 }, repeated) =>
    put(game, { suspect, subject: item, slot: "item" }, part, repeated),
});
