/** One Streamable HTTP exchange, in either era of the protocol. Nothing outlives it, so eviction is invisible. */
import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Answer, Message } from "../gate/rpc.ts";
import type { Result } from "../tools/results.ts";
import type { Tool } from "../tools/tool.ts";
import { isPlainCall, servePlainCall } from "./plain-call.ts";
import { type Call, createServer, type Sources } from "./server.ts";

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

/** The SDK reports malformed params with a dump of its validator's findings. */
function withPlainError(body: string, method: string | undefined): string {
  if (!body.startsWith("{") || body.includes('"result":') || !body.includes('\\"path\\"')) return body;
  const error = { code: -32602, message: `The params of ${method} are not as MCP defines them.` };
  return JSON.stringify({ ...JSON.parse(body), error });
}

export async function serveMcp(
  { message, headers }: Exchange,
  sources: Sources,
  call: (tool: Tool, sent: unknown) => Promise<Result>,
): Promise<Answer> {
  const callTool: Call = (tool) => call(tool, message.params?.arguments);
  if (isPlainCall(message, headers["mcp-protocol-version"]))
    return { status: 200, body: await servePlainCall(message, callTool) };

  // The tools read their own arguments, so the SDK is not shown them.
  const isCall = message.method === "tools/call" && message.params !== undefined;
  const parsedBody = isCall ? { ...message, params: { ...message.params, arguments: {} } } : message;
  const factory = (): Server => createServer(sources, callTool);
  const request = new Request("https://session/mcp", { method: "POST", headers: { ...headers, ...NEGOTIATED } });
  const legacy = await isLegacyRequest(request, parsedBody);
  const response = await (legacy
    ? serveLegacy(factory(), request, parsedBody)
    : serveModern(factory, request, parsedBody));
  const type = response.headers.get("content-type");
  const body = withPlainError(await response.text(), message.method);
  return {
    status: response.status,
    body,
    ...(type === "text/event-stream" ? { headers: { "Content-Type": type } } : {}),
  };
}
