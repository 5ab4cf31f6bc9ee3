/** What the host of a table reads out. Only the public record is within its reach. */

import { speakerOf } from "../../../case/format/rules.ts";
import type { Clue, Round } from "../../../case/format/types.ts";
import { offer } from "../choices.ts";
import { leadOf, suspectOf } from "../queries.ts";
import type { Choice } from "../results.ts";
import type { TableScene } from "./state.ts";
import { yetToAct } from "./state.ts";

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
  return frame.suspects.map(({ short }, seat) => ({ player: notebook.party.seats[seat]?.name, role: short }));
}

const stepChoice = (label: string, step: string): Choice => ({ label, tool: "run_table", arguments: { step } });

export function nextStepOf({ frame, notebook: { party }, language }: TableScene): Choice {
  const { STEP, openRound } = language.lines.table;
  if (party.stage === "lobby") return stepChoice(STEP.start, "start");
  if (party.stage === "vote") return stepChoice(STEP.close, "close");
  const round = party.round + 1;
  return round <= frame.table.rounds.length
    ? stepChoice(openRound(round), `round ${round}`)
    : stepChoice(STEP.vote, "vote");
}

export function tableChoices(scene: TableScene): Choice[] {
  return [
    stepChoice(scene.language.lines.table.STEP.status, "status"),
    nextStepOf(scene),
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
    if (!speaker)
      return {
        speech: around([lines.forEveryone], note, more),
        narration: lines.narrateCard(lines.forEveryone, say, false),
        description: say,
      };
    const role = suspectOf(frame, speaker);
    const player = notebook.party.revealed.includes(id) && castOf(scene)[frame.suspects.indexOf(role)]?.player;
    const lead = player ? lines.revealedBy(player, role.short) : lines.voicing(role.short);
    return {
      speech: around([lead], note, more),
      narration: lines.narrateCard(lead, say, true),
      said: say,
      suspect: role.name,
    };
  });
}

export function roundPages(scene: TableScene): Page[] {
  const {
    table: lines,
    clues: { around },
  } = scene.language.lines;
  const { party } = scene.notebook;
  const { title, opening } = scene.frame.table.rounds[party.round - 1] as Round;
  const heading = lines.roundHeading(party.round, title);
  return [
    ...(party.round === 1 ? [() => ({ speech: lines.seatsLocked(castOf(scene)) })] : []),
    ...opening.map(({ say, note }, at) => (more: boolean) => ({
      speech: around(at === 0 ? [heading] : [], note, more),
      narration: lines.narrateOpening(at === 0 ? heading : undefined, say),
      briefing: say,
    })),
    ...cluePages(scene, party.opened),
    () => ({ speech: lines.talkItOver(nextStepOf(scene).label) }),
  ];
}

/** Where the table stands. It offers the revealed cards only if the caller can go on to read them. */
export function tableStatus(scene: TableScene, revealed = 0): string {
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
  const heading = party.stage === "vote" ? lines.inTheVote : lines.inRound(party.round, rounds.length);
  return lines.waiting(
    heading,
    yetToAct(party).map(({ name }) => name),
    nextStepOf(scene).label,
    revealed,
  );
}

/** How each player voted and did, in a few sentences for each seat. */
export function resultsOf({ frame, notebook: { party, outcome }, language }: TableScene): string[][] {
  const lines = language.lines.table;
  return (outcome?.reveal?.players ?? []).map(({ won, goals }, seat) => {
    const name = party.seats[seat]?.name ?? "";
    const guilty = frame.suspects[seat]?.id === outcome?.reveal?.answer.culprit;
    const votedFor = party.seats[outcome?.ballot?.votes[seat] ?? -1]?.name;
    return [
      lines.howTheyDid(name, guilty, won, votedFor),
      ...goals.map(({ text, met }) => lines.goalResult(name, text, met)),
    ];
  });
}
