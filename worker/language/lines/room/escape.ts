/** The game's words in an escape room. */

import { fit, fitList } from "../fitting.ts";
import { guidanceOf } from "../guidance.ts";
import type { Prose } from "../prose.ts";

const GUIDANCE =
  "You are the player's companion in a locked room, and you do not know the code. Read each narration word for word. Pass whatever they try to the nearest tool in their own words. Invent no object and no result. Actions cost points, so take none that they did not ask for. Think aloud from the notes only when asked.";

const WARN_FROM = 3;

export function roomLines(prose: Prose) {
  const { say, fixed, chain, and, digit, sentence, row, goingOn, narrateAfter } = prose;
  const spokenCode = (code: string): string => chain("grammar.twoPartsOfCode", [...code].map(digit));

  return {
    ...fixed("room"),
    /** What the room's tools say in a mystery. */
    ELSEWHERE: fixed("notInMystery"),
    HELP: fixed("roomHelp"),
    SCORE_PARTS: fixed("roomScore"),
    guidance: guidanceOf(prose, [GUIDANCE]),
    digitWord: digit,
    spokenCode,
    toSpend: (codes: number, hints: number): string => say("room.toSpend", { codes, hints }),
    progress: (inventory: readonly string[], score: number, toSpend: string): string =>
      fitList(inventory, (some) =>
        say("room.progress", { score, toSpend, hasThings: some.length > 0, things: and(some) }),
      ),

    did: (command: string): string => say("room.did", { command }),
    tryTo: (command: string): string => say("room.tried", { command }),
    pickingUp: (thing: string, command: string): string => say("room.pickedUpAndDid", { thing, command }),
    /** The deed is a sentence, and gives way to the note. */
    handled: (deed: string, note: string, more: boolean): string =>
      fit([row(deed, goingOn(note, more)), goingOn(note, more)]),
    narratePickingUp: (thing: string, words: string): string => narrateAfter(say("room.pickedUp", { thing }), words),

    wrongCode: (code: string, reply: string, left: number): string =>
      row(
        say(left <= WARN_FROM ? "room.wrongCodeWithWarning" : "room.wrongCode", { code: spokenCode(code), left }),
        sentence(reply),
      ),
    jammed: (code: string, hasEnding: boolean): string => say("room.jammed", { code: spokenCode(code), hasEnding }),
    escaped: (score: number, rank: string): string => say("room.escaped", { score, rank }),
    price: (points: number): string => say("room.price", { points }),
    hintFor: (price: string): string => say("room.hintFor", { price }),
  };
}
