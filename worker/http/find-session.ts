/** Which object a tool call goes to. */
import { CODE_WORDS, sessionName, wordsFrom } from "../base/codes.ts";
import { isRecord } from "../base/rpc.ts";
import { unwrapped } from "../game/arguments.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { GameArgument } from "../game/game-argument.ts";
import { readGameArgument } from "../game/game-argument.ts";
import type { Tool } from "../game/tool.ts";

const LOBBIES_TO_A_SITE = 16;

export interface Destination {
  name: string;
  newCode?: string;
}

/** An object that stores nothing. It answers the calls that have no game, which need more CPU time than the Worker has. */
function lobby(request: Request): Destination {
  return { name: `lobby:${request.cf?.colo ?? ""}:${Math.floor(Math.random() * LOBBIES_TO_A_SITE)}` };
}

export function gameNamedIn(sent: unknown, { library }: Dependencies): GameArgument {
  const values = unwrapped(sent);
  return readGameArgument(isRecord(values) && values.game, library);
}

/** `own` is the code that goes with the caller's token or MCP session, if either has one. */
export function findSession(
  request: Request,
  tool: Tool | undefined,
  named: GameArgument,
  own: string | undefined,
  { random }: Dependencies,
): Destination {
  if (named.is === "code") return { name: sessionName(named.code) };
  // Words that are not all on the list can be nobody's code, so no object is made to say so.
  if (named.is === "garbled") return lobby(request);
  if (own) return { name: sessionName(own), newCode: own };
  if (tool?.session !== "opens") return lobby(request);
  const newCode = wordsFrom(CODE_WORDS, (bound) => random(bound));
  return { name: sessionName(newCode), newCode };
}
