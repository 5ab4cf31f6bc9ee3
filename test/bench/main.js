// `npm run bench`: the product beside the platform's floor and beside the stock SDK on Node.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureCost } from "./cost.js";
import { measureGrowth } from "./growth.js";
import { startServers } from "./servers.js";
import { measureSpeed } from "./speed.js";
import { rounded } from "./statistics.js";

const { quick, json } = parseArgs({ options: { quick: { type: "boolean" }, json: { type: "boolean" } } }).values;
const FULL = { warming: { rounds: 40 }, nights: { rounds: 48 }, wakes: { rounds: 12 }, crowds: { rounds: 12 } };
const QUICK = {
  warming: { rounds: 20, until: 15_000 },
  nights: { rounds: 12, until: 21_000 },
  wakes: { rounds: 3, until: 23_000 },
  crowds: { rounds: 3, until: 27_000 },
};

const { hosts, ...cost } = await measureCost({ quick });
const servers = await startServers();
const speed = await measureSpeed(servers, quick ? QUICK : FULL).finally(() =>
  Promise.all(Object.values(servers).map((server) => server.stop())),
);
const againstFloor = (figure, server = "product") => rounded(speed[server][figure] / speed.floor[figure]);
const figures = {
  p50_ratio: againstFloor("p50_ms"),
  throughput_ratio: againstFloor("calls_a_second"),
  wake_ratio: againstFloor("wake_ms"),
  routed_p50_ratio: againstFloor("p50_ms", "routed"),
  routed_throughput_ratio: againstFloor("calls_a_second", "routed"),
  routed_wake_ratio: againstFloor("wake_ms", "routed"),
  ...cost,
  ...(quick ? {} : await measureGrowth()),
};

if (json) console.log(JSON.stringify({ ...figures, hosts, ...speed }));
else {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
  console.table(speed);
  console.table(figures);
  console.table(hosts);
}
