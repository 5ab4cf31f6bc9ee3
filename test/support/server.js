import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleWorker, startRuntime, WORKER_NAME } from "../../cli/runtime.ts";
import { sessionName } from "../../worker/base/codes.ts";
import { library } from "./library.js";

const scripts = new Map();

function scriptFor(rigged, cases) {
  const bundle = () => bundleWorker(cases, rigged ? join(import.meta.dirname, "rigged-worker.js") : undefined);
  if (cases !== library) return bundle();
  if (!scripts.has(rigged)) scripts.set(rigged, bundle());
  return scripts.get(rigged);
}

/** The runtimes that this process has started. */
function ownRuntimes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,comm="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, parent, command]) => Number(parent) === process.pid && command.endsWith("workerd"))
    .map(([pid]) => Number(pid));
}

/** The Worker on miniflare: as deployed, or `rigged` behind the tests' own entry point. Static files slow every request. */
export async function startServer({
  rigged = false,
  cases = library,
  settings,
  durable = false,
  withAssets = false,
  silent = false,
  outbound,
} = {}) {
  const state = durable ? mkdtempSync(join(tmpdir(), "sealed-case-")) : undefined;
  const logs = [];
  let runtime;
  let pids;
  const boot = async (changes = {}) => {
    // Miniflare blocks this process while it evicts, so a crowd's logs would fill the pipe and stop the runtime for good.
    const script = (silent ? "console.log = () => {};" : "") + (await scriptFor(rigged, changes.cases ?? cases));
    const before = durable ? ownRuntimes() : [];
    const port = runtime && Number(new URL(runtime.origin).port);
    runtime = await startRuntime({
      script,
      settings: changes.settings ?? settings,
      state,
      port,
      withAssets,
      cases: changes.cases ?? cases,
      // Nothing that the Worker fetches may leave this machine.
      outbound: outbound ?? (() => new Response("no network", { status: 502 })),
      onLog: (line) => logs.push(line),
    });
    pids = durable ? ownRuntimes().filter((pid) => !before.includes(pid)) : [];
  };
  await boot();
  const { origin } = runtime;
  const control = async (path, method, body) =>
    (await fetch(`${origin}/rig${path}`, { method, body: JSON.stringify(body) })).json();
  return {
    origin,
    url: `${origin}/mcp`,
    logs,
    /** Replaces the rig. */
    rig: (rig = {}) => control("", "POST", { ...rig, reset: true }),
    /** Changes part of the rig. */
    adjust: (changes = {}) => control("", "POST", changes),
    rows: (game) => control(`/rows?name=${sessionName(game)}`, "GET"),
    invitation: async (join) => (await control(`/invitation?join=${join}`, "GET")).game,
    restore: (game, rows) => control(`/rows?name=${sessionName(game)}`, "PUT", rows),
    evict: (game) =>
      runtime.miniflare.unsafeEvictDurableObject(WORKER_NAME, "Session", {
        name: sessionName(game),
        webSockets: "hibernate",
      }),
    /** kill -9, then a new runtime on the same port and disk. */
    async crash(changes) {
      if (pids.length !== 1) throw new Error(`expected one runtime to kill, found ${pids.length}`);
      process.kill(pids[0], "SIGKILL");
      await runtime.stop().catch(() => {});
      await boot(changes);
    },
    async stop() {
      await runtime.stop();
      if (state) rmSync(state, { recursive: true, force: true });
    },
  };
}
