// `npm run bench:shelf`: how long the Worker takes to start and play a first move, with five cases and with a hundred.
import { gzipSync } from "node:zlib";
import { bundleWorker, startRuntime } from "../../cli/runtime.ts";
import { player } from "../support/http.js";
import { library } from "../support/library.js";
import { median, rounded } from "./statistics.js";

const STARTS = 9;

/** The built-in cases, over and over, under new ids. */
const shelfOf = (size) =>
  Array.from({ length: size }, (_, at) => {
    const story = library[at % library.length];
    return { ...story, frame: { ...story.frame, id: `case-${at}` } };
  });

async function timeToStart(script) {
  const began = performance.now();
  const { origin, stop } = await startRuntime({ script, withAssets: false });
  await player({ url: `${origin}/mcp` })("start_case", { case: "case-0" });
  const taken = performance.now() - began;
  await stop();
  return taken;
}

const shelves = [];
for (const cases of [5, 100]) shelves.push({ cases, script: await bundleWorker(shelfOf(cases)), times: [] });
for (let start = 0; start < STARTS; start++)
  for (const { script, times } of shelves) times.push(await timeToStart(script));
console.table(
  shelves.map(({ cases, script, times }) => ({
    cases,
    start_ms: Math.round(median(times)),
    megabytes: rounded(script.length / 1e6),
    compressed: rounded(gzipSync(script).length / 1e6),
  })),
);
