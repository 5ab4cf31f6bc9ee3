/** Choosing a case, and beginning, resuming or restarting a night. */

import { z } from "zod";
import type { TableFrame } from "../../case/format/types.ts";
import { isReadBack, questionsLeft, type Scene } from "../engine/reading.ts";
import { scoreOf } from "../engine/score.ts";
import { hearCase } from "../voice/hear/objects.ts";
import { confirmRestart } from "../voice/lines/accusing.ts";
import * as lines from "../voice/lines/hosting.ts";
import { SAY } from "../voice/lines/labels.ts";
import * as party from "../voice/lines/party.ts";
import { caseWithdrawn, notReadBack } from "../voice/lines/refusals.ts";
import { isAtTable, standingAtTable, type TableScene } from "../voice/speak/party.ts";
import { nextChoices, standingOf } from "../voice/speak/standing.ts";
import { confirmed, part, text } from "./arguments.ts";
import { tableFacts, tableOutput } from "./hosting.ts";
import { askAgain, paged, YES_OR_NO } from "./replies.ts";
import { quoted, refuse, strings } from "./results.ts";
import { type Game, type Night, NO_GAME, nightTool, type ReplyWith, tool } from "./tool.ts";

export const suspectList = z.array(z.object({ id: z.string(), name: z.string(), role: z.string() }));

export function suspectsOf({ frame }: Scene): z.infer<typeof suspectList> {
  return frame.suspects.map(({ id, name, role }) => ({ id, name, role }));
}

const opened = {
  case: z.string(),
  title: z.string(),
  briefing: quoted,
  reminder: z.string().describe("Say this once, after the briefing."),
  suspects: suspectList,
  places_to_search: strings,
  in_plain_view: strings,
  questions_left: z.int(),
  resumed: z.boolean(),
  ...tableOutput,
};

/** While players are joining, the way in comes before the story. */
function handOverTable(scene: TableScene, at: number, origin: string): ReplyWith<typeof opened> {
  const { frame, notebook } = scene;
  const facts = tableFacts(scene, origin);
  if (facts.stage !== "lobby")
    return paged([standingAtTable(scene)], at, (speech) => ({ speech, briefing: speech, ...facts }));
  const note = party.invitation(facts.join_url, notebook.party.joinCode, true);
  const say = party.welcome(frame.title, (frame as TableFrame).table.fewest ?? 0, frame.suspects.length, note);
  return paged([{ say, note }, ...frame.briefing], at, ({ say, note }, more) => ({
    speech: at === 1 ? note : more ? lines.briefingPart(note, more, 0, false) : party.lastOfBriefing(note),
    briefing: say,
    ...facts,
  }));
}

function handOver(scene: Scene, at: number, { linked, origin }: Game): ReplyWith<typeof opened> {
  const { frame, notebook } = scene;
  const remind = at === 1 && !linked;
  const facts = {
    case: frame.id,
    title: frame.title,
    suspects: suspectsOf(scene),
    places_to_search: frame.places.map(({ label }) => label),
    in_plain_view: frame.things.filter(({ inView }) => inView).map(({ label }) => label),
    questions_left: questionsLeft(scene),
    resumed: notebook.moves > 0,
    choices: nextChoices(scene),
  };
  if (isAtTable(scene)) {
    const told = handOverTable(scene, at, origin);
    const reminder = remind && notebook.moves === 0 ? { reminder: lines.keepYourPlace } : {};
    return told.refusal
      ? told
      : { ...facts, ...reminder, ...told, choices: [...(told.choices ?? []), ...facts.choices] };
  }
  if (notebook.moves === 0) {
    return paged(frame.briefing, at, ({ say, note }, more) => ({
      speech: lines.briefingPart(note, more, frame.questions, remind),
      briefing: say,
      ...(remind ? { reminder: lines.keepYourPlace } : {}),
      ...facts,
    }));
  }
  const { outcome } = notebook;
  const ended =
    outcome && lines.finished(frame.title, scoreOf(scene) ?? 0, outcome.result === "solved", !!outcome.reveal);
  return paged([standingOf(scene)], at, (standing) => ({
    speech: ended ?? lines.recap(standing),
    briefing: ended ?? lines.longRecap(standing),
    ...facts,
  }));
}

const CASES_TO_A_PART = 5;

export const listCases = tool({
  name: "list_cases",
  title: "List the cases",
  description: 'Names the cases that can be played. For "what mysteries do you have", "what can I play".',
  effect: "reads",
  input: { part },
  output: {
    cases: z.array(
      z.object({ id: z.string(), title: z.string(), kind: z.string(), blurb: z.string(), minutes: z.int() }),
    ),
  },
  run({ shelf }, { part = 1 }) {
    const pages = shelf.flatMap((_, at) => (at % CASES_TO_A_PART === 0 ? [shelf.slice(at, at + CASES_TO_A_PART)] : []));
    return paged(pages, part, (frames, more) => ({
      speech: lines.shelf(frames, more),
      cases: frames.map(({ id, title, kind, blurb, minutes }) => ({ id, title, kind, blurb, minutes })),
      choices: frames.map(({ title }) => SAY.start(title)),
    }));
  },
});

export const startCase = tool({
  name: "start_case",
  title: "Start or resume a case",
  description:
    'Starts a mystery, or resumes one with a recap; it never wipes progress. Call this first. For "let\'s play", "carry on", "where were we", "my game code is". You do not know the answer: read out the game\'s words and invent nothing.',
  effect: "moves",
  input: { case: text("Which case, in the player's words. Omit for the current or default one."), part },
  output: opened,
  run(game, { case: wanted, part = 1 }) {
    const heard = wanted ? hearCase(game.shelf, wanted) : { id: (game.scene?.frame ?? game.shelf[0])?.id ?? "" };
    if (heard.id === undefined)
      return askAgain(
        "case",
        heard,
        game.shelf.map(({ title }) => title),
      );
    if (part === 1) game.open(heard.id);
    const scene = game.saved(heard.id);
    return scene ? handOver(scene, part, game) : NO_GAME;
  },
});

export const restartCase = nightTool({
  name: "restart_case",
  title: "Start the case again",
  description:
    'Wipes this night and draws the culprit afresh. For "start again", "play again", "new game". If progress would be lost it asks first; call again with confirmed after the player says yes. Later parts of the briefing come from start_case.',
  effect: "ends",
  guards: "night",
  input: { confirmed, part },
  output: { ...opened, committed: z.boolean() },
  run(game: Night, { confirmed, part = 1 }, repeated) {
    if (part > 1) return handOver(game.scene, part, game);
    const { notebook } = game.scene;
    // Drawing again would kill the join code that the first call gave out.
    if (repeated && notebook.party && notebook.moves === 0 && !notebook.readBack)
      return { ...handOver(game.scene, 1, game), committed: true };
    if ((notebook.moves > 0 && !notebook.outcome) || !game.mayConfirm("night")) {
      if (!confirmed) {
        game.play({ type: "read_back", step: "restart", at: game.now });
        return { speech: confirmRestart, committed: false, asking: "confirmed", choices: YES_OR_NO };
      }
      if (!isReadBack(notebook, "restart", game.now)) return refuse("not_read_back", notReadBack.restart);
    }
    if (!game.redraw()) return refuse("not_allowed", caseWithdrawn, [SAY.resume, SAY.cases]);
    return { ...handOver(game.scene, 1, game), committed: true };
  },
});
