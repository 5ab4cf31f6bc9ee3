import { join } from "node:path";
import { bundleWorker, startRuntime } from "../../cli/runtime.ts";
import { library } from "./library.js";

/** The Worker as deployed, with its limits on. `costOf` runs something, one request at a time, and says what it cost. */
export async function startCountingServer(settings) {
  const script = await bundleWorker(library, join(import.meta.dirname, "counting-worker.js"));
  const logs = [];
  const { origin, stop } = await startRuntime({
    script,
    onLog: (line) => logs.push(line),
    withAssets: true,
    cases: library,
    settings: { SECRET: "counting", ...settings },
  });
  const counts = async (hold = "") => (await fetch(`${origin}/counts?hold=${hold}`)).json();
  async function costOf(action, hold) {
    const before = await counts(hold);
    await action();
    const { bytes, asked, ...after } = await counts();
    return {
      bytes,
      asked,
      ...Object.fromEntries(Object.entries(after).map(([name, count]) => [name, count - before[name]])),
    };
  }
  return { origin, url: `${origin}/mcp`, stop, costOf, logs };
}
