import { Hono } from "hono";
import { authRoutes } from "./auth/routes.ts";
import type { Env } from "./env.ts";
import { guard, withinLimit } from "./gate/guard.ts";
import { deleteMcp, postMcp } from "./gate/mcp-route.ts";
import { pageRoutes } from "./gate/page-routes.ts";
import { rpcError, toResponse } from "./gate/rpc.ts";
import { seatRoutes } from "./gate/seat-routes.ts";
import { SettingError, settingsOf } from "./gate/settings.ts";
import { logFailure } from "./log.ts";
import { privacyPage, termsPage } from "./pages/legal.ts";
import { shell } from "./pages/shell.ts";
import type { World } from "./session/world.ts";

export function createApp(world: World): Hono<{ Bindings: Env }> {
  const app = new Hono<{ Bindings: Env }>();
  app.use(guard, withinLimit);

  app.get("/health", (context) => context.json({ ok: true }));
  app.post("/mcp", async ({ req, env }) => toResponse(await postMcp(req.raw, env, world)));
  app.delete("/mcp", async ({ req, env }) => toResponse(await deleteMcp(req.raw, env, world)));
  app.all("/mcp", () =>
    toResponse({ ...rpcError(405, "Use POST. This server opens no streams."), headers: { Allow: "POST, DELETE" } }),
  );

  app.route("/", authRoutes(world));
  app.route("/api", pageRoutes(world));
  app.route("/api/seat", seatRoutes);
  app.get("/join", () => shell("Your seat | Sealed Case", "phone"));
  app.get("/tv", () => shell("The table | Sealed Case", "page"));
  app.get("/", () => shell("Sealed Case", "page"));
  app.get("/voice", () => shell("Voice simulator | Sealed Case", "voice"));
  app.get("/privacy", ({ env }) => privacyPage(settingsOf(env)));
  app.get("/terms", ({ env }) => termsPage(settingsOf(env)));

  app.notFound(() => toResponse(rpcError(404, "Nothing is here. The MCP endpoint is /mcp.")));
  app.onError((error) => {
    if (error instanceof SettingError) return toResponse(rpcError(500, error.message));
    logFailure("worker", error);
    return toResponse(rpcError(503, "Something went wrong, and nothing was lost. Try again."));
  });
  return app;
}
