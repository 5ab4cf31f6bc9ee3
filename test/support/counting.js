import { join } from "node:path";
import { bundleWorker, startRuntime } from "../../cli/runtime.ts";
import { library } from "./library.js";

/** The Worker as deployed, with its limits on. `costOf` runs something, one request at a time, and says what it cost. */
export async function startCountingServer() {
  const script = await bundleWorker(library, join(import.meta.dirname, "counting-worker.js"));
  const { origin, stop } = await startRuntime({ script, settings: { SECRET: "counting" } });
  const counts = async () => (await fetch(`${origin}/counts`)).json();
  async function costOf(action) {
    const before = await counts();
    await action();
    const { bytes, ...after } = await counts();
    return { bytes, ...Object.fromEntries(Object.entries(after).map(([name, count]) => [name, count - before[name]])) };
  }
  return { origin, url: `${origin}/mcp`, stop, costOf };
}
