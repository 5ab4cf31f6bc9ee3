/** The real Worker on miniflare, configured by wrangler.toml, for commands that bring their own server. */

import { mkdtempSync, rmSync } from "node:fs";
import { builtinModules } from "node:module";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { convertV4MiniflareOptions, Log, LogLevel, Miniflare, type V4WorkerOptions } from "miniflare";
import type { BuiltCase } from "../case/format/types.ts";
import { buildAssets, writeAssets } from "./assets.ts";
import { cacheOf } from "./cache.ts";
import { packLibrary } from "./cases/pack.ts";
import { ROOT } from "./folders.ts";

export const WORKER_NAME = "sealed-case";

/** The cases are handed over in memory, so that a running `npm start` keeps its own. */
export async function bundleWorker(
  cases: readonly BuiltCase[],
  entry = join(ROOT, "worker", "index.ts"),
): Promise<string> {
  const { index, bytes } = packLibrary(cases);
  const built: Record<string, string> = {
    "#cases": `export default JSON.parse(${JSON.stringify(index)})`,
    "cases.bin": `export default Uint8Array.fromBase64("${bytes.toString("base64")}").buffer`,
    "#screen": (await buildAssets()).screenModule,
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: "esm",
    target: "es2024",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*", "node:*", ...builtinModules],
    // The OAuth library is CommonJS, and asks for Node's modules with require.
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire("file:///worker.js");' },
    plugins: [
      {
        name: "built",
        setup(bundler) {
          bundler.onResolve({ filter: /^#(cases|screen)$|\/cases\.bin$/ }, ({ path }) => ({
            path: basename(path),
            namespace: "built",
          }));
          bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: built[path] }));
        },
      },
    ],
  });
  return outputFiles[0]?.text ?? "";
}

type Configured = Pick<
  V4WorkerOptions,
  "compatibilityDate" | "compatibilityFlags" | "durableObjects" | "ratelimits" | "assets"
>;

/** wrangler.toml as miniflare takes it. Loading wrangler takes longer than starting the server, so this is cached. */
export async function configured(): Promise<Configured> {
  const cache = cacheOf<Configured>("config", ["wrangler.toml", "cli/runtime.ts"]);
  if (cache.value) return cache.value;
  const { unstable_getMiniflareWorkerOptions, unstable_readConfig } = await import("wrangler");
  const config = unstable_readConfig({ config: join(ROOT, "wrangler.toml") });
  // It insists on a folder that exists. Each runtime brings its own.
  const { workerOptions } = unstable_getMiniflareWorkerOptions({
    ...config,
    assets: { ...config.assets, directory: import.meta.dirname },
  });
  const { compatibilityDate, compatibilityFlags, durableObjects, ratelimits, assets } = workerOptions;
  return cache.keep({ compatibilityDate, compatibilityFlags, durableObjects, ratelimits, assets } as Configured);
}

export interface RuntimeOptions {
  script: string;
  settings?: Record<string, string>;
  /** Where games are kept. Without it they last as long as the runtime. */
  state?: string;
  port?: number;
  onLog?: (line: string) => void;
  /** False leaves out the static files, and the router that miniflare puts before a Worker that has any. */
  withAssets?: boolean;
  /** The cases whose pictures are served. */
  cases?: readonly BuiltCase[] /** The file of a shop's own mark. */;
  mark?: string;
  /** Answers what the Worker fetches, in place of the network. */
  outbound?: V4WorkerOptions["outboundService"];
}

export interface Runtime {
  origin: string;
  miniflare: Miniflare;
  stop(): Promise<void>;
}

export async function startRuntime({
  script,
  settings = {},
  state,
  port = 0,
  onLog,
  withAssets = true,
  cases = [],
  mark,
  outbound,
}: RuntimeOptions): Promise<Runtime> {
  const directory = mkdtempSync(join(tmpdir(), "sealed-case-"));
  const removeDirectory = (): void => rmSync(directory, { recursive: true, force: true });
  // Miniflare ends the process itself on a signal, without `stop` being called.
  process.once("exit", removeDirectory);
  if (withAssets) await writeAssets(directory, cases, mark);
  const { assets, ...bindings } = await configured();
  const worker = {
    name: WORKER_NAME,
    modules: [{ type: "ESModule", path: "worker.js", contents: script }],
    ...bindings,
    assets: withAssets ? { ...assets, directory } : undefined,
    bindings: settings,
    outboundService: outbound,
  } as V4WorkerOptions;
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port,
      cf: false,
      log: new Log(LogLevel.NONE),
      resourcePersistencePath: state,
      handleStructuredLogs: ({ message }) => onLog?.(message),
      workers: [worker],
    }),
  );
  const stop = (): Promise<void> =>
    miniflare.dispose().finally(() => {
      process.off("exit", removeDirectory);
      removeDirectory();
    });
  try {
    return { origin: (await miniflare.ready).origin, miniflare, stop };
  } catch (error) {
    await stop().catch(() => {});
    throw error;
  }
}
