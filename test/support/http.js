import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** A request with exactly the headers given, which fetch would not allow. */
export function send(url, { method = "POST", headers = {}, body } = {}) {
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method, headers, agent }, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("error", reject);
      response.on("end", () => {
        const text = Buffer.concat(chunks).toString();
        resolve({
          status: response.statusCode,
          headers: response.headers,
          text,
          bytes: Buffer.concat(chunks),
          get json() {
            return JSON.parse(text);
          },
        });
      });
    });
    // A kept connection may have been closed by the server, as after a restart.
    outgoing.on("error", (error) =>
      outgoing.reusedSocket && error.code === "ECONNRESET"
        ? resolve(send(url, { method, headers, body }))
        : reject(error),
    );
    outgoing.end(body);
  });
}

export function post(url, message, headers = {}) {
  const body = JSON.stringify(Array.isArray(message) ? message : { jsonrpc: "2.0", ...message });
  return send(url, { headers: { "content-type": "application/json", ...headers }, body });
}

export const toolCall = (name, values, id = 1) => ({ id, method: "tools/call", params: { name, arguments: values } });

export const initialize = (protocolVersion = "2025-11-25") => ({
  id: 1,
  method: "initialize",
  params: { protocolVersion, capabilities: {}, clientInfo: { name: "tests", version: "1" } },
});

export async function openSession(url, headers) {
  return (await post(url, initialize(), headers)).headers["mcp-session-id"];
}

/** Wraps a way of calling tools so that the game code is carried from each result to the next call. */
export function carryingCode(callTool) {
  const call = async (name, values = {}) => {
    const result = await callTool(name, { game: call.game, ...values });
    call.game ??= result.game;
    return result;
  };
  return call;
}

/** The plainest client: no handshake, and the game code in every call. */
export function player(server, headers) {
  if (server.callTool) return carryingCode(server.callTool);
  return carryingCode(
    async (name, values) => (await post(server.url, toolCall(name, values), headers)).json.result.structuredContent,
  );
}
