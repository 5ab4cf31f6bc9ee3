/** Running a table. */
import { z } from "zod";
import { speakerOf } from "../../case/format/rules.ts";
import { type HostMove, yetToAct } from "../engine/party.ts";
import { hearSuspect } from "../voice/hear/people.ts";
import { hearPlayers, hearStep, type TableStep } from "../voice/hear/steps.ts";
import { SAY } from "../voice/lines/labels.ts";
import * as lines from "../voice/lines/party.ts";
import { noMore } from "../voice/lines/refusals.ts";
import { leadOf } from "../voice/speak/labels.ts";
import {
  cluePages,
  isAtTable,
  nextStepOf,
  type Page,
  roundPages,
  roundsOf,
  standingAtTable,
  type TableScene,
} from "../voice/speak/party.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import { part, text } from "./arguments.ts";
import { nightIsOver, paged } from "./replies.ts";
import { quoted, type Reply, refuse } from "./results.ts";
import { type Night, nightTool, type ReplyWith } from "./tool.ts";

/** "Next" sent again this soon, with nobody ready yet, is a retry and not a wish to skip a round. */
const RETRY_MS = 60_000;

export type Hosting = Night & { readonly scene: TableScene };

export const tableOutput = {
  join_url: z.string(),
  join_code: z.string().describe("For the players' phones. It is not the game code."),
  seats: z.array(z.object({ name: z.string(), role: z.string(), ready: z.boolean(), presence: z.string() })),
  round: z.int(),
  stage: z.enum(["lobby", "round", "vote", "over"]),
};

export function tableFacts({ frame, notebook }: TableScene, origin: string): z.infer<z.ZodObject<typeof tableOutput>> {
  const { joinCode, seats, round, stage } = notebook.party;
  return {
    join_url: joinUrlOf(origin, joinCode),
    join_code: joinCode,
    seats: seats.map(({ name, ready, presence }, seat) => ({
      name,
      role: frame.suspects[seat]?.name ?? "",
      ready,
      presence,
    })),
    round,
    stage: notebook.outcome ? "over" : stage,
  };
}

export function joinUrlOf(origin: string, joinCode: string): string {
  return `${origin}/join#${joinCode}`;
}

const saying = (speech: string): Page[] => [() => ({ speech })];

/** Oldest first, so that a card revealed during the reading does not shift the parts. */
function statusPages(scene: TableScene): Page[] {
  const { party, outcome } = scene.notebook;
  const revealed = outcome ? [] : party.revealed.slice(party.revealedBefore);
  return [...saying(standingAtTable(scene, revealed.length)), ...cluePages(scene, revealed)];
}

/** The latest card, of the player named or else of anyone. */
function latestPages(scene: TableScene, words: string): Page[] {
  const {
    frame,
    notebook: { party },
  } = scene;
  const [seat = -1] = hearPlayers(words, party.seats);
  const role = frame.suspects[seat]?.id;
  const latest = party.revealed.findLast((id) => !role || speakerOf(leadOf(frame, id)) === role);
  return latest ? cluePages(scene, [latest]) : saying(lines.nothingRevealed(party.seats[seat]?.name));
}

function stagePages(scene: TableScene): Page[] {
  const { party, outcome } = scene.notebook;
  if (outcome || party.stage === "lobby") return statusPages(scene);
  return party.stage === "vote" ? saying(lines.voteCalled) : roundPages(scene);
}

function moveFor({ scene, now: at }: Hosting, step: TableStep, repeated: boolean): HostMove | undefined {
  const { party } = scene.notebook;
  if (step.type === "round") return { type: "open_round", round: step.round, at };
  if (step.type === "vote") return { type: "call_vote", at };
  if (step.type === "close") return { type: "close_vote" };
  const isRetry = repeated && at - party.since < RETRY_MS && yetToAct(party).length > 0;
  if (step.type !== "next" || isRetry || party.stage === "vote") return undefined;
  return party.round < roundsOf(scene.frame).length
    ? { type: "open_round", round: party.round + 1, at }
    : { type: "call_vote", at };
}

function goOnWithout(game: Hosting, words: string, repeated: boolean): Page[] | Reply {
  const { frame, notebook } = game.scene;
  const { seats, stage } = notebook.party;
  // In the lobby the name has gone with its seat, and must not be heard as another's.
  if (repeated && stage === "lobby" && !seats.some(({ name }) => name.toLowerCase() === words))
    return statusPages(game.scene);
  const byRole = frame.suspects.slice(0, seats.length).findIndex(({ id }) => id === hearSuspect(game.scene, words).id);
  const [seat = byRole, another] = hearPlayers(words, seats);
  const name = seats[seat]?.name;
  if (name === undefined || another !== undefined) {
    const names = seats.map((each) => each.name);
    return refuse(another ? "ambiguous" : "not_understood", lines.whichPlayer(names), names.map(lines.without));
  }
  game.host({ type: "excuse", seat });
  return saying(stage === "lobby" ? lines.unseated(name) : lines.excused(name));
}

function take(game: Hosting, step: TableStep, at: number, repeated: boolean): Page[] | Reply {
  const { party, outcome } = game.scene.notebook;
  if (step.type === "status" || (outcome && (step.type === "close" || repeated))) return statusPages(game.scene);
  if (outcome) return nightIsOver(game.scene);
  if (step.type === "invite")
    return saying(lines.invitation(tableFacts(game.scene, game.origin).join_url, party.joinCode, false));
  if (step.type === "revealed") return latestPages(game.scene, step.words);
  if (step.type === "without") return at > 1 ? refuse("not_allowed", noMore) : goOnWithout(game, step.words, repeated);

  const move = moveFor(game, step, repeated);
  // A later part only reads on, in the round that is open.
  const isAhead = move?.type === "open_round" && step.type === "round" && move.round !== party.round;
  if (at > 1) return isAhead ? refuse("not_allowed", noMore) : stagePages(game.scene);
  const refusal = move && game.host(move);
  if (!refusal) return stagePages(game.scene);
  if (refusal === "too_few") return refuse("not_allowed", standingAtTable(game.scene));
  if (refusal === "withdrawn") return refuse("not_allowed", lines.REFUSED.withdrawn, [SAY.cases]);
  if (refusal === "no_votes") return refuse("not_allowed", lines.REFUSED.noVotes);
  return refuse("wrong_phase", lines.REFUSED.outOfTurn(nextStepOf(game.scene)), nextChoices(game.scene));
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
  guards: "night",
  input: {
    step: text('"start", "round 2", "next", "vote", "close", "invite", "latest card" or "without NAME".'),
    part,
  },
  output,
  run(night, { step: words = "status", part = 1 }, repeated): ReplyWith<typeof output> {
    if (!isAtTable(night.scene)) return refuse("not_allowed", lines.REFUSED.noTable, [SAY.cases]);
    const game = night as Hosting;
    const before = game.scene.notebook.outcome;
    const step = hearStep(words, roundsOf(game.scene.frame));
    const steps = nextChoices(game.scene).slice(0, 2);
    const pages = step ? take(game, step, part, repeated) : refuse("not_understood", lines.REFUSED.step(steps), steps);
    const reply = Array.isArray(pages)
      ? paged(pages, part, (page, more) => ({ ...page(more), choices: nextChoices(game.scene) }))
      : pages;
    const closed = game.scene.notebook.outcome?.ballot && (!before || (repeated && step?.type === "close"));
    return { ...reply, ...tableFacts(game.scene, game.origin), ...(closed ? { committed: true } : {}) };
  },
});
