/** The host's tool. */

import { z } from "zod";
import { speakerOf } from "../../../case/format/rules.ts";
import type { HostingStep } from "../../language/surroundings.ts";
import { part, text } from "../arguments.ts";
import { labelsOf, nextChoices, offer } from "../choices.ts";
import { matchSuspect } from "../hearing.ts";
import { paged } from "../paging.ts";
import { leadOf } from "../queries.ts";
import { nightIsOver } from "../replies.ts";
import type { Reply } from "../results.ts";
import { quoted, refuse } from "../results.ts";
import type { ReplyWith } from "../tool.ts";
import { nightTool } from "../tool.ts";
import type { Page } from "./announcements.ts";
import { cluePages, nextStepOf, playersOf, roundPages, tableStatus } from "./announcements.ts";
import { joinUrlOf, tableFields, tableOutput } from "./opening.ts";
import type { HostMove, TableGame, TableScene } from "./state.ts";
import { yetToAct } from "./state.ts";

/** "Next" sent again this soon, with nobody ready yet, is a retry and not a wish to skip a round. */
const RETRY_MS = 60_000;

const STEPS_BY_ID = new Map<string, HostingStep>([
  ...(["status", "invite", "next", "again", "vote", "close"] as const).map((type) => [type, { type }] as const),
  ["start", { type: "round", round: 1 }],
  ["latest card", { type: "revealed", words: "" }],
  ["without", { type: "without", words: "" }],
]);

function matchStep({ frame, language }: TableScene, words: string): HostingStep | undefined {
  const round = Number(/^round (\d+)$/.exec(words)?.[1]);
  return round > 0
    ? { type: "round", round }
    : (STEPS_BY_ID.get(words) ?? language.hear.hostingStep(words, frame.table.rounds));
}

const saying = (speech: string): Page[] => [() => ({ speech })];

/** Oldest first, so that a card revealed during the reading does not shift the parts. */
function statusPages(scene: TableScene): Page[] {
  const { party, outcome } = scene.notebook;
  const revealed = outcome ? [] : party.revealed.slice(party.revealedBefore);
  return [...saying(tableStatus(scene, revealed.length)), ...cluePages(scene, revealed)];
}

/** The latest card, of the seat given or else of anyone. */
function latestPages(scene: TableScene, [seat = -1]: number[]): Page[] {
  const {
    frame,
    notebook: { party },
  } = scene;
  const role = frame.suspects[seat]?.id;
  const latest = party.revealed.findLast((id) => !role || speakerOf(leadOf(frame, id)) === role);
  return latest
    ? cluePages(scene, [latest])
    : saying(scene.language.lines.table.nothingRevealed(party.seats[seat]?.name));
}

function stagePages(scene: TableScene): Page[] {
  const { party, outcome } = scene.notebook;
  if (outcome || party.stage === "lobby") return statusPages(scene);
  return party.stage === "vote" ? saying(scene.language.lines.table.voteCalled) : roundPages(scene);
}

function moveFor({ scene, now: at }: TableGame, step: HostingStep, repeated: boolean): HostMove | undefined {
  const { party } = scene.notebook;
  if (step.type === "round") return { type: "open_round", round: step.round, at };
  if (step.type === "vote") return { type: "call_vote", at };
  if (step.type === "close") return { type: "close_vote" };
  const isRetry = repeated && at - party.since < RETRY_MS && yetToAct(party).length > 0;
  if (step.type !== "next" || isRetry || party.stage === "vote") return undefined;
  return party.round < scene.frame.table.rounds.length
    ? { type: "open_round", round: party.round + 1, at }
    : { type: "call_vote", at };
}

/** The seats that a step is about. No two players share a name, so `player` is an id and is matched exactly. */
function seatsNamed(scene: TableScene, words: string, player: string | undefined): number[] {
  const names = playersOf(scene);
  if (player !== undefined) return names.includes(player) ? [names.indexOf(player)] : [];
  return words ? scene.language.hear.players(words, names) : [];
}

function goOnWithout(game: TableGame, words: string, player: string | undefined, repeated: boolean): Page[] | Reply {
  const { scene } = game;
  const lines = scene.language.lines.table;
  const names = playersOf(scene);
  const inLobby = scene.notebook.party.stage === "lobby";
  // In the lobby the name has gone with its seat, and must not be heard as another's.
  if (repeated && inLobby && !names.some((name) => name === player || name.toLowerCase() === words))
    return statusPages(scene);
  const role = player === undefined && words ? matchSuspect(scene, words).id : undefined;
  const [seat = scene.frame.suspects.findIndex(({ id }) => id === role), another] = seatsNamed(scene, words, player);
  const name = names[seat];
  if (name === undefined || another !== undefined) {
    const choices = names.map((each) => ({ label: lines.without(each), arguments: { step: "without", player: each } }));
    return refuse(another ? "ambiguous" : "not_understood", lines.whichPlayer(names), choices);
  }
  game.play({ type: "excuse", seat });
  return saying(inLobby ? lines.unseated(name) : lines.excused(name));
}

function take(
  game: TableGame,
  step: HostingStep,
  player: string | undefined,
  at: number,
  repeated: boolean,
): Page[] | Reply {
  const { language } = game;
  const { table: lines, refusals } = language.lines;
  const { party, outcome } = game.scene.notebook;
  if (step.type === "status" || (outcome && (step.type === "close" || repeated))) return statusPages(game.scene);
  if (outcome) return nightIsOver(game.scene);
  if (step.type === "invite")
    return saying(lines.invitation(joinUrlOf(game.origin, party.joinCode), party.joinCode, false));
  if (step.type === "revealed") return latestPages(game.scene, seatsNamed(game.scene, step.words, player));
  if (step.type === "without")
    return at > 1 ? refuse("not_allowed", refusals.noMore) : goOnWithout(game, step.words, player, repeated);

  const move = moveFor(game, step, repeated);
  // A later part only reads on, in the round that is open.
  const isAhead = move?.type === "open_round" && step.type === "round" && move.round !== party.round;
  if (at > 1) return isAhead ? refuse("not_allowed", refusals.noMore) : stagePages(game.scene);
  const refusal = move && game.play(move);
  if (!refusal) return stagePages(game.scene);
  if (refusal === "too_few") return refuse("not_allowed", tableStatus(game.scene));
  if (refusal === "withdrawn") return refuse("not_allowed", lines.REFUSED.withdrawn, offer(language, "cases"));
  if (refusal === "no_votes") return refuse("not_allowed", lines.REFUSED.noVotes);
  return refuse("wrong_phase", lines.REFUSED.outOfTurn(nextStepOf(game.scene).label), nextChoices(game.scene));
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
    step: text('"start", "round 2", "next", "vote", "close", "invite", "latest card" or "without NAME".'),
    player: text('With "without" or "latest card": a name exactly as in seats.'),
    part,
  },
  output,
  elsewhere: ({ language }) => refuse("not_allowed", language.lines.table.REFUSED.noTable, offer(language, "cases")),
  run(game: TableGame, { step: words = "status", player, part = 1 }, repeated): ReplyWith<typeof output> {
    const { language } = game;
    const before = game.scene.notebook.outcome;
    const step = matchStep(game.scene, words);
    const steps = nextChoices(game.scene).slice(0, 2);
    const pages = step
      ? take(game, step, player, part, repeated)
      : refuse("not_understood", language.lines.table.REFUSED.step(labelsOf(steps)), steps);
    const reply = Array.isArray(pages)
      ? paged(language, pages, part, (page, more) => ({ ...page(more), choices: nextChoices(game.scene) }))
      : pages;
    const closed = game.scene.notebook.outcome?.ballot && (!before || (repeated && step?.type === "close"));
    return { ...reply, ...tableFields(game.scene, game.origin), ...(closed ? { committed: true } : {}) };
  },
});
