// The servers that are compared.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { configured } from "../../cli/runtime.ts";
import { startServer } from "../support/server.js";

async function startFloor() {
  const worker = {
    name: "floor",
    modules: [
      {
        type: "ESModule",
        path: "floor.js",
        contents: readFileSync(join(import.meta.dirname, "floor-worker.js"), "utf8"),
      },
    ],
    compatibilityDate: (await configured()).compatibilityDate,
    durableObjects: { SESSIONS: { className: "Session", useSQLite: true } },
  };
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({ host: "127.0.0.1", port: 0, cf: false, workers: [worker] }),
  );
  return {
    url: `${(await miniflare.ready).origin}/mcp`,
    evict: (name) => miniflare.unsafeEvictDurableObject("floor", "Session", { name }),
    stop: () => miniflare.dispose(),
  };
}

async function startNode() {
  const child = fork(join(import.meta.dirname, "node-server.js"));
  const [port] = await once(child, "message");
  return { url: `http://127.0.0.1:${port}/mcp`, stop: () => child.disconnect() };
}

export async function startServers() {
  // The floor has no static files, so the product is measured both without their router and, as shipped, behind it.
  const [floor, node, product, routed] = await Promise.all([
    startFloor(),
    startNode(),
    startServer(),
    startServer({ withAssets: true }),
  ]);
  return { floor, node, product, routed };
}
