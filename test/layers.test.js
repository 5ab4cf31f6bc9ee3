// `npm run layers` finds each kind of forbidden import. CI runs it on the real source.
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../cli/folders.ts";
import { freshCopy, run } from "./support/command.js";

const PLANTED = [
  ["only-downwards", "worker/base/vary.ts", "../http/address.ts"],
  ["only-downwards", "case/check/phrasing.ts", "../../worker/base/vary.ts"],
  ["no-cycles", "worker/game/queries.ts", "./labels.ts"],
  ["no-node-in-cases-or-worker", "case/format/once.ts", "node:fs"],
  ["cloudflare-only-in-objects", "worker/game/call.ts", "cloudflare:workers"],
  ["built-cases-only-in-deployed", "worker/http/app.ts", "#cases"],
  ["browser-takes-types-and-language", "worker/web/page/rail.tsx", "../../game/notebook.ts"],
  ["english-stays-behind-the-interface", "worker/game/notes.ts", "../language/en/plurals.ts"],
  ["kinds-only-through-the-registry", "worker/game/page.ts", "./room/score.ts"],
  ["kinds-apart", "worker/game/room/keypad.ts", "../mystery/score.ts"],
  ["tools-cannot-reach-the-session", "worker/game/tools/saves.ts", "../session/night.ts"],
  ["tools-cannot-reach-a-decider", "worker/game/mystery/accusing.ts", "./decide.ts"],
];

test("each planted import is reported under its rule", async () => {
  const cwd = freshCopy();
  for (const [, file, target] of PLANTED) appendFileSync(join(cwd, file), `import "${target}";\n`);
  const cruiser = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruiser.mjs");
  const args = [cruiser, "--config", join(ROOT, ".dependency-cruiser.js"), "--output-type", "json", "worker", "case"];
  const { violations } = JSON.parse((await run(process.execPath, args, { cwd })).stdout).summary;
  const isReported = ([name, file]) =>
    violations.some(
      ({ rule, from, cycle = [] }) => rule.name === name && [from, ...cycle.map((each) => each.name)].includes(file),
    );
  assert.deepEqual(
    PLANTED.filter((each) => !isReported(each)),
    [],
  );
});
