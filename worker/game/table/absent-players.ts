/** The host's steps for a player who is not there: going on without them, and releasing their cards. */

import { matchSuspect } from "../hearing.ts";
import type { Reply } from "../results.ts";
import { refuse } from "../results.ts";
import type { Page } from "./announcements.ts";
import { askFirst, playersOf, stepChoice } from "./announcements.ts";
import type { TableGame } from "./moves.ts";
import { saying, statusPages } from "./readings.ts";
import type { TableScene } from "./state.ts";
import { roleAt } from "./state.ts";

export interface Whom {
  words: string;
  player: string | undefined;
}

/** The seats that a step is about. No two players share a name, so `player` is an id and is matched exactly. */
export function seatsNamed(scene: TableScene, { words, player }: Whom): number[] {
  const names = playersOf(scene);
  if (player !== undefined) return names.includes(player) ? [names.indexOf(player)] : [];
  return words ? scene.language.hear.players(words, names) : [];
}

function oneSeat(scene: TableScene, step: "without" | "release", whom: Whom): { seat: number; name: string } | Reply {
  const lines = scene.language.lines.table;
  const names = playersOf(scene);
  const role = whom.player === undefined && whom.words ? matchSuspect(scene, whom.words).id : undefined;
  const playsRole = (_: string, seat: number): boolean =>
    role !== undefined && scene.frame.suspects[roleAt(scene.notebook.party, seat) ?? -1]?.id === role;
  const [seat = names.findIndex(playsRole), another] = seatsNamed(scene, whom);
  const name = names[seat];
  if (name !== undefined && another === undefined) return { seat, name };
  const choices = names.map((player) => stepChoice(lines[step](player), step, { player }));
  return refuse(another ? "ambiguous" : "not_understood", lines.whichPlayer(names, lines[step]("")), choices);
}

export function goOnWithout(game: TableGame, whom: Whom, repeated: boolean): Page[] | Reply {
  const { scene } = game;
  const lines = scene.language.lines.table;
  const inLobby = scene.notebook.party.stage === "lobby";
  // In the lobby the name has gone with its seat, and must not be heard as another's.
  if (
    repeated &&
    inLobby &&
    !playersOf(scene).some((name) => name === whom.player || name.toLowerCase() === whom.words)
  )
    return statusPages(scene);
  const found = oneSeat(scene, "without", whom);
  if (!("seat" in found)) return found;
  game.play({ type: "excuse", seat: found.seat });
  return saying(inLobby ? lines.unseated(found.name) : lines.excused(found.name));
}

export function release(game: TableGame, whom: Whom, anyway: boolean): Page[] | Reply {
  const { scene } = game;
  const lines = scene.language.lines.table;
  if (scene.notebook.party.stage === "lobby") return refuse("wrong_phase", lines.REFUSED.nothingToRelease);
  const found = oneSeat(scene, "release", whom);
  if (!("seat" in found)) return found;
  const { seat, name } = found;
  if (!anyway) return askFirst(lines.confirmRelease(name), stepChoice(lines.STEP.yes, "release", { player: name }));
  game.play({ type: "release", seat });
  return saying(lines.released(name));
}
