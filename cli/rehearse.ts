/** `sealed-case rehearse`: one table case, served for its author alone. Nothing is kept. */

import { buildCase, withoutLock } from "./cases/build.ts";
import { Failure } from "./failure.ts";
import { bundleWorker, startRuntime } from "./runtime.ts";

export async function rehearse(folder: string, { port }: { port: number }): Promise<void> {
  const story = withoutLock(buildCase(folder));
  if (story.frame.kind !== "table")
    throw new Failure(`${folder} is not a table case. Try it with: sealed-case play ${folder}`);
  const cases = [story];
  const settings = { REHEARSAL: "true", MAX_GAMES_PER_DAY: "0" };
  const { origin } = await startRuntime({ script: await bundleWorker(cases), cases, settings, port });
  console.log(`Rehearse at ${origin}/rehearse#${story.frame.id}\nIt shows every secret. Press Ctrl+C to stop.`);
}
