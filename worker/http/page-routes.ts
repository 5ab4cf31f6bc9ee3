/** The page's own way to the same sessions and the same tools as /mcp. */

import { Hono } from "hono";
import { z } from "zod";
import { isLanguageTag } from "../../case/format/language-tags.ts";
import { lettersOf, sessionName } from "../base/codes.ts";
import { type HttpReply, isRecord, readJson, rpcError, toResponse } from "../base/rpc.ts";
import { type Settings, settingsOf } from "../base/settings.ts";
import { isSameSecret, sha256, sign, toHex } from "../base/signing.ts";
import { isMissing, MOST_CHARACTERS, unwrapped } from "../game/arguments.ts";
import { toolsOf } from "../game/catalogue.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { PageRefusal } from "../game/page.ts";
import type { PageAnswer, PageRequest } from "../game/page-contract.ts";
import type { Env } from "../objects/env.ts";
import { LIVE_PROTOCOL, offeredWith } from "../objects/followers.ts";
import { type Caller, identify, limitedAs } from "./caller.ts";
import { findSession, gameNamedIn } from "./find-session.ts";
import { publicOrigin } from "./guard.ts";
import { noPicture, readPicture } from "./pictures.ts";
import { reachSession } from "./reach-session.ts";
import { shelfOf } from "./shelf.ts";

const TICKET_MS = 60 * 60 * 1000;

const pageRequest = z.object({
  game: z.string().max(MOST_CHARACTERS).optional(),
  tool: z.string().optional(),
  arguments: z.unknown().optional(),
  assistant_may_confirm: z.boolean().optional(),
  language: z.string().refine(isLanguageTag).optional(),
  request_id: z.string().max(64).optional(),
}) satisfies z.ZodType<PageRequest>;

/** A socket cannot send a token, so a caller who has just read a game gets this to follow it with. */
async function ticketFor(settings: Settings, game: string, expiresAt: number | string): Promise<string> {
  const claim = `${lettersOf(game)}.${expiresAt}`;
  return `${claim}.${toHex(await sign(settings, "follow", claim))}`;
}

const pictureRequest = z.object({ game: z.string().max(MOST_CHARACTERS), name: z.string() });

/** One request from a page, once its caller is known. */
interface Visit {
  request: Request;
  env: Env;
  dependencies: Dependencies;
  caller: Caller;
}

async function askSession(
  { request, env, dependencies, caller }: Visit,
  asked: PageRequest,
): Promise<PageAnswer | PageRefusal> {
  const { game, tool } = asked;
  const values = unwrapped(asked.arguments);
  const sent = isMissing(values) ? { game } : isRecord(values) ? { ...values, game } : values;
  const named = gameNamedIn({ game }, dependencies);
  const { name, newCode } = findSession(
    request,
    toolsOf(dependencies.kinds).get(tool ?? ""),
    named,
    caller.player?.code,
    dependencies,
  );
  const key = request.headers.get("sealed-case-key");
  const visitor = {
    ...limitedAs(request, caller),
    newCode,
    language: asked.language,
    origin: publicOrigin(env, request),
    key: key ? await sha256(key) : undefined,
  };
  return reachSession<PageAnswer | PageRefusal>(env, name, visitor, (session) =>
    session.page({ ...asked, arguments: sent }, visitor),
  );
}

async function play(visit: Visit): Promise<HttpReply> {
  const { request, env, dependencies, caller } = visit;
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const { data: asked } = pageRequest.safeParse(read.json);
  if (!asked || (asked.tool !== undefined && !toolsOf(dependencies.kinds).has(asked.tool)))
    return rpcError(400, "Send a game code, and a tool with its arguments.");
  if (caller.readOnly && asked.tool) return rpcError(403, "This token lacks the scope mcp:tools.");
  const body = await askSession(visit, asked);
  if ("status" in body) return rpcError(body.status, body.message);
  const ticket = body.state && (await ticketFor(settingsOf(env), body.state.game, dependencies.now() + TICKET_MS));
  return { status: 200, body: JSON.stringify({ ...body, ticket }) };
}

/** A clue's picture goes only to a game whose notebook holds that clue. */
async function cluePicture(visit: Visit): Promise<Response> {
  const read = await readJson(visit.request);
  if (!("json" in read)) return toResponse(read);
  const { data: asked } = pictureRequest.safeParse(read.json);
  if (!asked) return toResponse(rpcError(400, "Send a game code, and the name of a picture."));
  const answer = await askSession(visit, { game: asked.game });
  if ("status" in answer) return toResponse(rpcError(answer.status, answer.message));
  const isOpen = answer.state?.view.notebook.some(({ picture }) => picture === asked.name);
  return isOpen ? readPicture(visit.env, asked.name, "no-store") : noPicture();
}

async function follow(request: Request, env: Env, dependencies: Dependencies): Promise<Response> {
  const ticket = offeredWith(request);
  if (ticket === undefined)
    return toResponse(rpcError(426, `Open this as a WebSocket, with the protocol ${LIVE_PROTOCOL}.`));
  const [game = "", expiresAt = ""] = ticket.split(".");
  const genuine = isSameSecret(ticket, await ticketFor(settingsOf(env), game, expiresAt));
  if (!genuine || Number(expiresAt) <= dependencies.now())
    return toResponse(rpcError(401, "Read the game first, for a ticket."));
  return env.SESSIONS.getByName(sessionName(game)).fetch(
    new Request("https://session/", { headers: { Upgrade: "websocket" } }),
  );
}

export function pageRoutes(dependencies: Dependencies): Hono<{ Bindings: Env }> {
  const routes = new Hono<{ Bindings: Env }>();
  routes.get("/shelf", async ({ req, env }) => {
    const caller = await identify(req.raw, env, dependencies.now());
    if ("status" in caller) return toResponse(caller);
    return toResponse({
      status: 200,
      body: shelfOf(
        dependencies,
        req.query("pictures") !== "false",
        req.query("language") ?? settingsOf(env).DEFAULT_LANGUAGE,
      ),
    });
  });
  routes.post("/play", async ({ req, env }) => {
    const caller = await identify(req.raw, env, dependencies.now());
    return toResponse("status" in caller ? caller : await play({ request: req.raw, env, dependencies, caller }));
  });
  routes.post("/picture", async ({ req, env }) => {
    const caller = await identify(req.raw, env, dependencies.now());
    return "status" in caller ? toResponse(caller) : cluePicture({ request: req.raw, env, dependencies, caller });
  });
  routes.get("/messages/:tag", ({ req }) => {
    const { page, party } = dependencies.languages.catalogueOf(req.param("tag")) ?? {};
    return page ? Response.json({ page, party }) : toResponse(rpcError(404, "The page has no words in that language."));
  });
  routes.get("/live", ({ req, env }) => follow(req.raw, env, dependencies));
  return routes;
}
