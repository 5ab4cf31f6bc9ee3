/** The phones' way to a table. They need no token: the host who had one invited them, with the join code. */
import { Hono } from "hono";
import { z } from "zod";
import type { Env } from "../env.ts";
import { LIVE_PROTOCOL, offeredWith } from "../session/followers.ts";
import { invitationFor } from "../session/invitation.ts";
import type { SeatRequest } from "../session/page-contract.ts";
import { MOST_CHARACTERS } from "../tools/arguments.ts";
import { noSuchTable } from "../voice/lines/party.ts";
import { sessionName } from "./game-code.ts";
import { withRetries } from "./retry.ts";
import { type Answer, readJson, rpcError, toResponse } from "./rpc.ts";
import { sha256 } from "./signing.ts";

const SEAT_KEY = /^[\w-]{32,200}$/;
const NO_TABLE = rpcError(404, noSuchTable);
const NO_KEY = rpcError(401, "Send the phone's own random key, of 32 to 200 letters and digits.");

const words = z.string().max(MOST_CHARACTERS);
const index = z.int().min(0).max(1000);

const seatRequest = z.object({
  join: words,
  move: z
    .discriminatedUnion("type", [
      z.object({ type: z.literal("join"), name: words }),
      z.object({ type: z.literal("ready"), round: index }),
      z.object({ type: z.literal("reveal"), card: index }),
      z.object({ type: z.literal("vote"), against: index }),
      z.object({ type: z.literal("leave") }),
    ])
    .optional(),
}) satisfies z.ZodType<SeatRequest>;

async function sessionNameFor(env: Env, joinCode: string): Promise<string | undefined> {
  const game = await withRetries(() => invitationFor(env, joinCode).game());
  return game && sessionName(game);
}

async function sit(request: Request, env: Env): Promise<Answer> {
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const { data: asked } = seatRequest.safeParse(read.json);
  if (!asked) return rpcError(400, "Send a join code, and a move if there is one.");
  const key = request.headers.get("sealed-case-key") ?? "";
  if (!SEAT_KEY.test(key)) return NO_KEY;
  const [name, hash] = await Promise.all([sessionNameFor(env, asked.join), sha256(key)]);
  const answer = name && (await withRetries(() => env.SESSIONS.getByName(name).seat(asked, hash)));
  return answer ? { status: 200, body: answer } : NO_TABLE;
}

async function listen(request: Request, env: Env): Promise<Response> {
  const offered = offeredWith(request);
  if (offered === undefined)
    return toResponse(rpcError(426, `Open this as a WebSocket, with the protocol ${LIVE_PROTOCOL}.`));
  const [join = "", key = ""] = offered.split(".");
  if (!SEAT_KEY.test(key)) return toResponse(NO_KEY);
  const name = await sessionNameFor(env, join.slice(0, MOST_CHARACTERS));
  if (!name) return toResponse(NO_TABLE);
  const query = new URLSearchParams({ join, key: await sha256(key) });
  return env.SESSIONS.getByName(name).fetch(`https://session/?${query}`, { headers: { Upgrade: "websocket" } });
}

export const seatRoutes = new Hono<{ Bindings: Env }>()
  .post("/", async ({ req, env }) => toResponse(await sit(req.raw, env)))
  .get("/live", ({ req, env }) => listen(req.raw, env));
