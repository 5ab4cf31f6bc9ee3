/** Tools that only read the notebook. */

import { z } from "zod";
import { optionsOf } from "../../../case/format/rules.ts";
import type { Answer } from "../../../case/format/types.ts";
import type { Option } from "../../language/matcher/match.ts";
import type { NotesWanted } from "../../language/surroundings.ts";
import { HELP_TOPICS } from "../../language/surroundings.ts";
import { part, text } from "../arguments.ts";
import { attemptIn } from "../attempts.ts";
import { nextChoices, offer } from "../choices.ts";
import { matchTopic } from "../hearing.ts";
import { labelOf, publicIdOf } from "../labels.ts";
import { notesOf } from "../notes.ts";
import { paged } from "../paging.ts";
import { askAgain, inventoryLabels, scorePartList } from "../replies.ts";
import type { Choice } from "../results.ts";
import { quoted, strings } from "../results.ts";
import type { Scene } from "../scene.ts";
import type { ReplyWith } from "../tool.ts";
import { nightTool, tool } from "../tool.ts";

const notesOutput = {
  evidence: strings,
  testimony: strings,
  inventory: strings,
  questions_left: z.int(),
  briefing: quoted,
};
const NOTES_IDS: readonly NotesWanted[] = ["everything", "evidence", "testimony", "briefing"];

interface NotesOptions {
  /** The id of a subject that only this kind could make out of the words. */
  subject?: string;
  /** What to say when there are no notes. */
  none?(subject: string | undefined): string;
  /** The notes to read before the others. */
  first?: readonly string[];
  /** What comes before the notes, when all are asked for. */
  summary?: { speech: string; narration: string };
}

export function readNotes(
  scene: Scene,
  about = "everything",
  part = 1,
  { subject = about, none, summary, first = [] }: NotesOptions = {},
): ReplyWith<typeof notesOutput> {
  const { frame, notebook, language } = scene;
  const lines = language.lines.clues;
  const byId = NOTES_IDS.find((id) => id === about);
  const wanted = byId ?? language.hear.notesWanted(about);
  // Words that might mean the briefing give way to anything in the case that they name.
  const match = byId || (wanted && wanted !== "briefing") ? undefined : matchTopic(scene, subject);
  const notes = notesOf(scene, match?.id);
  const facts = { ...notes, inventory: inventoryLabels(scene), questions_left: scene.kind.budget(scene).questions };
  if (wanted === "briefing" && match?.id === undefined)
    return paged(language, frame.briefing, part, ({ say, note }, more) => ({
      speech: lines.notesPage([note], more),
      briefing: say,
      ...facts,
    }));
  if (match && match.id === undefined) {
    const choose = ({ id, label }: Option): Choice => ({ label, arguments: { about: publicIdOf(scene, id) } });
    return askAgain(language, "about", { match, usual: optionsOf(frame, "culprit"), choose });
  }
  const spoken = [...(wanted === "evidence" ? [] : notes.testimony), ...(wanted === "testimony" ? [] : notes.evidence)];
  const isUrgent = (note: string): number => Number(first.includes(note));
  spoken.sort((a, b) => isUrgent(b) - isUrgent(a));
  const label = match && labelOf(scene, match.id);
  const pages =
    spoken.length > 0 ? lines.notePages(spoken) : [[none?.(label) ?? lines.noNotes(label, notebook.clues.length > 0)]];
  const opening = summary && wanted === "everything" && spoken.length > 0 ? [summary] : [];
  return paged(language, [...opening, ...pages], part, (page, more) => ({
    ...(Array.isArray(page)
      ? { speech: lines.notesPage(page, more) }
      : { ...page, speech: lines.notesPage([page.speech], more) }),
    ...facts,
  }));
}

export const reviewNotes = nightTool({
  name: "review_notes",
  title: "Review the notes",
  description:
    'Reads back what the player has learned: a summary first, then all of it; or on one person or thing. Free. For "what do we know", "what did she say", "where was everyone at one", "who is lying", "the briefing again".',
  effect: "reads",
  input: {
    about: text(
      `"summary", "timeline", "lies", or a person, thing or time in the player's words. Omit for everything.`,
    ),
    part,
  },
  output: notesOutput,
  run: ({ scene }, { about, part }) => readNotes(scene, about, part),
});

export const stagedParts = z.object({
  culprit: z.string().nullable(),
  method: z.string().nullable(),
  motive: z.string().nullable(),
});

export function stagedIn({ culprit, method, motive }: Partial<Answer>): z.infer<typeof stagedParts> {
  return { culprit: culprit ?? null, method: method ?? null, motive: motive ?? null };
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
    score_parts: scorePartList,
  },
  run({ scene }) {
    const {
      frame,
      notebook: { staged },
      kind,
    } = scene;
    const { questions, accusations } = kind.budget(scene);
    const parts = kind.scoreParts?.(scene);
    const speech = kind.progress(scene);
    return {
      speech,
      ...(parts && { score_parts: parts }),
      ...(parts && scene.notebook.outcome && { narration: scene.language.lines.ending.withScoreParts(speech, parts) }),
      questions_left: questions,
      accusations_left: accusations,
      par: frame.par,
      inventory: inventoryLabels(scene),
      staged_accusation: Object.keys(staged).length > 0 ? stagedIn(staged) : null,
      score: kind.score(scene),
      choices: nextChoices(scene),
    };
  },
});

export const getHelp = tool({
  name: "get_help",
  title: "Get help",
  description:
    'Says what can be done now, explains a rule, or speaks the game code. For "help", "what can I do", "how does scoring work", "what is my game code".',
  effect: "reads",
  session: "unneeded",
  input: { about: text("What the player wants help with.") },
  output: { description: quoted },
  run({ scene, code, linked, language }, { about = "" }) {
    const lines = language.lines.opening;
    const attempt = scene && attemptIn(scene, about);
    if (attempt) return attempt;
    const topic = HELP_TOPICS.find((id) => id === about) ?? language.hear.helpTopic(about);
    const choices = scene ? nextChoices(scene) : offer(language, "newGame", "cases");
    if (topic === "code" && code) return { speech: lines.gameCode(code, linked), choices };
    const own = scene && !scene.notebook.outcome && topic !== "account" ? scene.kind.help(scene, topic) : undefined;
    return { speech: own ?? lines.HELP[topic ?? scene?.notebook.phase ?? "briefing"], choices };
  },
});
