import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../cli/folders.ts";
import { emptyFolder } from "./template.js";

export function run(command, args, { input = "", env, cwd = ROOT } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      command,
      args,
      { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 },
      (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

export const BIN = join(ROOT, "cli", "sealed-case.js");
export const sealedCase = (args, options) => run(process.execPath, [BIN, ...args], options);

/** Polls until `attempt` gives something truthy. The limit only stops a hang; it measures nothing. */
export async function eventually(attempt, describe = () => "") {
  for (let polls = 0; polls < 600; polls++) {
    const value = await Promise.resolve()
      .then(attempt)
      .catch(() => undefined);
    if (value) return value;
    await sleep(200);
  }
  throw new Error(`it never happened: ${attempt}\n${describe()}`);
}

/** A copy of the project with no Worker built, so that a developer's own `npm start` is left alone. */
export function freshCopy() {
  const copy = emptyFolder();
  for (const entry of ["worker", "case", "cli", "package.json", "wrangler.toml", "tsconfig.json"]) {
    cpSync(join(ROOT, entry), join(copy, entry), { recursive: true });
  }
  const cache = join(".build", "cases.cache");
  if (existsSync(join(ROOT, cache))) cpSync(join(ROOT, cache), join(copy, cache));
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  return copy;
}

/** Runs a command until the test ends, and returns what it printed once that holds an address. */
export async function running(context, args, address, env) {
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  context.after(() => child.kill() && once(child, "exit"));
  let printed = "";
  child.stdout.on("data", (bytes) => (printed += bytes));
  const [url] = await eventually(
    () => address.exec(printed),
    () => printed,
  );
  return { printed, url: new URL(url) };
}
