/** MCP over standard input and output, relayed to a Worker of our own. Nothing else is ever printed. */

import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import pRetry from "p-retry";
import { isRecord, type Message, MOST_BODY_BYTES, rpcError } from "../worker/base/rpc.ts";
import type { ToolResult } from "../worker/base/tool-result.ts";
import { REQUEST_ID } from "../worker/base/tool-result.ts";
import { isMissing, unwrapped } from "../worker/game/arguments.ts";
import { readGameArgument } from "../worker/game/game-argument.ts";
import { serverFor, tokenHeader } from "./connect.ts";
import type { GameServer } from "./keeper/client.ts";
import { codesIn, DEFAULT_STATE } from "./state.ts";

interface Relayed {
  /** The messages to pass on, one to a line. */
  text: string;
  result?: ToolResult;
}

/** The runtime restarts when another command brings cases of its own to the same folder. */
const RETRIES = { retries: 3, minTimeout: 200 };

const recordIn = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** On 2026-07-28, HTTP repeats in headers what stdio has only in the body. */
function headersFor({ method, params }: Message): Record<string, string> {
  const version = recordIn(params?._meta)["io.modelcontextprotocol/protocolVersion"];
  const named = { "mcp-protocol-version": version, "mcp-method": method, "mcp-name": params?.name ?? params?.uri };
  const headers = Object.entries(version ? named : {}).filter(
    ([, value]) => typeof value === "string" && /^[!-~]+$/.test(value),
  );
  return { "content-type": "application/json", ...Object.fromEntries(headers) };
}

async function relay(server: GameServer, message: Message, body: string): Promise<Relayed> {
  const running = await server.running();
  // A host that starts a command is a chat.
  const response = await fetch(`${running.origin}/chat`, {
    method: "POST",
    headers: { ...headersFor(message), ...tokenHeader(running) },
    body,
  });
  const text = await response.text();
  if (response.headers.get("content-type") !== "application/json")
    return { text: [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => data).join("\n") };
  const answer = JSON.parse(text);
  // The Worker refuses some requests unread, but a client on a pipe can match an answer only by its id.
  if (answer.id === null && message.id !== undefined) return { text: JSON.stringify({ ...answer, id: message.id }) };
  return { text, result: answer.result?.structuredContent };
}

/** One person sits at this end of the pipe, so their last game stands in for a session. */
async function callTool(server: GameServer, codes: ReturnType<typeof codesIn>, message: Message): Promise<Relayed> {
  const { params } = message;
  const sent = unwrapped(params?.arguments);
  const _meta = { [REQUEST_ID]: randomUUID(), ...recordIn(params?._meta) };
  const send = (values: unknown): Promise<Relayed> =>
    pRetry(
      () => relay(server, message, JSON.stringify({ ...message, params: { ...params, arguments: values, _meta } })),
      RETRIES,
    );

  const values = recordIn(sent);
  const named = readGameArgument(values.game);
  const game = named.is === "no code" && (isRecord(sent) || isMissing(sent)) ? codes.read("stdio") : undefined;
  // Words in `game` that are no code may be a title.
  const title = named.is === "no code" && params?.name === "start_case" && isMissing(values.case) && named.words;
  let relayed = game && title ? await send({ ...values, game, case: title }) : undefined;
  if (game && (!relayed || relayed.result?.asking === "case")) relayed = await send({ ...values, game });
  if (!relayed || relayed.result?.refusal === "no_game") relayed = await send(sent);
  const played = relayed.result?.ok && relayed.result.game;
  if (played && played !== game) codes.write("stdio", played);
  return relayed;
}

export async function stdio({ state = DEFAULT_STATE, cases }: { state?: string; cases?: string }): Promise<void> {
  const server = await serverFor({ state, cases });
  const codes = codesIn(state);

  const answer = async (line: string): Promise<string> => {
    const message: Message = recordIn(unwrapped(line));
    const refuse = (why: string): string =>
      message.method && message.id === undefined ? "" : rpcError(0, why, message.id).body;
    if (Buffer.byteLength(line) > MOST_BODY_BYTES) return refuse("The message is over 64 KB.");
    try {
      const isCall = message.method === "tools/call" && isRecord(message.params);
      return (await (isCall ? callTool(server, codes, message) : pRetry(() => relay(server, message, line), RETRIES)))
        .text;
    } catch {
      return refuse("The game's server could not be reached, and nothing was lost. Try again.");
    }
  };

  process.stdout.on("error", () => process.exit());
  try {
    for await (const line of createInterface({ input: process.stdin })) {
      const text = line.trim() && (await answer(line));
      if (text) process.stdout.write(`${text}\n`);
    }
  } finally {
    await server.stop();
  }
}
