/** Which object a call goes to. */

import { CODE_WORDS, sessionName, wordsFrom } from "../base/codes.ts";
import { isRecord, type Message } from "../base/rpc.ts";
import { isMissing, MOST_CHARACTERS } from "../game/arguments.ts";
import { toolsOf } from "../game/catalogue.ts";
import type { Dependencies } from "../game/dependencies.ts";

const LOBBIES_TO_A_SITE = 16;

export interface Destination {
  name: string;
  newCode?: string;
}

/** An object that stores nothing. The SDK needs more CPU time than the free plan gives the Worker itself. */
function lobby(request: Request): Destination {
  return { name: `lobby:${request.cf?.colo ?? ""}:${Math.floor(Math.random() * LOBBIES_TO_A_SITE)}` };
}

/** `own` is the code that goes with the caller's token or MCP session, if either has one. */
export function findSession(
  request: Request,
  { method, params }: Message,
  own: string | undefined,
  dependencies: Dependencies,
): Destination {
  const isCall = method === "tools/call";
  const game = isCall && isRecord(params?.arguments) ? params.arguments.game : undefined;
  if (typeof game === "string" && !isMissing(game) && game.length <= MOST_CHARACTERS)
    return { name: sessionName(game) };
  if (own) return { name: sessionName(own), newCode: own };
  if (!isCall || toolsOf(dependencies.kinds).get(params?.name as string)?.session !== "opens") return lobby(request);
  const newCode = wordsFrom(CODE_WORDS, (bound) => dependencies.random(bound));
  return { name: sessionName(newCode), newCode };
}
