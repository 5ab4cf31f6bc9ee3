import { type Context, Hono } from "hono";
import { logFailure } from "../base/log.ts";
import { rpcError, toResponse } from "../base/rpc.ts";
import { SettingError, settingsOf } from "../base/settings.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { Env } from "../objects/env.ts";
import { adminRoutes } from "./admin/routes.ts";
import { authRoutes } from "./auth/routes.ts";
import { ENDPOINTS } from "./endpoints.ts";
import { guard, isRehearsing, publicOrigin, withinLimit } from "./guard.ts";
import { withChallenge } from "./host.ts";
import { deleteMcp, postMcp } from "./mcp-route.ts";
import { pageRoutes } from "./page-routes.ts";
import { connectPage } from "./pages/connect.ts";
import { privacyPage, termsPage } from "./pages/legal.ts";
import { type Shell, shell } from "./pages/shell.ts";
import { openPicture } from "./pictures.ts";
import { seatRoutes } from "./seat-routes.ts";

const NO_STREAMS = { ...rpcError(405, "Use POST. This server opens no streams."), headers: { Allow: "POST, DELETE" } };

export function createApp(dependencies: Dependencies): Hono<{ Bindings: Env }> {
  const app = new Hono<{ Bindings: Env }>();
  app.use(guard, withinLimit);

  app.get("/health", (context) => context.json({ ok: true }));
  for (const path of Object.keys(ENDPOINTS)) {
    app.post(path, async ({ req: { raw }, env }) =>
      toResponse(withChallenge(await postMcp(raw, env, dependencies, path), raw, env, path)),
    );
    app.delete(path, async ({ req: { raw }, env }) =>
      toResponse(withChallenge(await deleteMcp(raw, env, dependencies), raw, env, path)),
    );
    if (path === "/") continue;
    app.all(path, ({ req, env }) => {
      const isPerson = req.method === "GET" && req.header("accept")?.includes("text/html");
      return isPerson ? connectPage(settingsOf(env), publicOrigin(env, req.raw)) : toResponse(NO_STREAMS);
    });
  }
  app.route("/", authRoutes(dependencies));
  app.route("/", adminRoutes(dependencies));
  app.route("/api", pageRoutes(dependencies));
  app.route("/api/seat", seatRoutes(dependencies));
  const frame = ({ req, env }: Context<{ Bindings: Env }>, parts: Shell): Promise<Response> =>
    shell(dependencies, settingsOf(env), req.raw, parts);
  app.get("/join", (context) =>
    frame(context, { script: "phone", title: "site.seatTitle", isFramed: isRehearsing(context.env, context.req.raw) }),
  );
  app.get("/tv", (context) =>
    frame(context, { script: "page", title: "site.tableTitle", isFramed: isRehearsing(context.env, context.req.raw) }),
  );
  app.get("/rehearse", (context) =>
    isRehearsing(context.env, context.req.raw)
      ? frame(context, { script: "rehearsal", title: "site.rehearsalTitle" })
      : context.notFound(),
  );
  // A client that was given the bare origin asks it for a stream.
  app.get("/", (context) =>
    context.req.header("accept") === "text/event-stream" ? toResponse(NO_STREAMS) : frame(context, { script: "page" }),
  );
  app.get("/case/:id", (context) => frame(context, { script: "page" }));
  app.get("/record", (context) => frame(context, { script: "page", title: "record.title" }));
  app.get("/art/:name", ({ req, env }) => openPicture(env, dependencies, req.param("name")));
  app.get("/voice", (context) => frame(context, { script: "voice", title: "simulator.title" }));
  app.get("/privacy", ({ env }) => privacyPage(settingsOf(env)));
  app.get("/terms", ({ env }) => termsPage(settingsOf(env), dependencies.library));

  app.notFound(() => toResponse(rpcError(404, "Nothing is here. The MCP endpoint is /mcp.")));
  app.onError((error) => {
    if (error instanceof SettingError) return toResponse(rpcError(500, error.message));
    logFailure("worker", error);
    return toResponse(rpcError(503, "Something went wrong, and nothing was lost. Try again."));
  });
  return app;
}
