import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { SettingError, settingsOf } from "../worker/base/settings.ts";
import { Failure } from "./failure.ts";
import type { GameServer } from "./keeper/client.ts";
import { shareState } from "./keeper/client.ts";
import type { Hello } from "./keeper/protocol.ts";
import { settingsFromEnvironment } from "./settings.ts";
import { DEFAULT_STATE } from "./state.ts";

interface ServeOptions {
  port: number;
  state?: string;
  cases?: string;
}

/** Bytes are passed along as they are, so the Worker sees the client's own Host, and sockets work. */
async function passAlong(client: Socket, starting: Promise<GameServer>): Promise<void> {
  const { hostname, port } = new URL((await (await starting).running()).origin);
  await pipeline(client, connect({ host: hostname, port: Number(port), noDelay: true }), client);
}

interface Door {
  server: Server;
  port: number;
}

export async function openDoor(host: string, port: number): Promise<Door> {
  const server = createServer({ noDelay: true }).listen(port, host);
  await once(server, "listening").catch(({ code }) => {
    if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code))
      throw new Failure(`${host} is not an address of this computer. Choose another with --host.`);
    throw new Failure(
      `Port ${port} ${code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`}. Choose another with --port.`,
    );
  });
  return { server, port: (server.address() as AddressInfo).port };
}

/** Passes whoever comes to the door on to the game, until this process is told to stop. */
export async function serveAt({ server: door }: Door, state: string, hello: Hello): Promise<void> {
  const starting = shareState(state, hello, console.error);
  door.on("connection", (client) =>
    passAlong(
      client.on("error", () => {}),
      starting,
    ).catch(() => client.destroy()),
  );
  const server = await starting.catch((error) => {
    door.close();
    throw error;
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => server.stop().then(() => process.exit()));
}

export async function serve({ port, state = DEFAULT_STATE, cases }: ServeOptions): Promise<void> {
  const settings = settingsFromEnvironment();
  try {
    settingsOf(settings);
  } catch (error) {
    throw error instanceof SettingError ? new Failure(error.message) : error;
  }
  const door = await openDoor("127.0.0.1", port);
  await serveAt(door, state, { cases, settings, keepsLocks: true });
  const origin = `http://127.0.0.1:${door.port}`;
  console.log(`Play at ${origin}/, or connect an MCP client to ${origin}/mcp. Games are kept in ${state}.`);
}
