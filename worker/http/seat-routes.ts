/** The phones' way to a table. They need no token: the host who had one invited them, with the join code. */

import { Hono } from "hono";
import { z } from "zod";
import { oncePer } from "../../case/format/once.ts";
import { sessionName } from "../base/codes.ts";
import { callObject } from "../base/retry.ts";
import { type HttpReply, readJson, rpcError, toResponse } from "../base/rpc.ts";
import { sha256 } from "../base/signing.ts";
import { MOST_CHARACTERS } from "../game/arguments.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { Kind } from "../game/kind.ts";
import type { SeatRequest } from "../game/page-contract.ts";
import type { Env } from "../objects/env.ts";
import { LIVE_PROTOCOL, offeredWith } from "../objects/followers.ts";
import { invitationFor } from "../objects/invitation.ts";

const SEAT_KEY = /^[\w-]{32,200}$/;
const unknownJoinCode = ({ language }: Dependencies): HttpReply =>
  rpcError(404, language.lines.refusals.unknownJoinCode);
const NO_KEY = rpcError(401, "Send the phone's own random key, of 32 to 200 letters and digits.");

const seatRequestFor = oncePer(
  (kinds: readonly Kind[]): z.ZodType<SeatRequest> =>
    z.object({
      join: z.string().max(MOST_CHARACTERS),
      move: z.union(kinds.flatMap(({ phones }) => phones?.moves ?? [])).optional(),
    }),
);

async function sessionNameFor(env: Env, joinCode: string): Promise<string | undefined> {
  const game = await callObject(() => invitationFor(env, joinCode).game());
  return game && sessionName(game);
}

async function sit(request: Request, env: Env, dependencies: Dependencies): Promise<HttpReply> {
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const { data: asked } = seatRequestFor(dependencies.kinds).safeParse(read.json);
  if (!asked) return rpcError(400, "Send a join code, and a move if there is one.");
  const key = request.headers.get("sealed-case-key") ?? "";
  if (!SEAT_KEY.test(key)) return NO_KEY;
  const [name, hash] = await Promise.all([sessionNameFor(env, asked.join), sha256(key)]);
  const answer = name && (await callObject(() => env.SESSIONS.getByName(name).seat(asked, hash)));
  return answer ? { status: 200, body: JSON.stringify(answer) } : unknownJoinCode(dependencies);
}

async function listen(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const offered = offeredWith(request);
  if (offered === undefined)
    return toResponse(rpcError(426, `Open this as a WebSocket, with the protocol ${LIVE_PROTOCOL}.`));
  const [join = "", key = ""] = offered.split(".");
  if (!SEAT_KEY.test(key)) return toResponse(NO_KEY);
  const name = await sessionNameFor(env, join.slice(0, MOST_CHARACTERS));
  if (!name) return toResponse(unknownJoinCode(dependencies));
  const query = new URLSearchParams({ join, key: await sha256(key) });
  return env.SESSIONS.getByName(name).fetch(
    new Request(`https://session/?${query}`, { headers: { Upgrade: "websocket" } }),
  );
}

export const seatRoutes = (dependencies: Dependencies): Hono<{ Bindings: Env }> =>
  new Hono<{ Bindings: Env }>()
    .post("/", async ({ req, env }) => toResponse(await sit(req.raw, env, dependencies)))
    .get("/live", ({ req, env }) => listen(req.raw, env, dependencies));
