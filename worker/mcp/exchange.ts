/** One Streamable HTTP exchange, in either era of the protocol. Nothing outlives it, so eviction is invisible. */

import {
  type CallToolResult,
  createMcpHandler,
  isLegacyRequest,
  isSpecType,
  ProtocolErrorCode,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { HttpReply, Message } from "../base/rpc.ts";
import { isRecord, rpcError } from "../base/rpc.ts";
import type { Glance, ToolResult } from "../base/tool-result.ts";
import { GLANCE, REQUEST_ID } from "../base/tool-result.ts";
import type { Kind } from "../game/kind.ts";
import type { Call, Detour } from "../game/request.ts";
import { isDetour, requestIdFrom } from "../game/request.ts";
import type { Tool } from "../game/tool.ts";
import type { Host } from "./host.ts";
import { showsView } from "./host.ts";
import { SCREEN_META } from "./screen.ts";
import { createListingServer, createToolServer, type Sources, toCallResult } from "./server.ts";

export interface Exchange {
  message: Message;
  /** The request's MCP headers. */
  headers: Record<string, string>;
  host: Host;
}

export interface McpReply extends HttpReply {
  /** For the log: "ok" or the refusal, if a tool was run. */
  outcome?: string;
}

/** The session that a tool call is for. */
interface Playing {
  run(call: Call): Promise<ToolResult | Detour>;
  glance(tool: string): Glance | undefined;
}

/** The SDK refuses a client that does not accept both, though the answer is always JSON. */
const NEGOTIATED = { accept: "application/json, text/event-stream", "content-type": "application/json" };

async function serveLegacy(server: Server, request: Request, parsedBody: Message): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody });
}

async function serveModern(factory: () => Server, request: Request, parsedBody: Message): Promise<Response> {
  const handler = createMcpHandler(factory, { legacy: "reject" });
  const response = await handler.fetch(request, { parsedBody });
  // Nothing here ever changes, and an open stream would keep the object awake: a subscription ends once acknowledged.
  if (parsedBody.method === "subscriptions/listen") await handler.close();
  return response;
}

const PARAMS_CHECKS: Record<string, (message: unknown) => boolean> = {
  initialize: isSpecType.InitializeRequest,
  "tools/list": isSpecType.ListToolsRequest,
  "tools/call": isSpecType.CallToolRequest,
  "resources/list": isSpecType.ListResourcesRequest,
  "resources/templates/list": isSpecType.ListResourceTemplatesRequest,
  "resources/read": isSpecType.ReadResourceRequest,
  "prompts/list": isSpecType.ListPromptsRequest,
  "prompts/get": isSpecType.GetPromptRequest,
};

/** The SDK answers malformed params with a dump of its validator's findings. This says it in a sentence. */
function plainError(message: Message, status: number): HttpReply | undefined {
  const { method = "", id } = message;
  const isMalformed = status === 200 && Object.hasOwn(PARAMS_CHECKS, method) && !PARAMS_CHECKS[method]?.(message);
  return isMalformed
    ? rpcError(status, `The params of ${method} are not as MCP defines them.`, id, ProtocolErrorCode.InvalidParams)
    : undefined;
}

async function serve(factory: () => Server, parsedBody: Message, headers: Exchange["headers"]): Promise<HttpReply> {
  const request = new Request("https://session/mcp", { method: "POST", headers: { ...headers, ...NEGOTIATED } });
  const legacy = await isLegacyRequest(request, parsedBody);
  const response = await (legacy
    ? serveLegacy(factory(), request, parsedBody)
    : serveModern(factory, request, parsedBody));
  const type = response.headers.get("content-type");
  return {
    status: response.status,
    body: await response.text(),
    ...(type === "text/event-stream" && { headers: { "Content-Type": type } }),
  };
}

/** Anything but a tool call. The Worker answers these itself, so they wait on no object. */
export async function serveListing({ message, headers, host }: Exchange, sources: Sources): Promise<HttpReply> {
  const reply = await serve(() => createListingServer(sources, host), message, headers);
  return plainError(message, reply.status) ?? reply;
}

function dressed(result: ToolResult, tool: Tool, host: Host, { glance }: Playing): CallToolResult {
  const plain = toCallResult(result);
  const view = showsView(host, tool.name) && { ...SCREEN_META, ...(result.game && { [GLANCE]: glance(tool.name) }) };
  // A guest whose game is missing, has moved or is a linked player's may be signing in to find it.
  const isUnsaved = result.saved === false || result.refusal === "no_game" || result.refusal === "not_allowed";
  const challenge = tool.session === "links" && isUnsaved && host.challenge;
  if (!challenge) return view ? { ...plain, _meta: view } : plain;
  return { ...plain, isError: challenge.asError, _meta: { ...view, "mcp/www_authenticate": [challenge.header] } };
}

export async function serveCall(
  { message, headers, host }: Exchange,
  kinds: readonly Kind[],
  playing: Playing,
): Promise<McpReply | Detour> {
  const { params } = message;
  const requestId = requestIdFrom(isRecord(params?._meta) && params._meta[REQUEST_ID]);
  let outcome: ToolResult | Detour | undefined;
  const factory = (): Server =>
    createToolServer(kinds, async (tool) => {
      outcome = await playing.run({ tool: tool.name, arguments: params?.arguments, requestId });
      // The SDK needs a result even for a detour, though that one is never sent.
      return isDetour(outcome) ? { content: [] } : dressed(outcome, tool, host, playing);
    });
  // The tools read their own arguments, so the SDK is not shown them.
  const shown = params ? { ...message, params: { ...params, arguments: {} } } : message;
  const reply = await serve(factory, shown, headers);
  if (!outcome) return plainError(shown, reply.status) ?? reply;
  return isDetour(outcome) ? outcome : { ...reply, outcome: outcome.refusal ?? "ok" };
}
