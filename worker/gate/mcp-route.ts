import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import { toCallResult } from "../mcp/server.ts";
import type { World } from "../session/world.ts";
import { toResult } from "../tools/call.ts";
import { saveProgress } from "../tools/keeping.ts";
import { refuse } from "../tools/results.ts";
import { linkFirst } from "../voice/lines/keeping.ts";
import { tryAgain } from "../voice/lines/refusals.ts";
import { addressOf } from "./address.ts";
import { type Caller, identify, unauthorized } from "./caller.ts";
import { findSession } from "./find-session.ts";
import { sessionName } from "./game-code.ts";
import { publicOrigin } from "./guard.ts";
import { issueMcpSession, type McpSession, verifyMcpSession } from "./mcp-session.ts";
import { withRetries } from "./retry.ts";
import { type Answer, type Message, MOVED, readMessage, rpcError, SESSION_NOT_FOUND } from "./rpc.ts";
import { settingsOf } from "./settings.ts";

const MCP_HEADERS = ["mcp-protocol-version", "mcp-method", "mcp-name"];

function unreachable({ id, method }: Message): Answer {
  if (method !== "tools/call" || id === undefined)
    return { ...rpcError(503, tryAgain, id), headers: { "Retry-After": "1" } };
  const result = { ...toCallResult(toResult(refuse("try_again", tryAgain))), resultType: "complete" };
  return { status: 200, body: JSON.stringify({ jsonrpc: "2.0", id, result }) };
}

function refusedCaller({ service, readOnly }: Caller, { method, params }: Message): Answer | undefined {
  if (method !== "tools/call") return undefined;
  if (readOnly) return rpcError(403, "This token lacks the scope mcp:tools.");
  // A 401 is what makes Alexa+ offer account linking.
  return service && params?.name === saveProgress.name ? unauthorized(linkFirst) : undefined;
}

async function forward(
  request: Request,
  env: Env,
  world: World,
  message: Message,
  { player, service }: Caller,
  mcp?: McpSession,
): Promise<Answer> {
  // Alexa+ may share one MCP session between customers, so under a service token it names no game.
  const own = player?.code ?? (service ? undefined : mcp?.code);
  const { name, newCode } = findSession(request, message, own, world);
  const mcpName = mcp && sessionName(mcp.code);
  if (mcpName && name !== mcpName && (await withRetries(() => env.SESSIONS.getByName(mcpName).hasEnded())))
    return SESSION_NOT_FOUND;

  const headers = Object.fromEntries(
    MCP_HEADERS.filter((name) => request.headers.has(name)).map((name) => [name, request.headers.get(name) ?? ""]),
  );
  const visit = {
    newCode,
    player,
    address: service ? undefined : addressOf(request),
    inMcpSession: name === mcpName,
    origin: publicOrigin(env, request),
  };
  const exchangeAt = (at: string): Promise<Answer> =>
    withRetries(() => env.SESSIONS.getByName(at).exchange({ message, headers }, visit));
  const answer = await exchangeAt(name);
  return answer.status === MOVED.status && player ? exchangeAt(sessionName(player.code)) : answer;
}

export async function postMcp(request: Request, env: Env, world: World): Promise<Answer> {
  const read = await readMessage(request);
  const caller = await identify(request, env, world.now());
  if ("status" in caller) return caller;
  if (!("message" in read)) return read;
  const { message } = read;
  const refused = refusedCaller(caller, message);
  if (refused) return refused;

  // A client that initializes with a stale id is doing just what a 404 would ask of it.
  const initializing = message.method === "initialize";
  const settings = settingsOf(env);
  const sessionId = initializing ? null : request.headers.get("mcp-session-id");
  const mcp = sessionId ? await verifyMcpSession(settings, world, sessionId) : undefined;
  if (sessionId && !mcp) return SESSION_NOT_FOUND;
  try {
    const answer = await forward(request, env, world, message, caller, mcp);
    if (!initializing || !answer.body.includes('"result":')) return answer;
    return { ...answer, headers: { "Mcp-Session-Id": (await issueMcpSession(settings, world)).id } };
  } catch (error) {
    logFailure("gate", error);
    return unreachable(message);
  }
}

export async function deleteMcp(request: Request, env: Env, world: World): Promise<Answer> {
  const caller = await identify(request, env, world.now());
  if ("status" in caller) return caller;
  const sessionId = request.headers.get("mcp-session-id");
  if (!sessionId) return rpcError(400, "Name the session to end in the Mcp-Session-Id header.");
  const mcp = await verifyMcpSession(settingsOf(env), world, sessionId);
  const ended = mcp && (await withRetries(() => env.SESSIONS.getByName(sessionName(mcp.code)).end(mcp.expiresAt)));
  return ended ? { status: 200, body: "" } : SESSION_NOT_FOUND;
}
