/** `npm run deploy`: makes the secrets that are missing, deploys, and says how to register the result. */
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { Command } from "commander";
import { SettingError, settingsOf } from "../worker/base/settings.ts";
import { Failure, runCommand } from "./failure.ts";
import { ROOT } from "./folders.ts";
import { registrationSteps } from "./registration.ts";
import { settingsFromEnvironment } from "./settings.ts";
import { privateCases, WRANGLER } from "./wrangler.ts";

interface Options {
  dryRun?: boolean;
  guests?: boolean;
  redirectUris?: string;
  name?: string;
}

const MAKERS: Record<string, () => string> = {
  SECRET: () => randomBytes(32).toString("hex"),
  OAUTH_CLIENT_ID: () => `sealed-case-${randomBytes(6).toString("hex")}`,
  OAUTH_CLIENT_SECRET: () => randomBytes(32).toString("hex"),
};
const SECRET_NAMES = [...Object.keys(MAKERS), "ACCESS_TOKEN"];

async function mayGuestsPlay({ guests, dryRun }: Options): Promise<boolean> {
  const chosen = guests ?? settingsOf({ GUESTS: process.env.GUESTS }).GUESTS;
  if (chosen !== undefined) return chosen;
  if (!process.stdin.isTTY) {
    if (dryRun) return false;
    throw new Failure("Say whether anyone with the URL may play: npm run deploy -- --guests, or --no-guests.");
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal
    .question("May anyone with the URL play, with no token? [y/N] ")
    .finally(() => terminal.close());
  return /^y/i.test(answer.trim());
}

/** Any doubt stops the deploy: taking a failure for "none" would replace the live secrets. */
function existingSecrets(named: readonly string[]): string[] {
  const { status, stdout, stderr } = spawnSync(process.execPath, [WRANGLER, "secret", "list", ...named], {
    cwd: ROOT,
    encoding: "utf8",
  });
  if (status !== 0 && /Worker "[^"]+" not found/.test(stderr)) return [];
  const listed = status === 0 && /^\[[\s\S]*\]$/m.exec(stdout)?.[0];
  if (listed) return (JSON.parse(listed) as { name: string }[]).map(({ name }) => name);
  throw new Failure(
    `${stderr.trim()}\n\nThe Worker's secrets could not be listed, so nothing was deployed. Sign in with: npm run wrangler -- login`,
  );
}

function deployedOrigin(outputFile: string): string | undefined {
  const lines = existsSync(outputFile) ? readFileSync(outputFile, "utf8").trim().split("\n") : [];
  return lines
    .flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? [])
    .find((target) => target.startsWith("https://"));
}

async function deploy(options: Options): Promise<void> {
  const { dryRun, redirectUris, name } = options;
  const guests = await mayGuestsPlay(options);
  const given: Record<string, string> = {
    ...settingsFromEnvironment(),
    GUESTS: `${guests}`,
    ...(redirectUris ? { OAUTH_REDIRECT_URIS: redirectUris } : {}),
  };
  const fresh = { ...Object.fromEntries(Object.entries(MAKERS).map(([secret, make]) => [secret, make()])), ...given };
  settingsOf(fresh);

  const named = name ? ["--name", name] : [];
  const existing = dryRun ? [] : existingSecrets(named);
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
    const env = { ...process.env, CASES_DIR: privateCases(), WRANGLER_OUTPUT_FILE_PATH: outputFile };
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
    else if (credentials.length > 0)
      console.log(
        `\nNew client credentials. Keep them, as they cannot be shown again:\n${credentials.map((pair) => `  ${pair.join("=")}`).join("\n")}`,
      );
    if (status !== 0) throw new Failure("The deploy failed. Wrangler's message is above.");
    console.log(
      registrationSteps(
        given.PUBLIC_URL?.replace(/\/$/, "") ??
          deployedOrigin(outputFile) ??
          `https://${name ?? "sealed-case"}.YOUR-SUBDOMAIN.workers.dev`,
        guests,
      ),
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const program = new Command("npm run deploy --")
  .description("Deploys to Cloudflare. Settings in the environment go with it; existing secrets are never replaced.")
  .option("--guests", "let anyone with the URL play")
  .option("--no-guests", "require a token")
  .option("--redirect-uris <list>", "the OAuth redirect URIs to accept, separated by commas")
  .option("--name <name>", "the Worker's name, in place of wrangler.toml's")
  .option("--dry-run", "build and check, offline, and upload nothing")
  .action((options: Options) =>
    deploy(options).catch((error) => {
      throw error instanceof SettingError ? new Failure(error.message) : error;
    }),
  );
await runCommand(() => program.parseAsync());
