import { Hono, type MiddlewareHandler } from "hono";
import type { Settings } from "../../base/settings.ts";
import { offersSignIn, settingsOf, takesPublicClients } from "../../base/settings.ts";
import type { Dependencies } from "../../game/dependencies.ts";
import type { Env } from "../../objects/env.ts";
import { ENDPOINTS, MCP_PATH, RESOURCE_METADATA } from "../endpoints.ts";
import { publicOrigin } from "../guard.ts";
import { getAuthorize, postAuthorize } from "./authorize.ts";
import { authorizationServer, protectedResource } from "./discovery.ts";
import { postRegister } from "./register.ts";
import { postToken } from "./token-endpoint.ts";

/** Without sign-in, clients must find nothing here, or they would try it. */
const onlyIf =
  (isOn: (settings: Settings) => boolean): MiddlewareHandler<{ Bindings: Env }> =>
  async (context, next) =>
    isOn(settingsOf(context.env)) ? next() : context.notFound();
const configured = onlyIf(offersSignIn);

export function authRoutes(dependencies: Dependencies): Hono<{ Bindings: Env }> {
  const routes = new Hono<{ Bindings: Env }>();
  for (const { metadata, resource } of [
    { metadata: RESOURCE_METADATA, resource: MCP_PATH },
    ...Object.values(ENDPOINTS),
  ])
    routes.get(metadata, configured, ({ req, env }) =>
      Response.json(protectedResource(settingsOf(env), publicOrigin(env, req.raw), resource)),
    );
  routes.get("/.well-known/oauth-authorization-server", configured, ({ req, env }) =>
    Response.json(authorizationServer(settingsOf(env), publicOrigin(env, req.raw))),
  );
  routes.get("/oauth/authorize", configured, ({ req, env }) => getAuthorize(req.raw, env, dependencies));
  routes.post("/oauth/authorize", configured, ({ req, env }) => postAuthorize(req.raw, env, dependencies));
  routes.post("/oauth/token", configured, ({ req, env }) =>
    postToken(req.raw, env, publicOrigin(env, req.raw), dependencies.now()),
  );
  routes.post("/oauth/register", onlyIf(takesPublicClients), ({ req, env }) =>
    postRegister(req.raw, env, dependencies.now()),
  );
  return routes;
}
