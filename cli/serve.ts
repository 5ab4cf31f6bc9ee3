import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { SettingError, settingsOf } from "../worker/base/settings.ts";
import { Failure } from "./failure.ts";
import type { GameServer } from "./keeper/client.ts";
import { shareState } from "./keeper/client.ts";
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

export async function serve({ port, state = DEFAULT_STATE, cases }: ServeOptions): Promise<void> {
  const settings = settingsFromEnvironment();
  try {
    settingsOf(settings);
  } catch (error) {
    throw error instanceof SettingError ? new Failure(error.message) : error;
  }
  const door = createServer({ noDelay: true }).listen(port, "127.0.0.1");
  await once(door, "listening").catch(({ code }) => {
    throw new Failure(
      `Port ${port} ${code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`}. Choose another with --port.`,
    );
  });
  const starting = shareState(state, { cases, settings }, console.error);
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
  const origin = `http://127.0.0.1:${(door.address() as AddressInfo).port}`;
  console.log(`Play at ${origin}/, or connect an MCP client to ${origin}/mcp. Games are kept in ${state}.`);
}
