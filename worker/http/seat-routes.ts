/** The phones' way to a table. They need no token: the host who had one invited them, with the join code. */

import { Hono } from "hono";
import QuickLRU from "quick-lru";
import { z } from "zod";
import { oncePer } from "../../case/format/once.ts";
import { codeIn, JOIN_CODE_WORDS, lettersOf, sessionName } from "../base/codes.ts";
import { callObject } from "../base/retry.ts";
import { type HttpReply, readJson, rpcError, toResponse } from "../base/rpc.ts";
import { sha256 } from "../base/signing.ts";
import { MOST_CHARACTERS } from "../game/arguments.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { Kind } from "../game/kind.ts";
import type { SeatAnswer, SeatRequest } from "../game/page-contract.ts";
import { countWrongCode } from "../objects/admission.ts";
import type { Env } from "../objects/env.ts";
import { LIVE_PROTOCOL, offeredWith } from "../objects/followers.ts";
import { invitationFor } from "../objects/invitation.ts";
import { addressOf } from "./address.ts";
import { noPicture, readPicture } from "./pictures.ts";

const SEAT_KEY = /^[\w-]{32,200}$/;

const NO_KEY = rpcError(401, "Send the phone's own random key, of 32 to 200 letters and digits.");

const asJoinCode = (sent: string): string => codeIn(sent, JOIN_CODE_WORDS) ?? sent;

const seatRequestFor = oncePer(
  (kinds: readonly Kind[]): z.ZodType<SeatRequest> =>
    z.object({
      join: z.string().max(MOST_CHARACTERS).transform(asJoinCode),
      language: z.string().max(MOST_CHARACTERS).optional(),
      name: z.string().max(MOST_CHARACTERS).optional(),
      move: z.union(kinds.flatMap(({ phones }) => phones?.moves ?? [])).optional(),
    }),
);

/** Where join codes led when they were last used here, so that a phone's move waits on its session alone. */
const sessionNames = new QuickLRU<string, string>({ maxSize: 1000, maxAge: 60 * 60 * 1000 });

async function lookUp(env: Env, joinCode: string): Promise<string | undefined> {
  const code = codeIn(joinCode, JOIN_CODE_WORDS);
  const game = code && (await callObject(() => invitationFor(env, code).game()));
  if (game) sessionNames.set(lettersOf(joinCode), sessionName(game));
  else sessionNames.delete(lettersOf(joinCode));
  return game && sessionName(game);
}

async function unknownJoinCode(
  request: Request,
  env: Env,
  { languages }: Dependencies,
  language?: string,
): Promise<HttpReply> {
  const { refusals } = languages.get(language).lines;
  const wait = await countWrongCode(env, { person: addressOf(request) });
  return wait
    ? { ...rpcError(429, refusals.tooManyCodes(wait)), headers: { "Retry-After": `${wait}` } }
    : rpcError(404, refusals.unknownJoinCode);
}

async function askSession(
  request: Request,
  env: Env,
  dependencies: Dependencies,
): Promise<{ asked: SeatRequest; answer: SeatAnswer } | HttpReply> {
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const { data: asked } = seatRequestFor(dependencies.kinds).safeParse(read.json);
  if (!asked) return rpcError(400, "Send a join code, and a move if there is one.");
  const key = request.headers.get("sealed-case-key") ?? "";
  if (!SEAT_KEY.test(key)) return NO_KEY;
  const hash = await sha256(key);
  const ask = async (name: string | undefined): Promise<SeatAnswer | undefined> =>
    name ? callObject(() => env.SESSIONS.getByName(name).seat(asked, hash)) : undefined;
  const answer = (await ask(sessionNames.get(lettersOf(asked.join)))) ?? (await ask(await lookUp(env, asked.join)));
  return answer ? { asked, answer } : unknownJoinCode(request, env, dependencies, asked.language);
}

async function sit(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const reply = await askSession(request, env, dependencies);
  return toResponse("answer" in reply ? { status: 200, body: JSON.stringify(reply.answer) } : reply);
}

/** A picture goes only to a phone that shows what it is on. */
async function picture(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const reply = await askSession(request, env, dependencies);
  if (!("answer" in reply)) return toResponse(reply);
  const { name = "" } = reply.asked;
  return reply.answer.pictures.includes(name) ? readPicture(env, name, "no-store") : noPicture();
}

async function listen(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const offered = offeredWith(request);
  if (offered === undefined)
    return toResponse(rpcError(426, `Open this as a WebSocket, with the protocol ${LIVE_PROTOCOL}.`));
  const [join = "", key = ""] = offered.split(".");
  if (!SEAT_KEY.test(key)) return toResponse(NO_KEY);
  const name = await lookUp(env, join.slice(0, MOST_CHARACTERS));
  if (!name) return toResponse(await unknownJoinCode(request, env, dependencies));
  const query = new URLSearchParams({ join: asJoinCode(join.slice(0, MOST_CHARACTERS)), key: await sha256(key) });
  return env.SESSIONS.getByName(name).fetch(
    new Request(`https://session/?${query}`, { headers: { Upgrade: "websocket" } }),
  );
}

export const seatRoutes = (dependencies: Dependencies): Hono<{ Bindings: Env }> =>
  new Hono<{ Bindings: Env }>()
    .post("/", ({ req, env }) => sit(req.raw, env, dependencies))
    .post("/picture", ({ req, env }) => picture(req.raw, env, dependencies))
    .get("/live", ({ req, env }) => listen(req.raw, env, dependencies));
