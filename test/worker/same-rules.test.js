// The suites of rules that test/game runs in memory, run again through the real Worker.
import { describe } from "node:test";
import { startServer } from "../support/server.js";

globalThis.startGameInstead = (options) => startServer({ ...options, rigged: true });
for (const suite of ["rules", "room"]) describe(suite, () => import(`../game/${suite}.test.js`));
