/** Gathering a table's players, and going on without one. */

import { fit } from "../fitting.ts";
import type { Prose } from "../prose.ts";

export interface Casting {
  player?: string;
  role: string;
}

export function lobbyLines({ say, and, or, code, address, stop, sentence, row }: Prose) {
  const release = (name: string): string => say("step.release", { name });

  function casting(cast: readonly Casting[]): string[] {
    const seated = and(cast.flatMap(({ player, role }) => (player ? say("lobby.playerIsRole", { player, role }) : [])));
    const roles = and(cast.flatMap(({ player, role }) => (player ? [] : role)));
    return seated ? [...(roles ? [say("lobby.castWithHost", { cast: seated, roles })] : []), seated] : [];
  }

  return {
    invitation(url: string, joinCode: string, more: boolean): string {
      const values = { address: address(url), code: code(joinCode) };
      const then = say(more ? "lobby.storyThenStart" : "lobby.start");
      return fit([row(say("lobby.invitation", values), then), row(say("lobby.invitationBriefly", values), then)]);
    },

    welcome: (title: string, fewest: number, most: number, invited: string): string =>
      row(say("lobby.welcome", { title, fewest, most, isRange: most > fewest }), invited),
    playingAgain: (isFixed: boolean): string => say(isFixed ? "lobby.againWithSameAnswer" : "lobby.again"),

    television(origin: string, game: string): string {
      const values = { address: address(`${origin}/tv`), code: code(game) };
      return fit([say("lobby.television", values), say("lobby.televisionBriefly", values)]);
    },

    lastOfBriefing: (note: string): string => row(sentence(note), say("lobby.start")),

    lobby(names: readonly string[], fewest: number, joinCode: string): string {
      const needed = Math.max(0, fewest - names.length);
      return say(needed > 0 ? "lobby.tooFew" : "lobby.enough", {
        joined: names.length,
        names: and(names),
        needed,
        code: code(joinCode),
      });
    },

    whoIsWho: (cast: readonly Casting[]): string =>
      fit([...casting(cast).map(sentence), say("lobby.roles", { roles: and(cast.map(({ role }) => role)) })]),
    seatsLocked: (cast: readonly Casting[], hasOneGuiltyPlayer: boolean): string =>
      fit([...casting(cast).map(stop), ""].map((roles) => row(roles, say("lobby.readSheets", { hasOneGuiltyPlayer })))),

    without: (name: string): string => say("step.without", { name }),
    release,
    unseated: (name: string): string => say("absence.unseated", { name }),
    excused: (name: string): string => say("absence.excused", { name, command: release(name) }),
    confirmRelease: (name: string): string => say("absence.confirmRelease", { name }),
    released: (name: string): string => say("absence.released", { name }),
    whichPlayer: (names: readonly string[], step: string): string =>
      say(names.length > 0 ? "absence.whichPlayer" : "absence.nobodyJoined", {
        command: step.trim(),
        names: or(names),
      }),
  };
}
