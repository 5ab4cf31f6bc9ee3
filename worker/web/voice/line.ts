/** A real MCP client of this server's /mcp, with a tap on the wire. */

import type { Client } from "@modelcontextprotocol/client";
import type { ToolCall, ToolResult } from "../../base/tool-result.ts";
import { randomId, tokenHeader } from "../shared/kept.ts";
import { Refused, withRetries } from "../shared/retry.ts";

export type Tap = (direction: "sent" | "received", summary: string, text: string) => void;

/** The tool's name, the game's speech, or else how the message begins. */
function summaryOf(text: string): string {
  const { method, params, result, error } = JSON.parse(text);
  return String(params?.name ?? method ?? result?.structuredContent?.speech ?? error?.message ?? text).slice(0, 60);
}

export function openLine(tap: Tap): (call: ToolCall, onRetry: () => void) => Promise<ToolResult> {
  let client: Client | undefined;
  let refused: Refused | undefined;

  const tapped: typeof fetch = async (url, init) => {
    // The server opens no streams, and asking for one only logs an error.
    if (init?.method === "GET") return new Response(null, { status: 405 });
    tap("sent", summaryOf(String(init?.body)), String(init?.body));
    const response = await fetch(url, init);
    const text = await response.clone().text();
    const isJson = response.headers.get("content-type") === "application/json";
    tap("received", isJson ? summaryOf(text) : `HTTP ${response.status}`, text || `HTTP ${response.status}`);
    if ([401, 403, 429, 500].includes(response.status))
      refused = new Refused(response.status, JSON.parse(text).error.message);
    return response;
  };

  const connect = async (): Promise<Client> => {
    // The SDK is most of the simulator's weight, so it is fetched at the first sentence.
    const { Client, StreamableHTTPClientTransport } = await import("./mcp-client.ts");
    const fresh = new Client({ name: "sealed-case-voice-simulator", version: "1" });
    await fresh.connect(
      new StreamableHTTPClientTransport(new URL("/mcp", location.href), {
        fetch: tapped,
        requestInit: { headers: tokenHeader() },
      }),
    );
    return fresh;
  };

  const attempt = async ({ tool, arguments: values }: ToolCall, requestId: string): Promise<ToolResult> => {
    refused = undefined;
    try {
      client ??= await connect();
      const told = (
        await client.callTool(
          { name: tool, arguments: values, _meta: { "sealed-case/request-id": requestId } },
          { timeout: 10_000 },
        )
      ).structuredContent as ToolResult;
      if (told.refusal === "try_again") throw new Error(told.speech);
      return told;
    } catch (error) {
      // The game code holds the game, so the MCP session can be let go.
      client = undefined;
      throw refused ?? error;
    }
  };
  return (call, onRetry) => {
    const requestId = randomId(8);
    return withRetries(() => attempt(call, requestId), onRetry);
  };
}
