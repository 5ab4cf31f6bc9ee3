import { sessionName } from "../base/codes.ts";
import { callObject } from "../base/retry.ts";
import type { Visitor } from "../game/dependencies.ts";
import type { Detour } from "../game/request.ts";
import { isDetour } from "../game/request.ts";
import type { Env, SessionStub } from "../objects/env.ts";
/** Asks a session, and asks the caller's own instead if a guest code has moved there. */
export async function reachSession<T extends object>(
  env: Env,
  name: string,
  { player }: Visitor,
  ask: (session: SessionStub) => Promise<T | Detour>,
): Promise<T> {
  const at = (where: string): Promise<T | Detour> => callObject(() => ask(env.SESSIONS.getByName(where)));
  const first = await at(name);
  const outcome = isDetour(first) && player ? await at(sessionName(player.code)) : first;
  if (isDetour(outcome)) throw new Error("A player's own session cannot have moved");
  return outcome;
}
