import QuickLRU from "quick-lru";
import { sessionName } from "../base/codes.ts";
import { logCall, logFailure } from "../base/log.ts";
import { callObject } from "../base/retry.ts";
import type { HttpReply, Message } from "../base/rpc.ts";
import { readMessage, rpcError, SESSION_NOT_FOUND } from "../base/rpc.ts";
import { settingsOf } from "../base/settings.ts";
import { toolsOf } from "../game/catalogue.ts";
import type { Dependencies } from "../game/dependencies.ts";
import { bareRefusal } from "../game/results.ts";
import type { Exchange, McpReply } from "../mcp/exchange.ts";
import { serveListing } from "../mcp/exchange.ts";
import { readScreen } from "../mcp/screen.ts";
import { toCallResult } from "../mcp/server.ts";
import type { Env } from "../objects/env.ts";
import type { Caller } from "./caller.ts";
import { identify, limitedAs, unauthorized } from "./caller.ts";
import { findSession, gameNamedIn } from "./find-session.ts";
import { publicOrigin } from "./guard.ts";
import { announcedHost, hostOf, isChatPath, metaOf } from "./host.ts";
import type { HostSort, McpSession } from "./mcp-session.ts";
import { issueMcpSession, verifyMcpSession } from "./mcp-session.ts";
import { reachSession } from "./reach-session.ts";

const MCP_HEADERS = ["mcp-protocol-version", "mcp-method", "mcp-name"];

/**
 * The MCP sessions that this isolate has seen end. Asking an object would double the cost of every request, so
 * elsewhere an ended id is refused only where it would reach a game.
 */
const endedHere = new QuickLRU<string, true>({ maxSize: 5000 });

/** One POST to an MCP endpoint, once its caller is known. */
interface Arrival {
  request: Request;
  env: Env;
  dependencies: Dependencies;
  path: string;
  caller: Caller;
  exchange: Exchange;
  sort: HostSort | undefined;
  /** "gone" for an id that is not ours, has expired or has ended. */
  mcp: McpSession | "gone" | undefined;
}

function unreachable({ id, method }: Message, { languages }: Dependencies): HttpReply {
  const { tryAgain } = languages.get(undefined).lines.refusals;
  if (method !== "tools/call" || id === undefined)
    return { ...rpcError(503, tryAgain, id), headers: { "Retry-After": "1" } };
  const result = { ...toCallResult(bareRefusal("try_again", tryAgain)), resultType: "complete" };
  return { status: 200, body: JSON.stringify({ jsonrpc: "2.0", id, result }) };
}

/** Alexa+ and Claude offer linking on a 401. ChatGPT takes the offer from the result, and others hear their code. */
function linksOn401({ caller, path, sort, exchange }: Arrival): boolean {
  if (caller.service) return true;
  return exchange.host.challenge !== undefined && sort !== "openai" && (isChatPath(path) || sort === "claude");
}

async function callTool(arrival: Arrival): Promise<HttpReply> {
  const { request, env, dependencies, caller, exchange } = arrival;
  const { params } = exchange.message;
  const tool = toolsOf(dependencies.kinds).get(params?.name as string);
  if (caller.readOnly) return rpcError(403, "This token lacks the scope mcp:tools.");
  if (tool?.session === "links" && linksOn401(arrival))
    return unauthorized(dependencies.languages.get(undefined).lines.saves.linkFirst);

  const named = gameNamedIn(params?.arguments, dependencies);
  // Some hosts never initialize again after a 404, so a call that can find its game without the id is served.
  const needsMcpSession = named.is === "no code" && !caller.player;
  if (needsMcpSession && arrival.mcp === "gone") return SESSION_NOT_FOUND;
  // Alexa+ may share one MCP session between customers, so under a service token it names no game.
  const mcp = needsMcpSession && !caller.service && arrival.mcp !== "gone" ? arrival.mcp : undefined;
  const { name, newCode } = findSession(request, tool, named, caller.player?.code ?? mcp?.code, dependencies);
  const visitor = {
    ...limitedAs(request, caller, metaOf(exchange.message)["openai/subject"]),
    newCode,
    origin: publicOrigin(env, request),
  };
  // Cloudflare's clock moves only while a request waits, so the time is taken here and not inside the object.
  const started = Date.now();
  const { outcome, ...reply } = await reachSession<McpReply>(env, name, visitor, (session) =>
    session.exchange(exchange, visitor, mcp !== undefined),
  );
  if (tool && outcome) logCall(tool.name, outcome, Date.now() - started);
  return reply;
}

async function answerHere({ request, env, dependencies, exchange, mcp, sort }: Arrival): Promise<HttpReply> {
  const initializing = exchange.message.method === "initialize";
  // A client that initializes with a stale id is doing just what a 404 would ask of it.
  if (mcp === "gone" && !initializing) return SESSION_NOT_FOUND;
  const reply = await serveListing(exchange, {
    ...dependencies,
    origin: publicOrigin(env, request),
    readScreen: () => readScreen(env.ASSETS),
  });
  if (!initializing || reply.status !== 200 || !JSON.parse(reply.body).result) return reply;
  return { ...reply, headers: { "Mcp-Session-Id": (await issueMcpSession(settingsOf(env), dependencies, sort)).id } };
}

async function mcpSessionOf(request: Request, env: Env, dependencies: Dependencies): Promise<Arrival["mcp"]> {
  const id = request.headers.get("mcp-session-id");
  if (!id) return undefined;
  return (!endedHere.has(id) && (await verifyMcpSession(settingsOf(env), dependencies, id))) || "gone";
}

export async function postMcp(
  request: Request,
  env: Env,
  dependencies: Dependencies,
  path: string,
): Promise<HttpReply> {
  const read = await readMessage(request);
  const caller = await identify(request, env, dependencies.now());
  if ("status" in caller) return caller;
  if (!("message" in read)) return read;
  const { message } = read;
  const mcp = await mcpSessionOf(request, env, dependencies);
  const sort = announcedHost(request, message) ?? (mcp === "gone" ? undefined : mcp?.host);
  const headers = Object.fromEntries(
    MCP_HEADERS.filter((name) => request.headers.has(name)).map((name) => [name, request.headers.get(name) ?? ""]),
  );
  const exchange = { message, headers, host: hostOf(request, env, path, caller, sort) };
  const arrival = { request, env, dependencies, path, caller, exchange, sort, mcp };
  try {
    return await (message.method === "tools/call" && message.id !== undefined
      ? callTool(arrival)
      : answerHere(arrival));
  } catch (error) {
    logFailure("http", error);
    return unreachable(message, dependencies);
  }
}

export async function deleteMcp(request: Request, env: Env, dependencies: Dependencies): Promise<HttpReply> {
  const caller = await identify(request, env, dependencies.now());
  if ("status" in caller) return caller;
  const mcp = await mcpSessionOf(request, env, dependencies);
  if (!mcp) return rpcError(400, "Name the session to end in the Mcp-Session-Id header.");
  if (mcp === "gone") return SESSION_NOT_FOUND;
  const ended = await callObject(() => env.SESSIONS.getByName(sessionName(mcp.code)).end(mcp.expiresAt));
  endedHere.set(mcp.id, true);
  return ended ? { status: 200, body: "" } : SESSION_NOT_FOUND;
}
