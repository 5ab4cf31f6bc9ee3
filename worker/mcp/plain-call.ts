/**
 * Nearly every request is a plain tool call on a 2025 protocol, whose HTTP exchange is one JSON message each way.
 * One SDK server answers them all: making a server, a Request and a Response for each costs more than the move.
 */
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/server";
import { isRecord, type Message } from "../gate/rpc.ts";
import { type Call, createToolServer, LEGACY_VERSIONS } from "./server.ts";

/** By the id given here, since clients' ids are not unique. */
const pending = new Map<unknown, { call: Call; answer(message: JSONRPCMessage): void }>();
let lastId = 0;
let connected: Promise<void> | undefined;

const transport: Transport = {
  start: async () => {},
  close: async () => {},
  send: async (message) => pending.get("id" in message && message.id)?.answer(message),
};

const hasOnly = (value: unknown, keys: readonly string[]): boolean =>
  isRecord(value) && Object.keys(value).every((key) => keys.includes(key));

/** Anything in the least unusual is left to the SDK's own transport. */
export function isPlainCall(message: Message, version: string | undefined): boolean {
  const { jsonrpc, id, method, params } = message;
  return (
    jsonrpc === "2.0" &&
    method === "tools/call" &&
    (typeof id === "string" || Number.isSafeInteger(id)) &&
    (version === undefined || LEGACY_VERSIONS.includes(version)) &&
    hasOnly(message, ["jsonrpc", "id", "method", "params"]) &&
    hasOnly(params, ["name", "arguments", "_meta"]) &&
    hasOnly(params?._meta ?? {}, ["progressToken"]) &&
    typeof params?.name === "string"
  );
}

export async function servePlainCall({ id, params }: Message, call: Call): Promise<string> {
  connected ??= createToolServer((tool, own) => (pending.get(own) as { call: Call }).call(tool)).connect(transport);
  await connected;
  const own = ++lastId;
  const answer = await new Promise<JSONRPCMessage>((resolve) => {
    pending.set(own, { call, answer: resolve });
    transport.onmessage?.({ jsonrpc: "2.0", id: own, method: "tools/call", params: { name: params?.name } });
  });
  pending.delete(own);
  return JSON.stringify({ ...answer, id });
}
