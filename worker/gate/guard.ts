/** Which host names are served, and which pages may call. */
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { Env } from "../env.ts";
import { rpcError, toResponse } from "./rpc.ts";
import { type Settings, settingsOf } from "./settings.ts";

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?$/;

function hostRefusal(settings: Settings, host: string): string | undefined {
  if (!settings.SECRET && !LOOPBACK.test(host)) {
    return "Only loopback host names are served until the setting SECRET is set.";
  }
  const allowed = settings.ALLOWED_HOSTS;
  if (allowed.length === 0 || allowed.includes(host) || allowed.includes(host.replace(/:\d+$/, ""))) return undefined;
  return "This host name is not in the setting ALLOWED_HOSTS.";
}

export function publicOrigin(env: Env, request: Request): string {
  return settingsOf(env).PUBLIC_URL ?? new URL(request.url).origin;
}

const allowCrossOrigin = cors({
  origin: (origin) => origin,
  allowMethods: ["GET", "POST", "DELETE"],
  exposeHeaders: ["Mcp-Session-Id", "Retry-After"],
});

export const guard: MiddlewareHandler<{ Bindings: Env }> = async (context, next) => {
  const settings = settingsOf(context.env);
  const url = new URL(context.req.url);
  const refusal =
    hostRefusal(settings, url.host) ?? hostRefusal(settings, context.req.header("host")?.toLowerCase() ?? url.host);
  if (refusal) return toResponse(rpcError(403, refusal));
  const origin = context.req.header("origin");
  if (origin === undefined || origin === url.origin || origin === settings.PUBLIC_URL) return next();
  if (settings.ALLOWED_ORIGINS.includes(origin)) return allowCrossOrigin(context, next);
  return toResponse(rpcError(403, "This Origin is not in the setting ALLOWED_ORIGINS."));
};
