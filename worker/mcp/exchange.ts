/** One Streamable HTTP exchange, in either era of the protocol. Nothing outlives it, so eviction is invisible. */

import {
  createMcpHandler,
  isLegacyRequest,
  isSpecType,
  ProtocolErrorCode,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { HttpReply, Message } from "../base/rpc.ts";
import { rpcError } from "../base/rpc.ts";
import type { ToolResult } from "../base/tool-result.ts";
import type { Call, Detour } from "../game/call.ts";
import { isDetour } from "../game/call.ts";
import { bareRefusal } from "../game/results.ts";
import { createServer, type Sources } from "./server.ts";

export interface Exchange {
  message: Message;
  /** The request's MCP headers. */
  headers: Record<string, string>;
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

export async function serveMcp(
  { message, headers }: Exchange,
  sources: Sources,
  run: (call: Call) => Promise<ToolResult | Detour>,
): Promise<HttpReply | Detour> {
  let outcome: ToolResult | Detour | undefined;
  const factory = (): Server =>
    createServer(sources, async (tool) => {
      outcome = await run({ tool, arguments: message.params?.arguments });
      // The SDK needs a result even for a detour, though that one is never sent.
      return isDetour(outcome) ? bareRefusal("try_again", "") : outcome;
    });
  // The tools read their own arguments, so the SDK is not shown them.
  const isCall = message.method === "tools/call" && message.params !== undefined;
  const parsedBody = isCall ? { ...message, params: { ...message.params, arguments: {} } } : message;
  const request = new Request("https://session/mcp", { method: "POST", headers: { ...headers, ...NEGOTIATED } });
  const legacy = await isLegacyRequest(request, parsedBody);
  const response = await (legacy
    ? serveLegacy(factory(), request, parsedBody)
    : serveModern(factory, request, parsedBody));
  if (outcome && isDetour(outcome)) return outcome;
  const type = response.headers.get("content-type");
  const reply = {
    status: response.status,
    body: await response.text(),
    ...(type === "text/event-stream" && { headers: { "Content-Type": type } }),
  };
  return (outcome ? undefined : plainError(parsedBody, reply.status)) ?? reply;
}
