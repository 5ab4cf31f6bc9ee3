/** Which host names are served, which pages may call, and how much they may send. */

import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { isLoopback } from "../base/loopback.ts";
import { MOST_BODY_BYTES, rpcError, toResponse } from "../base/rpc.ts";
import { type Settings, settingsOf } from "../base/settings.ts";
import type { Env } from "../objects/env.ts";
import { ENDPOINTS } from "./endpoints.ts";

/** An author's rehearsal shows every player's secrets, so it is served only on their own machine. */
export const isRehearsing = (env: Env, request: Request): boolean =>
  settingsOf(env).REHEARSAL === true && isLoopback(new URL(request.url).host);

function hostRefusal(settings: Settings, host: string): string | undefined {
  if (!settings.SECRET && !isLoopback(host)) {
    return "Only loopback host names are served until the setting SECRET is set.";
  }
  const allowed = settings.ALLOWED_HOSTS;
  if (allowed.length === 0 || allowed.includes(host) || allowed.includes(host.replace(/:\d+$/, ""))) return undefined;
  return "This host name is not in the setting ALLOWED_HOSTS.";
}

/** A request's URL is already in canonical form, and parsing it again would show in a move's cost. */
const originOf = ({ url }: Request): string => url.slice(0, url.indexOf("/", "https://".length));

export function publicOrigin(env: Env, request: Request): string {
  return settingsOf(env).PUBLIC_URL ?? originOf(request);
}

const limitBody = bodyLimit({
  maxSize: MOST_BODY_BYTES,
  onError: () => toResponse(rpcError(413, "The body is over 64 KB.")),
});

/** The library opens the body as a stream, which one that declares itself small can do without. */
export const withinLimit: MiddlewareHandler = (context, next) =>
  Number(context.req.header("content-length")) <= MOST_BODY_BYTES && !context.req.header("transfer-encoding")
    ? next()
    : limitBody(context, next);

const allowCrossOrigin = cors({
  origin: (origin) => origin,
  allowMethods: ["GET", "POST", "DELETE"],
  exposeHeaders: ["Mcp-Session-Id", "Retry-After", "WWW-Authenticate"],
  maxAge: 3600,
});

/** What a client in any web page may use. None of it takes a cookie or the page's key, so an origin proves nothing. */
function isOpenToBrowsers(method: string, path: string): boolean {
  if (path === "/") return method === "POST" || method === "DELETE" || method === "OPTIONS";
  return (
    Object.hasOwn(ENDPOINTS, path) ||
    path.startsWith("/.well-known/") ||
    path === "/oauth/token" ||
    path === "/oauth/register"
  );
}

export const guard: MiddlewareHandler<{ Bindings: Env }> = async (context, next) => {
  const settings = settingsOf(context.env);
  const own = originOf(context.req.raw);
  const host = own.slice(own.indexOf("//") + 2);
  const refusal =
    hostRefusal(settings, host) ?? hostRefusal(settings, context.req.header("host")?.toLowerCase() ?? host);
  if (refusal) return toResponse(rpcError(403, refusal));
  const origin = context.req.header("origin");
  // A screen view is framed with no origin of its own, and shows portraits.
  if (context.req.method === "GET" && context.req.path.startsWith("/art/")) return next();
  if (origin === undefined || origin === own || origin === settings.PUBLIC_URL) return next();
  const isOpen =
    settings.SECRET && settings.ALLOWED_ORIGINS.length === 0 && isOpenToBrowsers(context.req.method, context.req.path);
  if (isOpen || settings.ALLOWED_ORIGINS.includes(origin)) return allowCrossOrigin(context, next);
  return toResponse(rpcError(403, "This Origin is not in the setting ALLOWED_ORIGINS."));
};
