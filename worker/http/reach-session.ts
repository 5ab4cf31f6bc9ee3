import { sessionName } from "../base/codes.ts";
import { callObject } from "../base/retry.ts";
import type { HttpReply } from "../base/rpc.ts";
import { rpcError } from "../base/rpc.ts";
import type { Detour } from "../game/call.ts";
import { isDetour } from "../game/call.ts";
import type { Dependencies, Visitor } from "../game/dependencies.ts";
import type { Env, SessionStub } from "../objects/env.ts";
/** Asks a session, and follows the detours that it may answer with. */
export async function reachSession<T extends object>(
  env: Env,
  { language }: Dependencies,
  name: string,
  { player }: Visitor,
  ask: (session: SessionStub) => Promise<T | Detour>,
): Promise<T | HttpReply> {
  const at = (where: string): Promise<T | Detour> => callObject(() => ask(env.SESSIONS.getByName(where)));
  const first = await at(name);
  const outcome = isDetour(first) && first.detour === "moved" && player ? await at(sessionName(player.code)) : first;
  if (!isDetour(outcome)) return outcome;
  if (outcome.detour === "moved") throw new Error("A player's own session cannot have moved");
  return {
    ...rpcError(429, language.lines.refusals.tooManyGames),
    headers: { "Retry-After": `${outcome.retryAfter}` },
  };
}
