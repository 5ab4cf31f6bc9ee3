// Latency, throughput and waking. The servers take turns, so that a busy moment falls on all of them.
import { NIGHT, playNight, timedCall } from "./night.js";
import { median, percentile, rounded } from "./statistics.js";

const PLAYERS = 16;
const WAKES_A_ROUND = 8;
const MID_NIGHT = Math.floor(NIGHT.length / 2);

async function wake({ url, evict }) {
  const { game } = await playNight(url, NIGHT.slice(0, MID_NIGHT));
  const times = [];
  for (const call of NIGHT.slice(MID_NIGHT, MID_NIGHT + WAKES_A_ROUND)) {
    await evict(game);
    times.push((await timedCall(url, game, call)).time);
  }
  return times;
}

async function crowd({ url }) {
  const started = performance.now();
  await Promise.all(Array.from({ length: PLAYERS }, () => playNight(url)));
  return (PLAYERS * NIGHT.length * 1000) / (performance.now() - started);
}

/** Each phase runs `rounds` times, or until the process is `until` milliseconds old, and at least once. */
export async function measureSpeed(servers, phases) {
  const taken = Object.entries(servers).map(([name, server]) => ({
    name,
    server,
    calls: [],
    openings: [],
    wakes: [],
    rates: [],
  }));
  async function inTurns({ rounds, until = Infinity }, measure) {
    for (let round = 0; round === 0 || (round < rounds && performance.now() < until); round++) {
      for (const each of round % 2 === 0 ? taken : taken.toReversed()) await measure(each);
    }
  }
  await inTurns(phases.warming, ({ server }) => playNight(server.url));
  await inTurns(phases.nights, async ({ server, calls, openings }) => {
    const { opening, times } = await playNight(server.url);
    openings.push(opening);
    calls.push(...times);
  });
  await inTurns(phases.wakes, async ({ server, wakes }) => server.evict && wakes.push(...(await wake(server))));
  // Last, since a crowd's objects go on using the machine as they are put to sleep.
  await inTurns(phases.crowds, async ({ server, rates }) => rates.push(await crowd(server)));
  return Object.fromEntries(
    taken.map(({ name, calls, openings, wakes, rates }) => [
      name,
      {
        p50_ms: rounded(median(calls)),
        p99_ms: rounded(percentile(calls, 0.99)),
        calls_a_second: Math.round(median(rates)),
        wake_ms: wakes.length > 0 ? rounded(median(wakes)) : null,
        new_game_ms: rounded(median(openings)),
      },
    ]),
  );
}
