/** From the player's words to a question for one suspect, or to the reply that is given in its place. */

import { MYSTERY_RULES } from "../../../case/format/clue-rules.ts";
import { peopleOf } from "../../../case/format/rules.ts";
import type { Suspect } from "../../../case/format/types.ts";
import type { Match, Option } from "../../language/matcher/match.ts";
import { attemptIn } from "../attempts.ts";
import { choiceFor, labelsOf, nextChoices } from "../choices.ts";
import { matchChat, matchSuspect, matchTopic } from "../hearing.ts";
import { optionsIn, publicIdOf } from "../labels.ts";
import { progressOf, suspectOf } from "../queries.ts";
import { askAgain } from "../replies.ts";
import type { Choice, Reply } from "../results.ts";
import { refuse } from "../results.ts";
import type { Scene } from "../scene.ts";
import { deflectionOf } from "./remarks.ts";
import type { Put } from "./state.ts";
import { questionsLeft } from "./state.ts";
import { suggestedTopics, topicsOf } from "./topics.ts";

export interface Said {
  suspect?: string;
  subject?: string;
  /** The argument that the subject came in. */
  slot: "topic" | "item";
}

function askWhatAbout(scene: Scene, suspect: Suspect, { slot, subject = "" }: Said, match?: Match): Reply {
  const { language } = scene;
  const usual = suggestedTopics(scene, suspect, slot === "item");
  const choose = ({ id, label }: Option): Choice => ({
    label,
    arguments: { suspect: suspect.id, [slot]: publicIdOf(scene, id) },
  });
  const facts = {
    suspect: suspect.name,
    suspect_id: suspect.id,
    questions_left: questionsLeft(scene),
    topics: topicsOf(scene),
  };
  const asked = { ...askAgain(language, slot, { match, usual, choose }), ...facts };
  if (slot === "item" || asked.refusal !== "not_understood") return asked;
  const said = deflectionOf(scene, suspect, subject);
  const deflected = {
    ...asked,
    said,
    ...language.lines.interview.deflected(suspect.short, said, labelsOf(asked.choices ?? [])),
  };
  return deflected;
}

function chatting(scene: Scene, { id, name, short }: Suspect, said: string): Reply & Record<string, unknown> {
  const worded = scene.language.lines.interview.remarked({ name: short, shown: false }, said);
  return {
    ...worded,
    said,
    suspect: name,
    suspect_id: id,
    questions_left: questionsLeft(scene),
    new_to_you: false,
    choices: nextChoices(scene),
  };
}

export function hearQuestion(scene: Scene, said: Said): Put | Reply {
  const { frame, language } = scene;
  const who = said.suspect === undefined ? undefined : matchSuspect(scene, said.suspect);
  if (who?.id === undefined) {
    const usual = peopleOf(frame).map(({ id, name }) => ({ id, label: name }));
    return (
      attemptIn(scene, said.suspect && language.lines.labels.SAY.talk(said.suspect)) ??
      attemptIn(scene, said.subject) ??
      askAgain(language, "suspect", { match: who, usual })
    );
  }
  const suspect = suspectOf(frame, who.id);
  const chat = said.slot === "topic" && said.subject && matchChat(scene, said.subject, suspect);
  if (chat) return chatting(scene, suspect, chat);
  const what = said.subject === undefined ? undefined : matchTopic(scene, said.subject, who.id, said.slot === "item");
  if (what?.id === undefined) return attemptIn(scene, said.subject) ?? askWhatAbout(scene, suspect, said, what);

  const action: Put = { verb: "put", suspect: who.id, topic: what.id };
  if (!what.isDoubtful || !MYSTERY_RULES.isCharged(progressOf(scene), action)) return action;
  const near = optionsIn(scene, [what.id], suspect);
  return attemptIn(scene, said.subject) ?? askWhatAbout(scene, suspect, said, { unsure: "ambiguous", near });
}

/** A person or a matter cannot be examined, so a look at one leads to a question. */
export function lookAtPersonOrMatter(scene: Scene, words: string): Reply | undefined {
  const { frame, language } = scene;
  const { id, isDoubtful } = { isDoubtful: false, ...matchTopic(scene, words) };
  const suspect = peopleOf(frame).find((each) => each.id === id);
  const matter = frame.topics.find((each) => each.id === id);
  const ask = (suspect: string, topic: string): Choice => choiceFor(scene, { verb: "put", suspect, topic });
  if (suspect && !isDoubtful) {
    const choices = suggestedTopics(scene, suspect).map((topic) => ask(suspect.id, topic.id));
    return { ...language.lines.interview.lookedAt(suspect), choices };
  }
  if (!matter || isDoubtful) return undefined;
  const choices = peopleOf(frame).map((each) => ask(each.id, matter.id));
  return refuse("not_understood", language.lines.interview.onlyToAskAbout(matter.label), choices);
}
