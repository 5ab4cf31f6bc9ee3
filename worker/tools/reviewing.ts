/** Tools that only read the notebook. */
import { z } from "zod";
import { fold } from "../../case/format/words.ts";
import { accusationsLeft, questionsLeft, type Scene } from "../engine/reading.ts";
import { scoreOf } from "../engine/score.ts";
import * as en from "../voice/hear/english.ts";
import { hearPlayers } from "../voice/hear/steps.ts";
import { hearTopic } from "../voice/hear/topics.ts";
import { roomHelp, roomProgress } from "../voice/lines/escaping.ts";
import * as hosting from "../voice/lines/hosting.ts";
import { noNotes, notesPage } from "../voice/lines/investigating.ts";
import { SAY } from "../voice/lines/labels.ts";
import * as party from "../voice/lines/party.ts";
import { labelOf } from "../voice/speak/labels.ts";
import { notePages, notesOf } from "../voice/speak/notes.ts";
import { isAtTable, standingAtTable } from "../voice/speak/party.ts";
import { nextChoices, standingOf } from "../voice/speak/standing.ts";
import { stagedIn, stagedParts } from "./accusing.ts";
import { roomFacts } from "./acting.ts";
import { part, text } from "./arguments.ts";
import { askAgain, paged } from "./replies.ts";
import { quoted, strings } from "./results.ts";
import { nightTool, tool } from "./tool.ts";

export const reviewNotes = nightTool({
  name: "review_notes",
  title: "Review the notes",
  description:
    'Reads back what the player has learned: all of it, or on one person or thing. Free. For "what do we know", "what did she say", "read my notes", "the briefing again".',
  effect: "reads",
  input: { about: text("A person, place or thing, in the player's words. Omit for everything."), part },
  output: { evidence: strings, testimony: strings, inventory: strings, questions_left: z.int(), briefing: quoted },
  run({ scene }, { about = "all", part = 1 }) {
    const words = fold(about);
    const broad = [en.ASKS_EVERYTHING, en.ASKS_EVIDENCE, en.ASKS_TESTIMONY].some((pattern) => pattern.test(words));
    const [seat = -1] = hearPlayers(about, scene.notebook.party?.seats ?? []);
    const heard = broad ? undefined : hearTopic(scene, scene.frame.suspects[seat]?.id ?? about);
    const notes = notesOf(scene, heard?.id);
    const facts = { ...notes, inventory: roomFacts(scene).inventory, questions_left: questionsLeft(scene) };
    if (heard && heard.id === undefined) {
      if (!en.ASKS_BRIEFING.test(words))
        return askAgain(
          "about",
          heard,
          scene.frame.suspects.map(({ name }) => name),
        );
      return paged(scene.frame.briefing, part, ({ say, note }, more) => ({
        speech: notesPage([note], more),
        briefing: say,
        ...facts,
      }));
    }
    const spoken = [
      ...(en.ASKS_EVIDENCE.test(words) ? [] : notes.testimony),
      ...(en.ASKS_TESTIMONY.test(words) ? [] : notes.evidence),
    ];
    const subject = heard && labelOf(scene, heard.id);
    const none = isAtTable(scene) ? party.nothingOnRecord(subject) : noNotes(subject, scene.notebook.clues.length > 0);
    const pages = spoken.length > 0 ? notePages(spoken) : [none];
    return paged(pages, part, (speech) => ({ speech, ...facts }));
  },
});

function progressIn(scene: Scene, staged: boolean): string {
  const {
    frame,
    notebook: { outcome },
  } = scene;
  if (isAtTable(scene)) return standingAtTable(scene);
  const { inventory, score } = roomFacts(scene);
  if (outcome) return hosting.finished(frame.title, score, outcome.result === "solved", !!outcome.reveal);
  if (frame.kind === "room") return roomProgress(inventory, score, standingOf(scene).toSpend);
  return hosting.progress(standingOf(scene), frame.par, staged);
}

export const getProgress = nightTool({
  name: "get_progress",
  title: "Check progress",
  description:
    'Says what is left to spend and to look at. Free. For "how many questions do I have", "what is left", "what is my score".',
  effect: "reads",
  input: {},
  output: {
    questions_left: z.int(),
    accusations_left: z.int(),
    par: z.int(),
    inventory: strings,
    staged_accusation: stagedParts.nullable(),
    score: z.number().nullable().describe("In a mystery, null until the night is over."),
  },
  run({ scene }) {
    const { frame, notebook } = scene;
    const staged = Object.keys(notebook.staged).length > 0;
    return {
      speech: progressIn(scene, staged),
      questions_left: questionsLeft(scene),
      accusations_left: accusationsLeft(scene),
      par: frame.par,
      inventory: roomFacts(scene).inventory,
      staged_accusation: staged ? stagedIn(notebook.staged) : null,
      score: scoreOf(scene),
      choices: nextChoices(scene),
    };
  },
});

function helpIn(scene: Scene | undefined, topic: keyof typeof en.HELP_TOPICS | undefined): string {
  const kind = scene?.notebook.outcome ? undefined : scene?.frame.kind;
  if (kind === "table") return party.help;
  if (kind === "room") return roomHelp[topic === "score" || topic === "hints" ? "score" : "play"];
  return hosting.HELP[topic ?? scene?.notebook.phase ?? "briefing"];
}

export const getHelp = tool({
  name: "get_help",
  title: "Get help",
  description:
    'Says what can be done now, explains a rule, or speaks the game code. For "help", "what can I do", "how does scoring work", "what is my game code".',
  effect: "reads",
  input: { about: text("What the player wants help with.") },
  output: {},
  run({ scene, code }, { about = "" }) {
    const topics = Object.keys(en.HELP_TOPICS) as (keyof typeof en.HELP_TOPICS)[];
    const topic = topics.find((each) => en.HELP_TOPICS[each].test(fold(about)));
    const speech = topic === "code" && code && !/\bjoin/i.test(about) ? hosting.gameCode(code) : helpIn(scene, topic);
    return { speech, choices: scene ? nextChoices(scene) : [SAY.newGame, SAY.cases] };
  },
});
