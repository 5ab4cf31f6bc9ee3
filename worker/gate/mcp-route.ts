import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import { toCallResult } from "../mcp/server.ts";
import type { World } from "../session/world.ts";
import { refuse } from "../tools/results.ts";
import { toResult } from "../tools/table.ts";
import { tryAgain } from "../voice/lines/refusals.ts";
import { addressOf } from "./address.ts";
import { findSession } from "./find-session.ts";
import { sessionName } from "./game-code.ts";
import { issueMcpSession, verifyMcpSession } from "./mcp-session.ts";
import { withRetries } from "./retry.ts";
import { type Answer, type Message, readMessage, rpcError, SESSION_NOT_FOUND } from "./rpc.ts";
import { settingsOf } from "./settings.ts";

const MCP_HEADERS = ["mcp-protocol-version", "mcp-method", "mcp-name"];

function unreachable({ id, method }: Message): Answer {
  if (method !== "tools/call" || id === undefined)
    return { ...rpcError(503, tryAgain, id), headers: { "Retry-After": "1" } };
  const result = { ...toCallResult(toResult(refuse("try_again", tryAgain))), resultType: "complete" };
  return { status: 200, body: JSON.stringify({ jsonrpc: "2.0", id, result }) };
}

export async function postMcp(request: Request, env: Env, world: World): Promise<Answer> {
  const read = await readMessage(request);
  if (!("message" in read)) return read;
  const { message } = read;
  const settings = settingsOf(env);
  const sessionId = request.headers.get("mcp-session-id");
  const mcp = sessionId ? await verifyMcpSession(settings, world, sessionId) : undefined;
  // A client that initializes with a stale id is doing just what a 404 would ask of it.
  const initializing = message.method === "initialize";
  if (sessionId && !mcp && !initializing) return SESSION_NOT_FOUND;

  const { name, newCode } = findSession(request, message, initializing ? undefined : mcp, world);
  const mcpName = mcp && !initializing ? sessionName(mcp.code) : undefined;
  const headers = Object.fromEntries([...request.headers].filter(([header]) => MCP_HEADERS.includes(header)));
  const visit = { newCode, address: addressOf(request), inMcpSession: name === mcpName };
  try {
    if (mcpName && name !== mcpName && (await withRetries(() => env.SESSIONS.getByName(mcpName).hasEnded())))
      return SESSION_NOT_FOUND;
    const answer: Answer = await withRetries(() => env.SESSIONS.getByName(name).exchange({ message, headers }, visit));
    if (!initializing || !answer.body.includes('"result":')) return answer;
    return { ...answer, headers: { "Mcp-Session-Id": (await issueMcpSession(settings, world)).id } };
  } catch (error) {
    logFailure("gate", error);
    return unreachable(message);
  }
}

export async function deleteMcp(request: Request, env: Env, world: World): Promise<Answer> {
  const sessionId = request.headers.get("mcp-session-id");
  if (!sessionId) return rpcError(400, "Name the session to end in the Mcp-Session-Id header.");
  const mcp = await verifyMcpSession(settingsOf(env), world, sessionId);
  const ended = mcp && (await withRetries(() => env.SESSIONS.getByName(sessionName(mcp.code)).end(mcp.expiresAt)));
  return ended ? { status: 200, body: "" } : SESSION_NOT_FOUND;
}
