/** Where MCP is served. */

/** Alexa+ is registered with this one, and needs its 401s to be bare. */
export const MCP_PATH = "/mcp";
/** For Claude, ChatGPT and other chats, which need a 401 to say where to sign in. */
export const CHAT_PATH = "/chat";

export const RESOURCE_METADATA = "/.well-known/oauth-protected-resource";

/** By each path that takes a POST: the resource that it is, and where the document about that resource is. */
export const ENDPOINTS: Record<string, { resource: string; metadata: string }> = {
  [MCP_PATH]: { resource: MCP_PATH, metadata: RESOURCE_METADATA + MCP_PATH },
  [`${MCP_PATH}/`]: { resource: MCP_PATH, metadata: `${RESOURCE_METADATA + MCP_PATH}/` },
  [CHAT_PATH]: { resource: CHAT_PATH, metadata: RESOURCE_METADATA + CHAT_PATH },
  [`${CHAT_PATH}/`]: { resource: CHAT_PATH, metadata: `${RESOURCE_METADATA + CHAT_PATH}/` },
  // The document at the usual place for a bare origin has to name /mcp, for Alexa+.
  "/": { resource: "/", metadata: `${RESOURCE_METADATA}/origin` },
};
