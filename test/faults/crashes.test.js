// Players finish their nights while objects are evicted, the runtime is killed, and calls are dropped, repeated and raced.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { mysteries, tables } from "../support/library.js";
import { seeded } from "../support/random.js";
import { startServer } from "../support/server.js";
import { MOVES_A_NIGHT, playMystery, playTable } from "./nights.js";
import { SEED, SIZE } from "./size.js";

const MOST_ATTEMPTS = 300;

test(`${SIZE.players} nights lose no acknowledged move and spend nothing twice, through ${SIZE.kills} kills`, async (context) => {
  const server = await startServer({ durable: true, silent: true });
  const seen = { calls: 0, cutOff: 0, kills: 0, dropped: 0, repeated: 0, raced: 0, evicted: 0 };
  let restarting = Promise.resolve();
  context.after(() => restarting.then(() => server.stop()));

  async function untilAnswered(request) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await request();
      } catch (error) {
        if (attempt === MOST_ATTEMPTS) throw error;
        if (attempt === 1) seen.cutOff++;
        await Promise.all([restarting, sleep(50)]);
      }
    }
  }

  // Kills are spread over the calls that every night is sure to make, so each lands among calls in flight.
  const callsToAKill = Math.floor((SIZE.players * 1.5 * MOVES_A_NIGHT) / (SIZE.kills + 1));
  const deliverer = (random) => async (game, request) => {
    if (++seen.calls % callsToAKill === 0 && seen.kills < SIZE.kills) {
      seen.kills++;
      restarting = restarting.then(() => server.crash());
    }
    const send = () => untilAnswered(request);
    const fault = random.pick(["dropped", "repeated", "raced", "evicted", ...Array(8).fill("none")]);
    if (fault === "evicted") {
      await restarting;
      // It fails if the object is already asleep, or the runtime is down.
      if (game)
        await Promise.race([
          server.evict(game).then(
            () => seen.evicted++,
            () => {},
          ),
          sleep(2000, 0, { ref: false }),
        ]);
      return send();
    }
    if (fault === "none") return send();
    seen[fault]++;
    if (fault === "raced") return (await Promise.all([send(), send()]))[0];
    const answers = [await send(), await send()];
    return answers[fault === "dropped" ? 1 : 0];
  };

  const nights = await Promise.allSettled(
    Array.from({ length: SIZE.players }, (_, player) => {
      const random = seeded(SEED * 1000 + player);
      const [play, story] =
        player % 10 === 9 ? [playTable, random.pick(tables)] : [playMystery, random.pick(mysteries)];
      return play(server, story, random, deliverer(random));
    }),
  );
  context.diagnostic(JSON.stringify(seen));
  for (const { reason } of nights) assert.ifError(reason);
  assert.equal(seen.kills, SIZE.kills);
  assert.ok(Object.values(seen).every((count) => count > 0));
});
