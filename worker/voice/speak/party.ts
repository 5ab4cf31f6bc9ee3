/** What the host of a table reads out. Only the public record is within its reach. */

import { speakerOf } from "../../../case/format/rules.ts";
import type { Clue, Frame, Round, TableFrame } from "../../../case/format/types.ts";
import type { Notebook } from "../../engine/notebook.ts";
import { type Party, yetToAct } from "../../engine/party.ts";
import type { Scene } from "../../engine/reading.ts";
import { gaveUp } from "../lines/accusing.ts";
import { around } from "../lines/investigating.ts";
import { SAY } from "../lines/labels.ts";
import * as lines from "../lines/party.ts";
import { leadOf, suspectOf } from "./labels.ts";

export interface TableScene extends Scene {
  notebook: Notebook & { party: Party };
}

export const isAtTable = (scene: Scene | undefined): scene is TableScene => scene?.notebook.party !== undefined;
export const roundsOf = (frame: Frame): Round[] => (frame as TableFrame).table.rounds;

/** One part of a reading, given whether another follows. */
export type Page = (more: boolean) => {
  speech: string;
  briefing?: string;
  description?: string;
  said?: string;
  suspect?: string;
};

export function castOf({ frame, notebook }: TableScene): lines.Casting[] {
  return frame.suspects.map(({ short }, seat) => ({ player: notebook.party.seats[seat]?.name, role: short }));
}

export function nextStepOf({ frame, notebook: { party } }: TableScene): string {
  if (party.stage === "lobby") return lines.STEP.start;
  if (party.stage === "vote") return lines.STEP.close;
  return party.round < roundsOf(frame).length ? lines.openRound(party.round + 1) : lines.STEP.vote;
}

export const tableChoices = (scene: TableScene): string[] => [lines.STEP.status, nextStepOf(scene), SAY.notes];

export function cluePages(scene: TableScene, ids: readonly string[]): Page[] {
  const { frame, notebook } = scene;
  return ids.map((id) => (more) => {
    const { say, note } = notebook.clues.find((clue) => clue.id === id) as Clue;
    const speaker = speakerOf(leadOf(frame, id));
    if (!speaker) return { speech: around([lines.forEveryone], note, more), description: say };
    const role = suspectOf(frame, speaker);
    const player = notebook.party.revealed.includes(id) && castOf(scene)[frame.suspects.indexOf(role)]?.player;
    const lead = player ? lines.revealedBy(player, role.short) : lines.voicing(role.short);
    return { speech: around([lead], note, more), said: say, suspect: role.name };
  });
}

export function roundPages(scene: TableScene): Page[] {
  const { party } = scene.notebook;
  const { title, opening } = roundsOf(scene.frame)[party.round - 1] as Round;
  const heading = lines.roundHeading(party.round, title);
  return [
    ...(party.round === 1 ? [() => ({ speech: lines.seatsLocked(castOf(scene)) })] : []),
    ...opening.map(({ say, note }, at) => () => ({
      speech: around(at === 0 ? [heading] : [], note, true),
      briefing: say,
    })),
    ...cluePages(scene, party.opened),
    () => ({ speech: lines.talkItOver(nextStepOf(scene)) }),
  ];
}

/** Where the table stands. It offers the revealed cards only if the caller can go on to read them. */
export function standingAtTable(scene: TableScene, revealed = 0): string {
  const { frame, notebook } = scene;
  const { party, outcome } = notebook;
  if (outcome) {
    const convicted = castOf(scene)[outcome.ballot?.convicted ?? -1];
    return outcome.ballot
      ? lines.verdict(convicted, outcome.result === "solved", !!outcome.reveal)
      : gaveUp(!!outcome.reveal);
  }
  if (party.stage === "lobby")
    return lines.lobby(
      party.seats.map(({ name }) => name),
      (frame as TableFrame).table.fewest ?? 0,
      party.joinCode,
    );
  const heading = party.stage === "vote" ? lines.inTheVote : lines.inRound(party.round, roundsOf(frame).length);
  return lines.waiting(
    heading,
    yetToAct(party).map(({ name }) => name),
    nextStepOf(scene),
    revealed,
  );
}

/** How each player voted and did, in a few sentences for each seat. */
export function resultsOf({ frame, notebook: { party, outcome } }: TableScene): string[][] {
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
