/** `npm start`: wrangler dev, with the settings from the environment and an eye on private cases. */
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./folders.ts";
import { settingsFromEnvironment } from "./settings.ts";
import { pathsForTheBuild, WRANGLER } from "./wrangler.ts";

const passed = process.argv.slice(2);
const unlessPassed = (flag: string, value: string): string[] =>
  passed.some((each) => each === flag || each.startsWith(`${flag}=`)) ? [] : [flag, value];

// wrangler.toml cannot name a folder from the environment, so it watches a stamp that stands in for one.
const stamps = join(ROOT, ".build", "edited");
mkdirSync(stamps, { recursive: true });
const cases = pathsForTheBuild().CASES_DIR;
if (cases && existsSync(cases)) {
  let settling: NodeJS.Timeout | undefined;
  watch(cases, { recursive: true }, () => {
    clearTimeout(settling);
    settling = setTimeout(() => writeFileSync(join(stamps, "stamp"), `${Date.now()}`), 150);
  }).unref();
}

const wrangler = spawn(
  process.execPath,
  [
    WRANGLER,
    "dev",
    ...unlessPassed("--ip", process.env.HOST || "127.0.0.1"),
    ...unlessPassed("--port", process.env.PORT || "8787"),
    ...Object.entries(settingsFromEnvironment()).flatMap(([name, value]) => ["--var", `${name}:${value}`]),
    ...passed,
  ],
  { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...pathsForTheBuild() } },
);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => wrangler.kill("SIGTERM"));
wrangler.on("exit", (code) => process.exit(code ?? 0));
