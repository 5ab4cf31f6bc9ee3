/** Any model behind an OpenAI-compatible chat endpoint. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { Failure } from "../failure.ts";
import { OFF_LIMITS, type Player } from "./run.ts";

const ATTEMPTS = 5;
const LONGEST_WAIT_S = 60;
const TIMEOUT_MS = 180_000;
const MOST_IDLE_TURNS = 3;

const TASK = `You are the detective, playing alone through the tools. Nobody will answer you in chat.
In a mystery, search and examine freely, spend your few questions with care, then accuse, and confirm the accusation yourself.
In an escape room, find the four-digit code and enter it. When a result has more, fetch its next part. Hints cost points.`;

export interface Endpoint {
  model: string;
  baseUrl: string;
  /** Added to every request, for what only some endpoints need. */
  requestFields?: object;
  mostTurns: number;
}

interface Reply {
  role: string;
  content?: string | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

async function complete(
  { model, baseUrl, requestFields }: Endpoint,
  messages: readonly object[],
  tools: readonly object[],
): Promise<Reply> {
  const key = process.env.OPENAI_API_KEY;
  const headers = { "Content-Type": "application/json", ...(key ? { Authorization: `Bearer ${key}` } : {}) };
  const url = `${baseUrl.replace(/\/$/, "")}/chat/completions`;
  for (let attempt = 1; ; attempt++) {
    const body = JSON.stringify({ ...requestFields, model, messages, tools });
    const response = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
      (error) => {
        throw new Failure(`Could not reach ${url}: ${error.cause?.code ?? error.message}`);
      },
    );
    const text = await response.text().catch(() => "");
    const answer = valuesIn(text) as { choices?: { message?: Reply }[]; error?: { message?: string } } | undefined;
    const reply = answer?.choices?.[0]?.message;
    if (response.ok && reply) return reply;
    const isPassing = response.status === 429 || response.status >= 500;
    if (!isPassing || attempt === ATTEMPTS) {
      // Some endpoints quote the key back.
      const said = `${answer?.error?.message ?? text}`
        .replaceAll(key || "\0", "[key]")
        .replace(/\p{Cc}+/gu, " ")
        .slice(0, 400);
      throw new Failure(
        `${url} gave HTTP ${response.status}: ${said || "no reply"} (Check --model, --request-fields and OPENAI_API_KEY.)`,
      );
    }
    const asked = Number(response.headers.get("retry-after") ?? Number.NaN);
    await sleep(1000 * Math.min(LONGEST_WAIT_S, asked >= 0 ? asked : 2 ** (attempt - 2)));
  }
}

function valuesIn(text: string): Record<string, string> | undefined {
  try {
    return { ...JSON.parse(text || "{}") };
  } catch {
    return undefined;
  }
}

export async function modelPlayer(endpoint: Endpoint, client: Client): Promise<Player> {
  const offered = (await client.listTools()).tools.filter(({ name }) => !OFF_LIMITS.includes(name));
  const tools = offered.map(({ name, description, inputSchema }) => {
    const { game: _, ...properties } = inputSchema.properties ?? {};
    return { type: "function", function: { name, description, parameters: { type: "object", properties } } };
  });
  return async ({ opening, call }) => {
    const messages: object[] = [
      { role: "system", content: TASK },
      { role: "user", content: `start_case returned: ${JSON.stringify(opening)}` },
    ];
    for (let turn = 0, idle = 0; turn < endpoint.mostTurns && idle < MOST_IDLE_TURNS; turn++) {
      const reply = await complete(endpoint, messages, tools);
      messages.push(reply);
      idle = reply.tool_calls?.length ? 0 : idle + 1;
      if (idle > 0) messages.push({ role: "user", content: "Go on with the tools until the night is over." });
      for (const { id, function: wanted } of reply.tool_calls ?? []) {
        const values = offered.some(({ name }) => name === wanted.name) ? valuesIn(wanted.arguments) : undefined;
        const result = values
          ? await call(wanted.name, values)
          : { ok: false, speech: "Call a listed tool, with JSON arguments." };
        messages.push({ role: "tool", tool_call_id: id, content: JSON.stringify(result) });
      }
    }
  };
}
