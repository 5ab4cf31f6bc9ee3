import { once } from "node:events";
import { createServer } from "node:net";
import { SettingError, settingsOf } from "../worker/base/settings.ts";
import { buildLibrary } from "./cases/build.ts";
import { Failure } from "./failure.ts";
import { bundleWorker, startRuntime } from "./runtime.ts";
import { settingsFromEnvironment } from "./settings.ts";
import { DEFAULT_STATE } from "./state.ts";

/** Asked first, because the runtime reports a busy port with a page of its own internals. */
async function assertFree(port: number): Promise<void> {
  const probe = createServer().listen(port, "127.0.0.1");
  await once(probe, "listening").catch(({ code }) => {
    throw new Failure(
      `Port ${port} ${code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`}. Choose another with --port.`,
    );
  });
  await once(probe.close(), "close");
}

export async function serve({
  port,
  state = DEFAULT_STATE,
  cases,
}: {
  port: number;
  state?: string;
  cases?: string;
}): Promise<void> {
  const settings = settingsFromEnvironment();
  try {
    settingsOf(settings);
  } catch (error) {
    throw error instanceof SettingError ? new Failure(error.message) : error;
  }
  await assertFree(port);
  const script = await bundleWorker(buildLibrary(cases));
  // Miniflare stops the runtime itself when this process is told to end.
  const { origin } = await startRuntime({ script, settings, state, port, onLog: console.error });
  console.log(`Play at ${origin}/, or connect an MCP client to ${origin}/mcp. Games are kept in ${state}.`);
}
