/** `sealed-case deploy`: makes the secrets that are missing, deploys, and says how to register the result. */

import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";

import { SettingError, settingsOf } from "../worker/base/settings.ts";
import { buildLibrary } from "./cases/build.ts";
import { deployedRedirectUris, deployedSecrets } from "./deployed-worker.ts";
import { Failure } from "./failure.ts";
import { ROOT } from "./folders.ts";
import { registrationSteps, shelfSummary } from "./registration.ts";
import { settingsFromEnvironment } from "./settings.ts";
import { pathsForTheBuild, WRANGLER } from "./wrangler.ts";

interface Options {
  dryRun?: boolean;
  guests?: boolean;
  redirectUris?: string;
  replaceRedirectUris?: boolean;
  name?: string;
}

const MAKERS: Record<string, () => string> = {
  SECRET: () => randomBytes(32).toString("hex"),
  ADMIN_TOKEN: () => randomBytes(32).toString("hex"),
  OAUTH_CLIENT_ID: () => `sealed-case-${randomBytes(6).toString("hex")}`,
  OAUTH_CLIENT_SECRET: () => randomBytes(32).toString("hex"),
};
const SECRET_NAMES = [...Object.keys(MAKERS), "ACCESS_TOKEN"];

/** Undefined if nobody has said and nobody can be asked. The Worker then stays as it is, and a new one has no guests. */
async function mayGuestsPlay({ guests }: Options): Promise<boolean | undefined> {
  const chosen = guests ?? settingsOf({ GUESTS: process.env.GUESTS }).GUESTS;
  if (chosen !== undefined || !process.stdin.isTTY) return chosen;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal
    .question("May anyone with the URL play, without signing in? [y/N] ")
    .finally(() => terminal.close());
  return /^y/i.test(answer.trim());
}

function deployedOrigin(outputFile: string): string | undefined {
  const lines = existsSync(outputFile) ? readFileSync(outputFile, "utf8").trim().split("\n") : [];
  return lines
    .flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? [])
    .find((target) => target.startsWith("https://"));
}

async function upload(options: Options): Promise<void> {
  const { dryRun, redirectUris, name = process.env.WRANGLER_CI_OVERRIDE_NAME } = options;
  const guests = await mayGuestsPlay(options);
  const given: Record<string, string> = {
    ...settingsFromEnvironment(),
    ...(guests === undefined ? {} : { GUESTS: `${guests}` }),
    ...(redirectUris ? { OAUTH_REDIRECT_URIS: redirectUris } : {}),
  };
  const fresh: Record<string, string> = {
    ...Object.fromEntries(Object.entries(MAKERS).map(([secret, make]) => [secret, make()])),
    ...given,
  };
  settingsOf(fresh);
  // Wrangler builds them again, but buries a fault under its own stack trace.
  const library = buildLibrary(pathsForTheBuild().CASES_DIR);

  const named = name ? ["--name", name] : [];
  const deployed = dryRun ? undefined : deployedSecrets(named);
  const existing = deployed ?? [];
  if (deployed && fresh.OAUTH_REDIRECT_URIS && !existing.includes("OAUTH_REDIRECT_URIS")) {
    const earlier = options.replaceRedirectUris ? [] : deployedRedirectUris(named);
    const all = new Set([...earlier, ...fresh.OAUTH_REDIRECT_URIS.split(",")].map((uri) => uri.trim()).filter(Boolean));
    fresh.OAUTH_REDIRECT_URIS = [...all].join(",");
    console.log(`The redirect URIs will be: ${[...all].join(", ")}`);
  }
  const missing = Object.entries(fresh).filter(([setting]) => !existing.includes(setting));
  const secrets = Object.fromEntries(missing.filter(([setting]) => SECRET_NAMES.includes(setting)));
  const variables = missing
    .filter(([setting]) => !SECRET_NAMES.includes(setting))
    .flatMap(([setting, value]) => ["--var", `${setting}:${value}`]);
  for (const setting of existing.filter((each) => each in given))
    console.log(`${setting} is already a secret of this Worker, and was left as it is.`);

  const scratch = mkdtempSync(join(tmpdir(), "sealed-case-"));
  const [secretsFile, outputFile] = [join(scratch, "secrets.json"), join(scratch, "output.json")];
  try {
    writeFileSync(secretsFile, JSON.stringify(secrets), { mode: 0o600 });
    const flags = [
      "--keep-vars",
      "--secrets-file",
      secretsFile,
      ...variables,
      ...named,
      ...(dryRun ? ["--dry-run"] : []),
    ];
    const env = { ...process.env, ...pathsForTheBuild(), WRANGLER_OUTPUT_FILE_PATH: outputFile };
    const { status } = spawnSync(process.execPath, [WRANGLER, "deploy", ...flags], {
      cwd: ROOT,
      env,
      stdio: "inherit",
    });

    // Shown even after a failure, which may have come once they were already stored.
    const credentials = Object.entries(secrets).filter(
      ([setting]) => setting.startsWith("OAUTH_") && !(setting in given),
    );
    if (dryRun)
      console.log(
        `\nDry run: nothing was uploaded. A real one sets any of ${Object.keys(MAKERS).join(", ")} that the Worker lacks.`,
      );
    // Cloudflare keeps a build's log, so it is no place for a secret.
    else if (credentials.length > 0 && process.env.WORKERS_CI)
      console.log(
        "\nTo register with Alexa+, first set OAUTH_CLIENT_ID and OAUTH_CLIENT_SECRET to values of your own, in the Worker's settings.",
      );
    else if (credentials.length > 0)
      console.log(
        `\nNew client credentials, for Alexa+ alone. Keep them, as they cannot be shown again:\n${credentials.map((pair) => `  ${pair.join("=")}`).join("\n")}`,
      );
    if (!dryRun && secrets.ADMIN_TOKEN && !given.ADMIN_TOKEN)
      console.log(
        process.env.WORKERS_CI
          ? "\nTo sell titles or see the desk, first set ADMIN_TOKEN to a value of your own, in the Worker's settings."
          : `\nA new token, for unlock codes and the desk. Keep it, as it cannot be shown again:\n  ADMIN_TOKEN=${secrets.ADMIN_TOKEN}`,
      );
    if (status !== 0) throw new Failure("The deploy failed. Wrangler's message is above.");
    const origin =
      given.PUBLIC_URL?.replace(/\/$/, "") ??
      deployedOrigin(outputFile) ??
      `https://${name ?? "sealed-case"}.YOUR-SUBDOMAIN.workers.dev`;
    console.log(registrationSteps(origin, guests, options.name));
    console.log(shelfSummary(origin, library));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const deploy = (options: Options): Promise<void> =>
  upload(options).catch((error) => {
    throw error instanceof SettingError ? new Failure(error.message) : error;
  });
