/** The host's tool. */

import { z } from "zod";
import type { HostingStep } from "../../language/surroundings.ts";
import { flag, part, text } from "../arguments.ts";
import { labelsOf, nextChoices, offer } from "../choices.ts";
import { paged, WHOLE } from "../paging.ts";
import { nightIsOver } from "../replies.ts";
import type { Reply } from "../results.ts";
import { quoted, refuse } from "../results.ts";
import type { ReplyWith } from "../tool.ts";
import { nightTool } from "../tool.ts";
import { goOnWithout, release, seatsNamed } from "./absent-players.ts";
import type { Page } from "./announcements.ts";
import { roundPages } from "./announcements.ts";
import type { TableGame } from "./moves.ts";
import type { Manner } from "./moving-on.ts";
import { moveOn, RETRY_MS } from "./moving-on.ts";
import { joinUrlOf, tableFields, tableOutput } from "./opening.ts";
import { latestPages, saying, scorePages, statusPages } from "./readings.ts";
import type { TableScene } from "./state.ts";
import { EXTRA_MINUTES } from "./state.ts";

const PLAIN_STEPS = [
  "status",
  "invite",
  "next",
  "again",
  "vote",
  "close",
  "extend",
  "continue",
  "television",
  "scores",
] as const;

const STEPS_BY_ID = new Map<string, HostingStep>([
  ...PLAIN_STEPS.map((type) => [type, { type }] as const),
  ["start", { type: "round", round: 1 }],
  ["latest card", { type: "revealed", words: "" }],
  ["without", { type: "without", words: "" }],
  ["release", { type: "release", words: "" }],
]);

function matchStep({ frame, language }: TableScene, words: string): HostingStep | undefined {
  const round = Number(/^round (\d+)$/.exec(words)?.[1]);
  return round > 0
    ? { type: "round", round }
    : (STEPS_BY_ID.get(words) ?? language.hear.hostingStep(words, frame.table.rounds));
}

/** `leaving` in the form that `stageOf` gives, however the caller has put it. */
function stageNamed(scene: TableScene, words: string): string {
  const step = matchStep(scene, words);
  return step?.type === "round" && words !== "start" ? `round ${step.round}` : step?.type === "vote" ? "vote" : "lobby";
}

/** Notes how far the round's opening has been read, so that `continue` can take it up in any later conversation. */
function keepPlace(game: TableGame, heard: number, resumedAt = 0): void {
  const { stage, reading } = game.scene.notebook.party;
  const parts = stage === "round" && !game.scene.notebook.outcome ? roundPages(game.scene).length : 0;
  const place = heard === WHOLE ? parts : heard;
  if (parts > 0 && place <= parts && (place !== reading?.heard || resumedAt !== reading.resumedAt))
    game.play({ type: "read_to", reading: { heard: place, resumedAt } });
}

function readOn(game: TableGame, { part, repeated }: Manner): Page[] {
  const { scene } = game;
  const { stage, reading: { heard, resumedAt } = { heard: 0, resumedAt: 0 } } = scene.notebook.party;
  if (stage !== "round") return statusPages(scene);
  const isSameReading = part > 1 || (repeated && heard === resumedAt + 1);
  const from = isSameReading ? resumedAt : heard;
  const rest = roundPages(scene).slice(from);
  if (rest.length === 0) return statusPages(scene, game.now);
  keepPlace(game, part === WHOLE ? WHOLE : from + part, from);
  return rest;
}

function extend(game: TableGame, { repeated, part }: Manner): Page[] | Reply {
  const lines = game.language.lines.table;
  const { timer } = game.scene.notebook.party;
  if (!timer) return refuse("not_allowed", lines.REFUSED.noTimer, nextChoices(game.scene));
  if (part <= 1 && !(repeated && game.now - timer.setAt < RETRY_MS)) game.play({ type: "extend", at: game.now });
  return saying(lines.extended(EXTRA_MINUTES));
}

function take(game: TableGame, step: HostingStep, player: string | undefined, manner: Manner): Page[] | Reply {
  const { scene, language } = game;
  const { table: lines, refusals } = language.lines;
  const { party, outcome } = scene.notebook;
  if (step.type === "scores") return scorePages(scene);
  if (step.type === "television") return saying(lines.television(game.origin, game.code ?? ""));
  if (step.type === "status" || (outcome && (step.type === "close" || manner.repeated)))
    return statusPages(scene, game.now);
  if (outcome) return nightIsOver(scene);
  switch (step.type) {
    case "invite":
      return saying(lines.invitation(joinUrlOf(game.origin, party.joinCode), party.joinCode, false));
    case "revealed":
      return latestPages(scene, seatsNamed(scene, { words: step.words, player }));
    case "without":
    case "release":
      if (manner.part > 1) return refuse("not_allowed", refusals.noMore);
      return step.type === "without"
        ? goOnWithout(game, { words: step.words, player }, manner.repeated)
        : release(game, { words: step.words, player }, !!manner.anyway);
    case "extend":
      return extend(game, manner);
    case "continue":
      return readOn(game, manner);
    default: {
      const pages = moveOn(game, step, manner);
      if (Array.isArray(pages)) keepPlace(game, manner.part);
      return pages;
    }
  }
}

const output = {
  ...tableOutput,
  briefing: quoted,
  description: quoted,
  said: quoted,
  suspect: z.string(),
  committed: z.boolean(),
};

export const runTable = nightTool({
  name: "run_table",
  title: "Host a table game",
  description:
    'Hosts a table game, whose players hold secrets on their phones. With no step, says who has joined or has yet to act, then the revealed clues. For "who is here", "start the game", "next round", "call the vote".',
  effect: "ends",
  input: {
    step: text(
      '"start", "next", "vote", "close", "extend", "continue" (an interrupted reading), "invite", "television", "latest card", "without", "release" or "scores".',
    ),
    player: text("Whom the step is about: a name exactly as in seats."),
    leaving: text('Always send it to move on: "lobby", "round 1" or "vote", as the last result had it.'),
    anyway: flag("True once the players have said yes to the game's question."),
    part,
  },
  output,
  elsewhere: ({ language }) => refuse("not_allowed", language.lines.table.REFUSED.noTable, offer(language, "cases")),
  run(
    game: TableGame,
    { step: words = "status", player, part = 1, leaving, anyway },
    repeated,
  ): ReplyWith<typeof output> {
    const { language } = game;
    const before = game.scene.notebook.outcome;
    const step = matchStep(game.scene, words);
    const steps = nextChoices(game.scene).slice(0, 2);
    const pages = step
      ? take(game, step, player, { part, repeated, anyway, leaving: leaving && stageNamed(game.scene, leaving) })
      : refuse("not_understood", language.lines.table.REFUSED.step(labelsOf(steps)), steps);
    const reply = Array.isArray(pages)
      ? paged(language, pages, part, (page, more) => ({ ...page(more), choices: nextChoices(game.scene) }))
      : pages;
    const closed = game.scene.notebook.outcome?.ballot && (!before || (repeated && step?.type === "close"));
    return { ...reply, ...tableFields(game.scene, game.origin), ...(closed ? { committed: true } : {}) };
  },
});
