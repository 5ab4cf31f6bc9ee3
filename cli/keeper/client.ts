/** A command's side of sharing a state folder. See protocol.ts. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../failure.ts";
import type { Hello, Notice, Running } from "./protocol.ts";
import { addressFile } from "./protocol.ts";

const POLL_MS = 100;
const MOST_POLLS = 1200;
const MOST_LOST_KEEPERS = 5;

export interface GameServer {
  /** Waits out a restart. */
  running(): Promise<Running>;
  stop(): Promise<void>;
}

async function reachKeeper(state: string): Promise<Socket> {
  let started: ChildProcess | undefined;
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    try {
      const socket = connect(await readFile(addressFile(state), "utf8"));
      await once(socket, "connect");
      return socket;
    } catch {
      if (started?.exitCode) break;
      // One that finds another holding the lock ends at once, and that other may itself be on its way out.
      if (started?.exitCode !== null) {
        const args = [...process.execArgv, join(import.meta.dirname, "main.ts"), state];
        started = spawn(process.execPath, args, { detached: true, stdio: "ignore", windowsHide: true });
        started.unref();
      }
      await sleep(POLL_MS);
    }
  }
  throw new Failure(`The games in ${state} could not be opened. Check that the folder can be written to.`);
}

export async function shareState(
  folder: string,
  { cases, ...wishes }: Hello,
  onLog?: (line: string) => void,
): Promise<GameServer> {
  const state = resolve(folder);
  mkdirSync(state, { recursive: true });
  let socket: Socket | undefined;
  let ready: PromiseWithResolvers<Running> | undefined;
  let running: Running | undefined;
  let lost = 0;

  function hear(notice: Exclude<Notice, { log: string }>): void {
    running = "running" in notice ? notice.running : undefined;
    if ("restarting" in notice) return;
    if ("refused" in notice) {
      ready?.reject(new Failure(notice.refused));
      // The next call then says hello afresh, by when the cause may have been mended.
      socket?.end();
    } else ready?.resolve(notice.running);
    [ready, lost] = [undefined, 0];
  }

  async function attach(): Promise<void> {
    if (lost++ > MOST_LOST_KEEPERS) throw new Failure(`The server for ${state} keeps stopping.`);
    socket = await reachKeeper(state);
    createInterface({ input: socket })
      .on("error", () => {})
      .on("line", (line) => {
        const notice: Notice = JSON.parse(line);
        if ("log" in notice) onLog?.(notice.log);
        else hear(notice);
      });
    socket.on("close", () => {
      [socket, running] = [undefined, undefined];
      if (ready) attach().catch(ready.reject);
    });
    const { BUILT_IN_CASES: builtIn = "", SHOP_MARK: mark } = process.env;
    const hello: Hello = { ...wishes, cases: cases && resolve(cases), builtIn, mark: mark && resolve(mark) };
    socket.write(`${JSON.stringify(hello)}\n`);
  }

  const server: GameServer = {
    async running() {
      if (running) return running;
      if (!ready) {
        ready = Promise.withResolvers();
        if (!socket) attach().catch(ready.reject);
      }
      return ready.promise;
    },
    async stop() {
      ready = undefined;
      if (socket) await once(socket.end(), "close").catch(() => {});
    },
  };
  await server.running().catch(async (error) => {
    await server.stop();
    throw error;
  });
  return server;
}
