/** The host's steps that only read. */

import { speakerOf } from "../../../case/format/rules.ts";
import { leadOf } from "../queries.ts";
import type { Page } from "./announcements.ts";
import { cluePages, roundPages, tableStatus } from "./announcements.ts";
import { resultsOf } from "./scoreboard.ts";
import type { TableScene } from "./state.ts";

export const saying = (...speeches: string[]): Page[] => speeches.map((speech) => () => ({ speech }));

/** Oldest first, so that a card revealed during the reading does not shift the parts. */
export function statusPages(scene: TableScene, now?: number): Page[] {
  const { party, outcome } = scene.notebook;
  const revealed = outcome ? [] : party.revealed.slice(party.revealedBefore);
  return [...saying(tableStatus(scene, revealed.length, now)), ...cluePages(scene, revealed)];
}

/** The latest card, of the seat given or else of anyone. */
export function latestPages(scene: TableScene, [seat = -1]: number[]): Page[] {
  const { frame } = scene;
  const { party } = scene.notebook;
  const role = frame.suspects[seat]?.id;
  const isTheirs = (id: string): boolean => party.revealedBy?.[id] === seat || speakerOf(leadOf(frame, id)) === role;
  const latest = party.revealed.findLast((id) => !role || isTheirs(id));
  return latest
    ? cluePages(scene, [latest])
    : saying(scene.language.lines.table.nothingRevealed(party.seats[seat]?.name));
}

export function stagePages(scene: TableScene): Page[] {
  const { party, outcome } = scene.notebook;
  if (outcome || party.stage === "lobby") return statusPages(scene);
  return party.stage === "vote" ? saying(scene.language.lines.table.voteCalled) : roundPages(scene);
}

/** What the ending leaves out: each player's vote and goals, and the deductions. */
export function scorePages(scene: TableScene): Page[] {
  const { reveal } = scene.notebook.outcome ?? {};
  const { reasoning } = scene.language.lines.ending;
  const told = [
    ...resultsOf(scene).flat(),
    ...(reveal?.had ?? []).map((each) => reasoning(true, each)),
    ...(reveal?.missed ?? []).map((each) => reasoning(false, each)),
  ];
  return told.length > 0 ? told.map((words) => () => ({ speech: words })) : statusPages(scene);
}
