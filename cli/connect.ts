/** An MCP client of a given server, or of one started for the occasion. */

import { randomUUID } from "node:crypto";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import pRetry from "p-retry";
import manifest from "../package.json" with { type: "json" };
import type { ToolCall, ToolResult } from "../worker/base/tool-result.ts";
import { REQUEST_ID } from "../worker/base/tool-result.ts";
import { Failure } from "./failure.ts";
import type { GameServer } from "./keeper/client.ts";
import { shareState } from "./keeper/client.ts";
import type { Running } from "./keeper/protocol.ts";

const TIMEOUT_MS = 20_000;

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

const fixed = (running: Running, stop = async (): Promise<void> => {}): GameServer => ({
  running: async () => running,
  stop,
});

export async function serverFor({ url, state, cases }: ServerChoice): Promise<GameServer> {
  if (url) return fixed({ origin: url, token: process.env.ACCESS_TOKEN });
  if (state) return shareState(state, { cases });
  const [{ bundleWorker, startRuntime }, { buildLibrary, withoutLock }] = await Promise.all([
    import("./runtime.ts"),
    import("./cases/build.ts"),
  ]);
  const library = buildLibrary(cases).map(withoutLock);
  const { origin, stop } = await startRuntime({ script: await bundleWorker(library), cases: library });
  return fixed({ origin }, stop);
}

export const tokenHeader = ({ token }: Running): Record<string, string> =>
  token ? { Authorization: `Bearer ${token}` } : {};

export async function connect(choice: ServerChoice): Promise<Connection> {
  const server = await serverFor(choice);
  const url = mcpUrl((await server.running()).origin);
  const client = new Client({ name: "sealed-case", version: manifest.version });
  let refusal: string | undefined;
  const send: typeof fetch = async (_, init) => {
    const running = await server.running();
    const headers = { ...Object.fromEntries(new Headers(init?.headers)), ...tokenHeader(running) };
    const response = await fetch(mcpUrl(running.origin), { ...init, headers });
    if (init?.method === "POST") refusal = response.ok ? undefined : await errorMessageIn(response.clone());
    return response;
  };
  const close = async (): Promise<void> => {
    await client.close();
    await server.stop();
  };
  try {
    await client.connect(new StreamableHTTPClientTransport(url, { fetch: send }), { timeout: TIMEOUT_MS });
  } catch (error) {
    await close();
    throw explain(url.href, error, refusal);
  }

  const call = async ({ tool, arguments: values }: ToolCall): Promise<ToolResult> => {
    const params = { name: tool, arguments: values, _meta: { [REQUEST_ID]: randomUUID() } };
    const attempt = (): Promise<Record<string, unknown>> => {
      refusal = undefined;
      return client.callTool(params, undefined, { timeout: TIMEOUT_MS }).catch((error) => {
        throw explain(url.href, error, refusal);
      });
    };
    // The request id makes it safe to send again. A server that has refused in words would only refuse again.
    return (await pRetry(attempt, { retries: 2, minTimeout: 300, shouldRetry: () => !refusal }))
      .structuredContent as ToolResult;
  };
  return { client, call, close };
}
