// How each sort of host is reported to use the wire. Each makes one tool call and returns its result.
import { initialize, openSession, post, send, toolCall } from "./http.js";

const MODERN = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

export function postModern(url, { method, params, id = 1 }, headers) {
  const named = {
    "mcp-protocol-version": "2026-07-28",
    "mcp-method": method,
    ...(params?.name && { "mcp-name": params.name }),
  };
  return post(url, { id, method, params: { ...params, _meta: MODERN } }, { ...named, ...headers });
}

/** The headers of an MCP session opened under a client's name. */
export async function sessionAs(url, name, capabilities = {}) {
  const hello = initialize();
  Object.assign(hello.params, { clientInfo: { name, version: "1" }, capabilities });
  return { "mcp-session-id": (await post(url, hello)).headers["mcp-session-id"] };
}

async function inNewSession(url, call, deletes) {
  const headers = { "mcp-session-id": await openSession(url) };
  await post(url, { method: "notifications/initialized" }, headers);
  const response = await post(url, call, headers);
  if (deletes) await send(url, { method: "DELETE", headers });
  return response;
}

const WAYS = {
  one_session: (url, call) => post(url, call),
  session_for_each_call: (url, call) => inNewSession(url, call, false),
  session_and_delete: (url, call) => inNewSession(url, call, true),
  discover_before_each_call: (url, call) =>
    postModern(url, { method: "server/discover" }).then(() => postModern(url, call)),
};

/** Each chat also reads the view whenever a result names it, as a host that caches nothing would. */
export const HOSTS = Object.fromEntries(
  Object.entries(WAYS).map(([name, way]) => [
    name,
    ({ origin }) =>
      async (tool, values) => {
        const url = `${origin}/${name === "one_session" ? "mcp" : "chat"}`;
        const { result } = (await way(url, toolCall(tool, values))).json;
        const uri = name !== "one_session" && result._meta?.ui?.resourceUri;
        if (uri) await post(url, { id: 1, method: "resources/read", params: { uri } });
        return result.structuredContent;
      },
  ]),
);
