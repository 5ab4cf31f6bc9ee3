import { InMemoryTransport, isSpecType, type JSONRPCMessage } from "@modelcontextprotocol/server";
import type { Dependencies } from "../game/dependencies.ts";
import { createListingServer } from "./server.ts";

const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "warm-up", version: "1" } };

/**
 * The SDK builds its validators on first use, which takes longer than the free plan allows a request. Start-up is
 * allowed a second, so a handshake is played there. It is played in memory, since start-up may not make a Response.
 */
export async function warmUpSdk({ library, kinds }: Dependencies): Promise<void> {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await createListingServer({ library, kinds, origin: "", readScreen: async () => "" }, { isChat: false }).connect(
    theirs,
  );
  for (const [id, [method, params]] of Object.entries({
    initialize: HELLO,
    "tools/list": {},
    "resources/list": {},
    "prompts/list": {},
  }).entries()) {
    const message = { jsonrpc: "2.0", id, method, params } as JSONRPCMessage;
    isSpecType.JSONRPCMessage(message);
    isSpecType.InitializeRequest(message);
    await new Promise((resolve) => {
      ours.onmessage = (answer) => resolve(JSON.stringify(answer));
      void ours.send(message);
    });
  }
}
