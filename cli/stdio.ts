/** MCP over standard input and output, relayed to a Worker of our own. Nothing else is ever printed. */
import { createInterface } from "node:readline";
import { serverFor } from "./connect.ts";
import { codesIn, DEFAULT_STATE } from "./state.ts";

interface Request {
  id?: string | number;
  method?: string;
  params?: { name?: string; uri?: string; arguments?: { game?: unknown }; _meta?: Record<string, unknown> };
}

interface Relayed {
  /** The messages to pass on, one to a line. */
  text: string;
  result?: { game?: string; refusal?: string };
}

/** On 2026-07-28, HTTP repeats in headers what stdio has only in the body. */
function headersFor({ method, params }: Request): Record<string, string> {
  const version = params?._meta?.["io.modelcontextprotocol/protocolVersion"];
  const named = { "mcp-protocol-version": version, "mcp-method": method, "mcp-name": params?.name ?? params?.uri };
  const headers = Object.entries(version ? named : {}).filter(
    ([, value]) => typeof value === "string" && /^[!-~]+$/.test(value),
  );
  return { "content-type": "application/json", ...Object.fromEntries(headers) };
}

function parsed(line: string): Request {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

export async function stdio({ state = DEFAULT_STATE, cases }: { state?: string; cases?: string }): Promise<void> {
  const server = await serverFor({ state, cases });
  const codes = codesIn(state);
  const relay = async (request: Request, body: string): Promise<Relayed> => {
    const response = await fetch(`${server.origin}/mcp`, { method: "POST", headers: headersFor(request), body });
    const text = await response.text();
    if (response.headers.get("content-type") !== "application/json")
      return { text: [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => data).join("\n") };
    const answer = JSON.parse(text);
    // The gate refuses some requests unread, but a client on a pipe can match an answer only by its id.
    if (answer?.id === null && request.id !== undefined) return { text: JSON.stringify({ ...answer, id: request.id }) };
    return { text, result: answer?.result?.structuredContent };
  };

  /** One person sits at this end of the pipe, so their last game stands in for a session. */
  const answer = async (line: string): Promise<string> => {
    const request = parsed(line);
    const { method, params } = request;
    const game = method === "tools/call" && !params?.arguments?.game ? codes.read("stdio") : undefined;
    const resumed =
      game &&
      (await relay(
        request,
        JSON.stringify({ ...request, params: { ...params, arguments: { ...params?.arguments, game } } }),
      ));
    const { text, result } = resumed && resumed.result?.refusal !== "no_game" ? resumed : await relay(request, line);
    if (result?.game && result.game !== game) codes.write("stdio", result.game);
    return text;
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
