/** The page's own way to the same sessions and the same tools as /mcp. */
import { Hono } from "hono";
import { z } from "zod";
import type { Env } from "../env.ts";
import { listTools } from "../mcp/listing.ts";
import { LIVE_PROTOCOL, offeredWith } from "../session/followers.ts";
import type { PageAnswer, PageRequest, Shelf } from "../session/page-contract.ts";
import type { World } from "../session/world.ts";
import { isMissing, MOST_CHARACTERS } from "../tools/arguments.ts";
import { TOOLS } from "../tools/call.ts";
import { addressOf } from "./address.ts";
import { type Caller, identify } from "./caller.ts";
import { findSession } from "./find-session.ts";
import { lettersOf, sessionName } from "./game-code.ts";
import { publicOrigin } from "./guard.ts";
import { withRetries } from "./retry.ts";
import { type Answer, isRecord, MOVED, readJson, rpcError, toResponse } from "./rpc.ts";
import { type Settings, settingsOf } from "./settings.ts";
import { isSameSecret, sha256, sign, toHex } from "./signing.ts";

const TICKET_MS = 60 * 60 * 1000;

const pageRequest = z.object({
  game: z.string().max(MOST_CHARACTERS).optional(),
  tool: z
    .string()
    .refine((name) => TOOLS.has(name))
    .optional(),
  arguments: z.unknown().optional(),
  assistant_may_confirm: z.boolean().optional(),
}) satisfies z.ZodType<PageRequest>;

/** A socket cannot send a token, so a caller who has just read a game gets this to follow it with. */
async function ticketFor(settings: Settings, game: string, expiresAt: number | string): Promise<string> {
  const claim = `${lettersOf(game)}.${expiresAt}`;
  return `${claim}.${toHex(await sign(settings, "follow", claim))}`;
}

async function play(request: Request, env: Env, world: World, { player, service, readOnly }: Caller): Promise<Answer> {
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const { data: asked } = pageRequest.safeParse(read.json);
  if (!asked) return rpcError(400, "Send a game code, and a tool with its arguments.");
  if (readOnly && asked.tool) return rpcError(403, "This token lacks the scope mcp:tools.");

  const { game, tool } = asked;
  const sent = isMissing(asked.arguments)
    ? { game }
    : isRecord(asked.arguments)
      ? { ...asked.arguments, game }
      : asked.arguments;
  const { name, newCode } = findSession(
    request,
    { method: "tools/call", params: { name: tool, arguments: { game } } },
    player?.code,
    world,
  );
  const key = request.headers.get("sealed-case-key");
  const visit = {
    newCode,
    player,
    address: service ? undefined : addressOf(request),
    origin: publicOrigin(env, request),
    key: key ? await sha256(key) : undefined,
  };
  const ask = (at: string): Promise<Answer> =>
    withRetries(() => env.SESSIONS.getByName(at).page({ ...asked, arguments: sent }, visit));
  const first = await ask(name);
  const answer = first.status === MOVED.status && player ? await ask(sessionName(player.code)) : first;
  if (answer.status !== 200) return answer;
  const body: PageAnswer = JSON.parse(answer.body);
  const ticket = body.state && (await ticketFor(settingsOf(env), body.state.game, world.now() + TICKET_MS));
  return { status: 200, body: JSON.stringify({ ...body, ticket }) };
}

async function follow(request: Request, env: Env, world: World): Promise<Response> {
  const ticket = offeredWith(request);
  if (ticket === undefined)
    return toResponse(rpcError(426, `Open this as a WebSocket, with the protocol ${LIVE_PROTOCOL}.`));
  const [game = "", expiresAt = ""] = ticket.split(".");
  const genuine = isSameSecret(ticket, await ticketFor(settingsOf(env), game, expiresAt));
  if (!genuine || Number(expiresAt) <= world.now())
    return toResponse(rpcError(401, "Read the game first, for a ticket."));
  return env.SESSIONS.getByName(sessionName(game)).fetch("https://session/", { headers: { Upgrade: "websocket" } });
}

export function pageRoutes(world: World): Hono<{ Bindings: Env }> {
  const routes = new Hono<{ Bindings: Env }>();
  routes.get("/shelf", async ({ req, env }) => {
    const caller = await identify(req.raw, env, world.now());
    if ("status" in caller) return toResponse(caller);
    const shelf: Shelf = {
      cases: world.library.map(({ frame: { id, title, kind, blurb, minutes, colour }, picture }) => ({
        id,
        title,
        kind,
        blurb,
        minutes,
        colour,
        picture,
      })),
      tools: listTools().map(({ name, title, description, inputSchema, annotations }) => ({
        name,
        title,
        description,
        inputSchema,
        annotations,
      })),
    };
    return toResponse({ status: 200, body: JSON.stringify(shelf) });
  });
  routes.post("/play", async ({ req, env }) => {
    const caller = await identify(req.raw, env, world.now());
    return toResponse("status" in caller ? caller : await play(req.raw, env, world, caller));
  });
  routes.get("/live", ({ req, env }) => follow(req.raw, env, world));
  return routes;
}
