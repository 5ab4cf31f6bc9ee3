import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../cli/folders.ts";
import { startServer } from "../support/server.js";

const server = await startServer({ withAssets: true });
after(() => server.stop());

const SUITE = join(ROOT, "node_modules/@modelcontextprotocol/conformance/dist/index.js");

// The other scenarios call the suite's own fixture tools, which a real server does not have.
const SCENARIOS = {
  "2025-11-25": [
    "server-initialize",
    "server-session-lifecycle",
    "ping",
    "tools-list",
    "resources-list",
    "prompts-list",
    "server-sse-multiple-streams",
    "dns-rebinding-protection",
  ],
  "2026-07-28": [
    "tools-list",
    "resources-list",
    "prompts-list",
    "caching",
    "http-header-validation",
    "dns-rebinding-protection",
    "server-stateless",
  ],
};
const NEED_FIXTURE_TOOLS = [
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
];

for (const [version, scenarios] of Object.entries(SCENARIOS)) {
  for (const scenario of scenarios) {
    test(`${version} ${scenario}`, async (context) => {
      const folder = mkdtempSync(join(tmpdir(), "conformance-"));
      context.after(() => rmSync(folder, { recursive: true }));
      const args = [
        SUITE,
        "server",
        "--url",
        server.url,
        "--spec-version",
        version,
        "--scenario",
        scenario,
        "-o",
        folder,
      ];
      await new Promise((resolve) => execFile(process.execPath, args, resolve));
      const checks = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0], "checks.json"), "utf8"));
      assert.ok(checks.some(({ status }) => status === "SUCCESS"));
      const failed = checks
        .filter(({ status }) => status === "FAILURE")
        .map(({ id, errorMessage }) => `${id}: ${errorMessage}`);
      assert.deepEqual(
        failed.filter((failure) => !NEED_FIXTURE_TOOLS.includes(failure.split(":")[0])),
        [],
      );
    });
  }
}
