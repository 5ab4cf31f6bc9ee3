// What Cloudflare would bill for a night.

import { startCountingServer } from "../support/counting.js";
import { HOSTS } from "../support/hosts.js";
import { carryingCode } from "../support/http.js";
import { tables } from "../support/library.js";
import { layTable } from "../support/tables.js";
import { NIGHT, timedCall } from "./night.js";

const FREE_EACH_DAY = 100_000;

/** Every card is revealed, and each change has every phone and one screen read again, as their sockets tell them to. */
async function playTable(server, story) {
  const players = story.frame.suspects.length;
  const { host, phones, step } = await layTable(server, story, players);
  const everyoneReads = async () => {
    for (const each of phones) await each();
    await host("run_table");
  };
  for (const round of story.frame.table.rounds.keys()) {
    for (let part = 1; (await host("run_table", { step: `round ${round + 1}`, part })).more; part++);
    await everyoneReads();
    for (const each of phones) {
      const unrevealed = (await each()).view.cards.flatMap(({ revealed }, card) =>
        revealed ? [] : { type: "reveal", card },
      );
      for (const move of [...unrevealed, { type: "ready", round: round + 1 }]) await each(move).then(everyoneReads);
    }
  }
  await step("vote");
  for (const [seat, each] of phones.entries())
    await each({ type: "vote", against: (seat + 1) % players }).then(everyoneReads);
}

export async function measureCost({ quick }) {
  const server = await startCountingServer();
  try {
    const costs = [];
    let game;
    for (const call of NIGHT) {
      costs.push(await server.costOf(async () => ({ game } = (await timedCall(server.url, game, call)).result)));
    }
    const total = (name) => costs.reduce((sum, cost) => sum + cost[name], 0);
    const hosts = {};
    for (const [name, host] of quick ? [] : Object.entries(HOSTS)) {
      const call = carryingCode(host(server));
      const { workerRequests, objectRequests, rowsWritten } = await server.costOf(async () => {
        for (const step of NIGHT) await call(...step);
      });
      const nights = Math.floor(FREE_EACH_DAY / Math.max(workerRequests, objectRequests, rowsWritten));
      hosts[name] = {
        worker_requests: workerRequests,
        object_requests: objectRequests,
        rows: rowsWritten,
        free_nights_a_day: nights,
      };
    }
    const table = quick ? undefined : await server.costOf(() => playTable(server, tables[0]));
    return {
      hosts,
      calls_per_night: NIGHT.length,
      rows_per_move: Math.max(...costs.slice(1).map(({ rowsWritten }) => rowsWritten)),
      rows_per_night: total("rowsWritten"),
      object_requests_per_night: total("objectRequests"),
      bytes_stored: costs.at(-1).bytes,
      ...(table && {
        table_worker_requests: table.workerRequests,
        table_object_requests: table.objectRequests,
        table_rows: table.rowsWritten,
      }),
    };
  } finally {
    await server.stop();
  }
}
