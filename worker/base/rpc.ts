/** JSON-RPC at the door: reading one message, and the errors that need no session. */

export interface Message {
  jsonrpc?: string;
  id?: string | number;
  method?: string;
  params?: Record<string, unknown>;
}

/** An HTTP response as plain data, which crosses from an object to the Worker cheaply. */
export interface HttpReply {
  status: number;
  body: string;
  headers?: Record<string, string>;
}

export const MOST_BODY_BYTES = 64 * 1024;
const DEEPEST = 32;

export function rpcError(status: number, message: string, id: Message["id"] | null = null, code = -32000): HttpReply {
  return { status, body: JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } }) };
}

export const SESSION_NOT_FOUND = rpcError(
  404,
  "This MCP session is unknown or has ended. Initialize again; a game lives on under its code.",
  null,
  -32001,
);

export function toResponse({ status, body, headers }: HttpReply): Response {
  const type: Record<string, string> = body ? { "Content-Type": "application/json" } : {};
  return new Response(body || null, { status, headers: { ...type, "Cache-Control": "no-store", ...headers } });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Cuts off nesting that no message needs, and that would overflow the stack of whatever copies it next. */
function prune(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (depth > 0) prune(inner, depth - 1);
    else delete (value as Record<string, unknown>)[key];
  }
}

/** Reads a JSON object from a body whose size has already been limited. */
export async function readJson(request: Request): Promise<{ json: Record<string, unknown> } | HttpReply> {
  const text = await request.text();
  if (!/^\s*application\/json\s*(?:;|$)/i.test(request.headers.get("content-type") ?? "")) {
    return rpcError(415, "Send the request as application/json.");
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return rpcError(400, "The body is not valid JSON.", null, -32700);
  }
  if (Array.isArray(json))
    return rpcError(400, "Batches are not accepted. Send one message in each request.", null, -32600);
  if (!isRecord(json)) return rpcError(400, "The body must be a JSON object.", null, -32600);
  prune(json, DEEPEST);
  return { json };
}

export async function readMessage(request: Request): Promise<{ message: Message } | HttpReply> {
  const read = await readJson(request);
  if (!("json" in read)) return read;
  const { params, ...rest } = read.json;
  if (params === undefined || params === null) return { message: rest };
  return isRecord(params) ? { message: read.json } : rpcError(400, "The params must be an object.", null, -32600);
}
