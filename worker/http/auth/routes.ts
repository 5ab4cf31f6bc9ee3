import { Hono, type MiddlewareHandler } from "hono";
import { settingsOf } from "../../base/settings.ts";
import type { Dependencies } from "../../game/dependencies.ts";
import type { Env } from "../../objects/env.ts";
import { publicOrigin } from "../guard.ts";
import { getAuthorize, postAuthorize } from "./authorize.ts";
import { authorizationServer, protectedResource, resourceAt } from "./discovery.ts";
import { postToken } from "./token-endpoint.ts";

/** With no client configured, clients must find nothing here, or they would try to sign in. */
const configured: MiddlewareHandler<{ Bindings: Env }> = async (context, next) =>
  settingsOf(context.env).OAUTH_CLIENT_ID ? next() : context.notFound();

export function authRoutes(dependencies: Dependencies): Hono<{ Bindings: Env }> {
  const routes = new Hono<{ Bindings: Env }>();
  for (const path of ["/.well-known/oauth-protected-resource", "/.well-known/oauth-protected-resource/mcp"]) {
    routes.get(path, configured, ({ req, env }) => Response.json(protectedResource(publicOrigin(env, req.raw))));
  }
  routes.get("/.well-known/oauth-authorization-server", configured, ({ req, env }) =>
    Response.json(authorizationServer(publicOrigin(env, req.raw))),
  );
  routes.get("/oauth/authorize", configured, ({ req, env }) => getAuthorize(req.raw, env));
  routes.post("/oauth/authorize", configured, ({ req, env }) => postAuthorize(req.raw, env, dependencies));
  routes.post("/oauth/token", configured, ({ req, env }) =>
    postToken(req.raw, env, resourceAt(publicOrigin(env, req.raw)), dependencies.now()),
  );
  return routes;
}
