/** Works out which host a request comes from, and so how to offer it sign-in and the view. */
import type { HttpReply, Message } from "../base/rpc.ts";
import { isRecord } from "../base/rpc.ts";
import { PLAYER_SCOPES } from "../base/scopes.ts";
import { offersSignIn, settingsOf, takesGuests, takesPublicClients } from "../base/settings.ts";
import type { Host } from "../mcp/host.ts";
import type { Env } from "../objects/env.ts";
import { claimsToBePublic } from "./auth/tokens.ts";
import type { Caller } from "./caller.ts";
import { bearerOf } from "./caller.ts";
import { CHAT_PATH, ENDPOINTS, MCP_PATH } from "./endpoints.ts";
import { publicOrigin } from "./guard.ts";
import type { HostSort } from "./mcp-session.ts";

const CHAT_NAMES = /claude|anthropic|openai|chatgpt/i;
const OPENAI_NAMES = /openai|chatgpt/i;

export const metaOf = ({ params }: Message): Record<string, unknown> => (isRecord(params?._meta) ? params._meta : {});

/** Which sort of host the client says that it is. The answer goes into its MCP session's id, for later requests. */
export function announcedHost(request: Request, message: Message): HostSort | undefined {
  const meta = metaOf(message);
  const info = message.params?.clientInfo ?? meta["io.modelcontextprotocol/clientInfo"];
  const capabilities = message.params?.capabilities ?? meta["io.modelcontextprotocol/clientCapabilities"];
  const name = `${isRecord(info) && typeof info.name === "string" ? info.name : ""} ${request.headers.get("user-agent")}`;
  if (/alexa/i.test(name)) return "alexa";
  if (OPENAI_NAMES.test(name) || Object.keys(meta).some((key) => key.startsWith("openai/"))) return "openai";
  if (CHAT_NAMES.test(name)) return "claude";
  const showsViews =
    isRecord(capabilities) &&
    isRecord(capabilities.extensions) &&
    "io.modelcontextprotocol/ui" in capabilities.extensions;
  return showsViews ? "chat" : undefined;
}

export function challengeAt(request: Request, env: Env, path: string): string {
  return `Bearer resource_metadata="${publicOrigin(env, request)}${ENDPOINTS[path]?.metadata}", scope="${PLAYER_SCOPES.join(" ")}"`;
}

export const isChatPath = (path: string): boolean => ENDPOINTS[path]?.resource === CHAT_PATH;

/** Alexa+ needs a bare 401 from /mcp. A public client's token is never one of its own, even when it has expired. */
export function withChallenge(reply: HttpReply, request: Request, env: Env, path: string): HttpReply {
  if (reply.status !== 401 || !offersSignIn(settingsOf(env))) return reply;
  if (ENDPOINTS[path]?.resource === MCP_PATH && !claimsToBePublic(bearerOf(request))) return reply;
  const error = request.headers.has("authorization") ? ', error="invalid_token"' : "";
  return { ...reply, headers: { "WWW-Authenticate": challengeAt(request, env, path) + error } };
}

export function hostOf(request: Request, env: Env, path: string, caller: Caller, sort: HostSort | undefined): Host {
  const settings = settingsOf(env);
  const isAlexa = !isChatPath(path) && (sort === "alexa" || (caller.by === "own client" && (caller.service || !sort)));
  if (isAlexa) return { isChat: false };
  const isChat = isChatPath(path) || sort !== undefined || caller.by === "public client";
  if (!takesPublicClients(settings)) return { isChat };
  const header = `${challengeAt(request, env, path)}, error="insufficient_scope", error_description="Sign in to keep this game."`;
  return {
    isChat,
    signIn: { guests: takesGuests(settings) },
    challenge: caller.by === "guest" ? { header, asError: sort === "openai" } : undefined,
  };
}
