// Runs a script of this project on a Node new enough for wrangler, installing what is missing first.
// It is plain JavaScript because an older Node has to be able to start it.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Its output goes to standard error, as standard output may be carrying a protocol or JSON.
 * @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} env */
function succeeds(command, args, env) {
  return (
    spawnSync(command, args, { cwd: root, env, stdio: ["ignore", 2, 2], shell: process.platform === "win32" })
      .status === 0
  );
}

function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 23 || (major === 23 && minor >= 6) || (major === 22 && minor >= 19)) return process.execPath;
  const prefix = join(root, ".node");
  const node = join(prefix, process.platform === "win32" ? "node.exe" : "bin/node");
  if (
    existsSync(node) ||
    succeeds("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=24"], process.env)
  )
    return node;
  return stop(
    `Sealed Case needs Node 22.19 or newer, and this is ${process.version}. Upgrade Node, or install micromamba to have one fetched.`,
  );
}

/** @param {NodeJS.ProcessEnv} env */
function install(env) {
  const [lockfile, installed] = [join(root, "package-lock.json"), join(root, "node_modules", ".installed-lock.json")];
  // A packed copy has no lockfile, and npm has already installed what it needs.
  if (!existsSync(lockfile)) return;
  const wanted = readFileSync(lockfile, "utf8");
  if (existsSync(installed) && readFileSync(installed, "utf8") === wanted) return;
  if (!succeeds("npm", ["install", "--no-save", "--include=dev", "--ignore-scripts"], env))
    stop("The dependencies could not be installed.");
  mkdirSync(dirname(installed), { recursive: true });
  writeFileSync(installed, wanted);
}

/** @param {string[]} args What to give Node. */
export function launch(args) {
  const node = findNode();
  const env = {
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    NODE_COMPILE_CACHE: join(root, ".build", "compiled"),
    ...process.env,
    PATH: [dirname(node), process.env.PATH].join(delimiter),
  };
  install(env);
  const stripping = root.split(sep).includes("node_modules")
    ? ["--import", new URL("strip-types.js", import.meta.url).href]
    : [];
  const child = spawn(node, ["--disable-warning=ExperimentalWarning", ...stripping, ...args], {
    env,
    stdio: "inherit",
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + (signal ? constants.signals[signal] : 0)));
}
