/** An MCP client of a given server, or of one started for the occasion. */

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import manifest from "../package.json" with { type: "json" };
import type { ToolCall, ToolResult } from "../worker/base/tool-result.ts";
import { Failure } from "./failure.ts";

export interface Connection {
  client: Client;
  call(call: ToolCall): Promise<ToolResult>;
  close(): Promise<void>;
}

export interface ServerChoice {
  url?: string;
  /** For a server of our own: where it keeps games, and its private cases. */
  state?: string;
  cases?: string;
}

/** `refusal` is the server's own message, if it gave one. */
function explain(url: string, error: unknown, refusal: string | undefined): Failure {
  const { code, message, cause } = error as {
    code?: number;
    message: string;
    cause?: { code?: string; message?: string };
  };
  if (code === 401) return new Failure(`${url} wants a token. Put it in ACCESS_TOKEN.`);
  const reason = refusal ?? cause?.code ?? cause?.message ?? message.split("\n")[0]?.slice(0, 120);
  return new Failure(`Could not play at ${url}: ${reason}`);
}

async function errorMessageIn(response: Response): Promise<string | undefined> {
  const body = (await response.json().catch(() => undefined)) as { error?: { message?: string } } | undefined;
  return body?.error?.message;
}

/** A bare origin means its /mcp. */
export function mcpUrl(given: string): URL {
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Failure(`"${given}" is not an http or https URL.`);
  if (url.pathname === "/") url.pathname = "/mcp";
  return url;
}

export async function serverFor({
  url,
  state,
  cases,
}: ServerChoice): Promise<{ origin: string; stop(): Promise<void> }> {
  if (url) return { origin: url, stop: async () => {} };
  const [{ bundleWorker, startRuntime }, { buildLibrary }] = await Promise.all([
    import("./runtime.ts"),
    import("./cases/build.ts"),
  ]);
  return startRuntime({ script: await bundleWorker(buildLibrary(cases)), state });
}

export async function connect(target: ServerChoice): Promise<Connection> {
  const server = await serverFor(target);
  const url = mcpUrl(server.origin);
  const client = new Client({ name: "sealed-case", version: manifest.version });
  const token = target.url && process.env.ACCESS_TOKEN;
  const requestInit = token ? { headers: { Authorization: `Bearer ${token}` } } : {};
  let refusal: string | undefined;
  const noting: typeof fetch = async (input, init) => {
    const response = await fetch(input, init);
    if (init?.method === "POST") refusal = response.ok ? undefined : await errorMessageIn(response.clone());
    return response;
  };
  const close = async (): Promise<void> => {
    await client.close();
    await server.stop();
  };
  try {
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit, fetch: noting }));
  } catch (error) {
    await close();
    throw explain(url.href, error, refusal);
  }
  const call = async ({ tool, arguments: values }: ToolCall): Promise<ToolResult> => {
    try {
      return (await client.callTool({ name: tool, arguments: values })).structuredContent as ToolResult;
    } catch (error) {
      throw explain(url.href, error, refusal);
    }
  };
  return { client, call, close };
}
