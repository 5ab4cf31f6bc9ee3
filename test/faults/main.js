// `npm run faults`. SEED in the environment picks another run.
import { spawnSync } from "node:child_process";

const flags = ["--test", "--test-concurrency=1", "--test-timeout=900000", "--test-reporter=spec"];
const { status } = spawnSync(process.execPath, [...flags, "test/faults/*.test.js"], {
  stdio: "inherit",
  env: { ...process.env, FAULTS: "full" },
});
process.exit(status ?? 1);
