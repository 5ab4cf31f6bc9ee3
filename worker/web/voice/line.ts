/** A real MCP client of this server's /mcp, with a tap on the wire. */
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { Call, Told } from "../../voice/router/memory.ts";
import { tokenHeader } from "../shared/kept.ts";
import { patiently, Refused } from "../shared/patience.ts";

export type Tap = (direction: "sent" | "received", text: string) => void;

export function openLine(tap: Tap): (call: Call, onRetry: () => void) => Promise<Told> {
  let client: Client | undefined;
  let refused: Refused | undefined;

  const tapped: typeof fetch = async (url, init) => {
    // The server opens no streams, and asking for one only logs an error.
    if (init?.method === "GET") return new Response(null, { status: 405 });
    tap("sent", String(init?.body));
    const response = await fetch(url, init);
    const text = await response.clone().text();
    tap("received", text || `HTTP ${response.status}`);
    if ([401, 403, 429, 500].includes(response.status))
      refused = new Refused(response.status, JSON.parse(text).error.message);
    return response;
  };

  const connect = async (): Promise<Client> => {
    const fresh = new Client({ name: "sealed-case-voice-simulator", version: "1" });
    await fresh.connect(
      new StreamableHTTPClientTransport(new URL("/mcp", location.href), {
        fetch: tapped,
        requestInit: { headers: tokenHeader() },
      }),
    );
    return fresh;
  };

  const attempt = async ({ tool, arguments: values }: Call): Promise<Told> => {
    refused = undefined;
    try {
      client ??= await connect();
      const told = (await client.callTool({ name: tool, arguments: values }, { timeout: 10_000 }))
        .structuredContent as Told;
      if (told.refusal === "try_again") throw new Error(told.speech);
      return told;
    } catch (error) {
      // The game code holds the game, so the MCP session can be let go.
      client = undefined;
      throw refused ?? error;
    }
  };
  return (call, onRetry) => patiently(() => attempt(call), onRetry);
}
