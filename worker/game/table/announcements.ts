/** What the host of a table reads out. Only the public record is within its reach. */

import { speakerOf } from "../../../case/format/rules.ts";
import type { Clue, Round, TableFrame } from "../../../case/format/types.ts";
import type { ToolArguments } from "../../base/tool-result.ts";
import { offer } from "../choices.ts";
import { leadOf, suspectOf } from "../queries.ts";
import type { Choice, Reply } from "../results.ts";
import { refuse } from "../results.ts";
import type { Party, TableScene } from "./state.ts";
import { playerOf, yetToAct } from "./state.ts";

/** One part of a reading, given whether another follows. */
export type Page = (more: boolean) => {
  speech: string;
  narration?: string;
  briefing?: string;
  description?: string;
  said?: string;
  suspect?: string;
};

export const playersOf = ({ notebook }: TableScene): string[] => notebook.party.seats.map(({ name }) => name);

export function castOf({ frame, notebook }: TableScene): { player?: string; role: string }[] {
  return frame.suspects.map(({ short }, seat) => ({ player: playerOf(notebook.party, seat)?.name, role: short }));
}

/** As a step's `leaving` names it. */
export const stageOf = ({ stage, round }: Party): string => (stage === "round" ? `round ${round}` : stage);

export const stepChoice = (label: string, step: string, more: ToolArguments = {}): Choice => ({
  label,
  tool: "run_table",
  arguments: { step, ...more },
});

export function nextStepOf({ frame, notebook: { party }, language }: TableScene): Choice {
  const { STEP, openRound } = language.lines.table;
  const from = { leaving: stageOf(party) };
  if (party.stage === "lobby") return stepChoice(STEP.start, "start", from);
  if (party.stage === "vote") return stepChoice(STEP.close, "close", from);
  const round = party.round + 1;
  return round <= frame.table.rounds.length
    ? stepChoice(openRound(round), `round ${round}`, from)
    : stepChoice(STEP.vote, "vote", from);
}

/** Whether the reading of this round's opening was begun and not finished. */
export function isHalfRead(scene: TableScene): boolean {
  const { reading } = scene.notebook.party;
  return reading !== undefined && reading.heard < roundPages(scene).length;
}

export function tableChoices(scene: TableScene): Choice[] {
  return [
    stepChoice(scene.language.lines.table.STEP.status, "status"),
    nextStepOf(scene),
    ...(isHalfRead(scene) ? [stepChoice(scene.language.lines.table.STEP.continue, "continue")] : []),
    ...offer(scene.language, "notes"),
  ];
}

export function cluePages(scene: TableScene, ids: readonly string[]): Page[] {
  const { frame, notebook } = scene;
  const {
    table: lines,
    clues: { around },
  } = scene.language.lines;
  return ids.map((id) => (more) => {
    const { say, note } = notebook.clues.find((clue) => clue.id === id) as Clue;
    const speaker = speakerOf(leadOf(frame, id));
    const { revealed, revealedBy = {}, seats } = notebook.party;
    const revealer = Object.hasOwn(revealedBy, id) ? revealedBy[id] : undefined;
    if (!speaker) {
      const { label = "" } = leadOf(frame, id);
      const lead =
        revealer === undefined ? lines.forEveryone(label) : lines.laidDown(seats[revealer]?.name ?? "", label);
      return { speech: around([lead], note, more), narration: lines.narrateCard(lead, say, false), description: say };
    }
    const role = suspectOf(frame, speaker);
    const seat = frame.suspects.indexOf(role);
    const player = revealed.includes(id) && seats[revealer ?? seat]?.name;
    const introduce = (revealer ?? seat) === seat ? lines.revealedBy : lines.passedOn;
    const lead = player ? introduce(player, role.short) : lines.voicing(role.short);
    return {
      speech: around([lead], note, more),
      narration: lines.narrateCard(lead, say, true),
      said: say,
      suspect: role.name,
    };
  });
}

const hasOneGuiltyPlayer = ({ table }: TableFrame): boolean =>
  table.most === undefined && !table.ballot?.some(({ guilty }) => guilty);

export function roundPages(scene: TableScene): Page[] {
  const {
    table: lines,
    clues: { around },
  } = scene.language.lines;
  const { party } = scene.notebook;
  const { title, opening, ...rules } = scene.frame.table.rounds[party.round - 1] as Round;
  const heading = lines.roundHeading(party.round, title);
  return [
    ...(party.round === 1
      ? [() => ({ speech: lines.seatsLocked(castOf(scene), hasOneGuiltyPlayer(scene.frame)) })]
      : []),
    ...opening.map(({ say, note }, at) => (more: boolean) => ({
      speech: around(at === 0 ? [heading] : [], note, more),
      narration: lines.narrateOpening(at === 0 ? heading : undefined, say),
      briefing: say,
    })),
    ...cluePages(scene, party.opened),
    ...(rules.minutes || rules.tokens || rules.talks ? [() => ({ speech: lines.roundRules(rules) })] : []),
    () => ({ speech: lines.talkItOver(nextStepOf(scene).label) }),
  ];
}

/** Where the table stands. It offers the revealed cards only if the caller can go on to read them. */
export function tableStatus(scene: TableScene, revealed = 0, now?: number): string {
  const { table: lines, ending } = scene.language.lines;
  const { fewest, rounds } = scene.frame.table;
  const { party, outcome } = scene.notebook;
  if (outcome) {
    const convicted = castOf(scene)[outcome.ballot?.convicted ?? -1];
    return outcome.ballot
      ? lines.verdict(convicted, outcome.result === "solved", !!outcome.reveal)
      : ending.gaveUp(!!outcome.reveal);
  }
  if (party.stage === "lobby") return lines.lobby(playersOf(scene), fewest, party.joinCode);
  const minutesLeft = now && party.timer && Math.max(0, Math.ceil((party.timer.endsAt - now) / 60_000));
  const heading = party.stage === "vote" ? lines.inTheVote : lines.inRound(party.round, rounds.length, minutesLeft);
  return lines.waiting(
    heading,
    yetToAct(party).map(({ name }) => name),
    nextStepOf(scene).label,
    revealed,
  );
}

/** A step that is not taken until it is sent again with `anyway`. */
export function askFirst(question: string, yes: Choice): Reply {
  const choice = { ...yes, arguments: { ...yes.arguments, anyway: true } };
  return { ...refuse("not_read_back", question, [choice]), asking: "step" };
}
