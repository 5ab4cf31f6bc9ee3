/** The keeper's process. Its one argument is the state folder. See protocol.ts. */

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DatabaseSync } from "node:sqlite";
import pLimit from "p-limit";
import { writeWhole } from "../cache.ts";
import { buildLibrary, withoutLock } from "../cases/build.ts";
import { Failure } from "../failure.ts";
import { freePort } from "../ports.ts";
import type { Runtime } from "../runtime.ts";
import { bundleWorker, startRuntime } from "../runtime.ts";
import type { Plan, Wishes } from "./plan.ts";
import { clashOf, isSamePlan, planFor } from "./plan.ts";
import type { Hello, Notice } from "./protocol.ts";
import { addressFile } from "./protocol.ts";

const FIRST_CLIENT_MS = 60_000;
const SOCKET_CHECK_MS = 2000;
const state = process.argv[2] as string;

// The system lets go of SQLite's lock however this process ends, so a crash leaves nothing stale.
const lock = new DatabaseSync(join(state, "keeper.lock"));
try {
  lock.exec("BEGIN EXCLUSIVE");
} catch {
  process.exit(0);
}

const folder = mkdtempSync(join(tmpdir(), "sealed-case-"));
process.on("exit", () => {
  rmSync(addressFile(state), { force: true });
  rmSync(folder, { recursive: true, force: true });
  lock.close();
});

const port = await freePort();
const clients = new Map<Socket, Wishes>();
const inTurn = pLimit(1);
let current: { plan: Plan; runtime: Runtime } | undefined;

function tell(socket: Socket, notice: Notice): void {
  if (socket.writable) socket.write(`${JSON.stringify(notice)}\n`);
}

function passOn(log: string): void {
  for (const [socket, { settings }] of clients) if (settings) tell(socket, { log });
}

/** Starts the runtime, or starts it again on the same port if the clients now need another. */
async function followPlan(): Promise<void> {
  const plan = planFor([...clients.values()], port);
  if (!current || !isSamePlan(current.plan, plan)) {
    const script = await bundleWorker(plan.library);
    for (const socket of clients.keys()) tell(socket, { restarting: true });
    await current?.runtime.stop();
    current = undefined;
    current = {
      plan,
      runtime: await startRuntime({
        script,
        cases: plan.library,
        mark: plan.mark,
        settings: plan.settings,
        state,
        port,
        onLog: passOn,
      }),
    };
  }
  for (const socket of clients.keys()) tell(socket, { running: { origin: current.runtime.origin, token: plan.token } });
}

async function admit(socket: Socket, { cases, builtIn, keepsLocks, ...rest }: Hello): Promise<void> {
  try {
    const library = buildLibrary(cases, { builtIn, cacheIn: join(state, "proved") });
    const wishes = { ...rest, library: keepsLocks ? library : library.map(withoutLock) };
    const clash = clashOf(wishes, [...clients.values()]);
    if (clash) throw new Failure(clash);
    clients.set(socket, wishes);
    await followPlan();
  } catch (error) {
    tell(socket, { refused: (error as Error).message });
  }
}

/** The last client's connection is held until this process has gone, so that its command returns to a clean folder. */
async function release(socket?: Socket): Promise<void> {
  if (socket) clients.delete(socket);
  if (clients.size > 0) {
    socket?.end();
    return followPlan();
  }
  server.close();
  await current?.runtime.stop();
  process.exit(0);
}

const server = createServer({ allowHalfOpen: true }, (socket) => {
  createInterface({ input: socket })
    .on("error", () => {})
    .once("line", (line) => inTurn(() => admit(socket, JSON.parse(line))));
  void once(socket, "end")
    .catch(() => {})
    .then(() => inTurn(() => release(socket)));
});
const address = process.platform === "win32" ? `\\\\.\\pipe\\sealed-case-${randomUUID()}` : join(folder, "keeper");
await once(server.listen(address), "listening");
writeWhole(addressFile(state), address);
setTimeout(() => inTurn(() => release()), FIRST_CLIENT_MS);
// Systems clear their temporary folders, and a keeper that holds the lock must stay within reach.
setInterval(() => {
  if (process.platform === "win32" || !server.listening || existsSync(address)) return;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  server.close().listen(address);
}, SOCKET_CHECK_MS);
