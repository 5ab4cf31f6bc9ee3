/** The server under examination, spoken to as Alexa+ is documented to speak. */
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { buffer } from "node:stream/consumers";

const TIMEOUT_MS = 10_000;

/** What is wrong, and what to do about it. */
export class CheckFailure extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }
}

export function expect(holds: unknown, message: string, fix: string): asserts holds {
  if (!holds) throw new CheckFailure(message, fix);
}

export interface Reply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  bytes: Buffer;
  // biome-ignore lint/suspicious/noExplicitAny: a server under examination may answer anything, and each check tests its shape.
  json: any;
  milliseconds: number;
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString()) ?? {};
  } catch {
    return {};
  }
}

/** One request on a connection of its own. Redirects are not followed. */
export function visit(url: string, headers: Record<string, string> = {}, body?: string): Promise<Reply> {
  const started = performance.now();
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers,
    agent: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  return new Promise<Reply>((resolve, reject) => {
    const request = (url.startsWith("https:") ? httpsRequest : httpRequest)(url, options, (response) => {
      const { statusCode: status = 0 } = response;
      buffer(response).then(
        (bytes) =>
          resolve({
            status,
            headers: response.headers,
            bytes,
            json: parsed(bytes),
            milliseconds: performance.now() - started,
          }),
        reject,
      );
    });
    request.on("error", reject).end(body);
  }).catch((error: NodeJS.ErrnoException) => {
    throw new CheckFailure(
      `${url} did not answer (${error.code ?? error.message}).`,
      "Check the URL, and that the server is running.",
    );
  });
}

export interface Target {
  mcp: URL;
  clientId?: string;
  clientSecret?: string;
  manifestFile?: string;
  tokenEndpoint?: string;
  token?: string;
  playerToken?: string;
  timings: number[];
}

export async function rpc(target: Target, method: string, params?: object, token = target.token): Promise<Reply> {
  const headers = {
    "Content-Type": "application/json",
    Accept: "application/json",
    ...(token ? { Authorization: `Bearer ${token}` } : {}),
  };
  const reply = await visit(
    target.mcp.href,
    headers,
    JSON.stringify({ jsonrpc: "2.0", id: "doctor-1", method, params }),
  );
  target.timings.push(reply.milliseconds);
  return reply;
}

/** The server's own explanation, if it gave one. */
export function told({ status, json }: Reply): string {
  const reason = json.error?.message ?? json.error_description ?? json.error;
  return `HTTP ${status}${typeof reason === "string" ? `: ${reason.slice(0, 160)}` : ""}`;
}
