import { sessionName } from "../base/codes.ts";
import { logFailure } from "../base/log.ts";
import { callObject } from "../base/retry.ts";
import { type HttpReply, type Message, readMessage, rpcError, SESSION_NOT_FOUND } from "../base/rpc.ts";
import { settingsOf } from "../base/settings.ts";
import { toolsOf } from "../game/catalogue.ts";
import type { Dependencies } from "../game/dependencies.ts";
import { bareRefusal } from "../game/results.ts";
import { toCallResult } from "../mcp/server.ts";
import type { Env } from "../objects/env.ts";
import { addressOf } from "./address.ts";
import { type Caller, identify, unauthorized } from "./caller.ts";
import { findSession } from "./find-session.ts";
import { publicOrigin } from "./guard.ts";
import { issueMcpSession, type McpSession, verifyMcpSession } from "./mcp-session.ts";
import { reachSession } from "./reach-session.ts";

const MCP_HEADERS = ["mcp-protocol-version", "mcp-method", "mcp-name"];

function unreachable({ id, method }: Message, { language }: Dependencies): HttpReply {
  const { tryAgain } = language.lines.refusals;
  if (method !== "tools/call" || id === undefined)
    return { ...rpcError(503, tryAgain, id), headers: { "Retry-After": "1" } };
  const result = { ...toCallResult(bareRefusal("try_again", tryAgain)), resultType: "complete" };
  return { status: 200, body: JSON.stringify({ jsonrpc: "2.0", id, result }) };
}

function refusedCaller(
  { service, readOnly }: Caller,
  { method, params }: Message,
  { kinds, language }: Dependencies,
): HttpReply | undefined {
  if (method !== "tools/call") return undefined;
  if (readOnly) return rpcError(403, "This token lacks the scope mcp:tools.");
  // A 401 is what makes Alexa+ offer account linking.
  return service && toolsOf(kinds).get(params?.name as string)?.session === "links"
    ? unauthorized(language.lines.saves.linkFirst)
    : undefined;
}

async function forward(
  request: Request,
  env: Env,
  dependencies: Dependencies,
  message: Message,
  { player, service }: Caller,
  mcp?: McpSession,
): Promise<HttpReply> {
  // Alexa+ may share one MCP session between customers, so under a service token it names no game.
  const own = player?.code ?? (service ? undefined : mcp?.code);
  const { name, newCode } = findSession(request, message, own, dependencies);
  const mcpName = mcp && sessionName(mcp.code);
  if (mcpName && name !== mcpName && (await callObject(() => env.SESSIONS.getByName(mcpName).hasEnded())))
    return SESSION_NOT_FOUND;

  const headers = Object.fromEntries(
    MCP_HEADERS.filter((name) => request.headers.has(name)).map((name) => [name, request.headers.get(name) ?? ""]),
  );
  const visitor = {
    newCode,
    player,
    address: service ? undefined : addressOf(request),

    origin: publicOrigin(env, request),
  };
  return reachSession(env, dependencies, name, visitor, (session) =>
    session.exchange({ message, headers }, visitor, name === mcpName),
  );
}

export async function postMcp(request: Request, env: Env, dependencies: Dependencies): Promise<HttpReply> {
  const read = await readMessage(request);
  const caller = await identify(request, env, dependencies.now());
  if ("status" in caller) return caller;
  if (!("message" in read)) return read;
  const { message } = read;
  const refused = refusedCaller(caller, message, dependencies);
  if (refused) return refused;

  // A client that initializes with a stale id is doing just what a 404 would ask of it.
  const initializing = message.method === "initialize";
  const settings = settingsOf(env);
  const sessionId = initializing ? null : request.headers.get("mcp-session-id");
  const mcp = sessionId ? await verifyMcpSession(settings, dependencies, sessionId) : undefined;
  if (sessionId && !mcp) return SESSION_NOT_FOUND;
  try {
    const answer = await forward(request, env, dependencies, message, caller, mcp);
    if (!initializing || answer.status !== 200 || !JSON.parse(answer.body).result) return answer;
    return { ...answer, headers: { "Mcp-Session-Id": (await issueMcpSession(settings, dependencies)).id } };
  } catch (error) {
    logFailure("gate", error);
    return unreachable(message, dependencies);
  }
}

export async function deleteMcp(request: Request, env: Env, dependencies: Dependencies): Promise<HttpReply> {
  const caller = await identify(request, env, dependencies.now());
  if ("status" in caller) return caller;
  const sessionId = request.headers.get("mcp-session-id");
  if (!sessionId) return rpcError(400, "Name the session to end in the Mcp-Session-Id header.");
  const mcp = await verifyMcpSession(settingsOf(env), dependencies, sessionId);
  const ended = mcp && (await callObject(() => env.SESSIONS.getByName(sessionName(mcp.code)).end(mcp.expiresAt)));
  return ended ? { status: 200, body: "" } : SESSION_NOT_FOUND;
}
