/** The `sealed-case` command. Each subcommand is loaded when it is run, as some bring the whole runtime. */

import { Command, InvalidArgumentError, Option } from "commander";
import { canonicalTag, isLanguageTag } from "../case/format/language-tags.ts";
import manifest from "../package.json" with { type: "json" };
import { isRecord } from "../worker/base/rpc.ts";
import { MOST_CODES_AT_ONCE, MOST_USES, USUAL_USES } from "../worker/base/unlock-codes.ts";
import { runCommand } from "./failure.ts";

const program = new Command("sealed-case")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Try --help.");

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function languageTag(text: string): string {
  if (isLanguageTag(text)) return canonicalTag(text);
  throw new InvalidArgumentError('Give a language\'s tag, as in "ja" or "pt-BR".');
}

function jsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (isRecord(value)) return value;
  } catch {
    // It gets the same message as any other value.
  }
  throw new InvalidArgumentError("Give a JSON object.");
}

const CASES = [
  "--cases <dir>",
  "a private case, or a folder of them (default: CASES_DIR)",
  process.env.CASES_DIR,
] as const;
const STATE = ["--state <dir>", "where games are kept (default: ~/.local/state/sealed-case)"] as const;

program
  .command("play")
  .description("play in the terminal by typing sentences; the last game resumes")
  .argument("[case]", "a case's name, or its folder")
  .option("--url <url>", "a running server, in place of one started here; ACCESS_TOKEN is sent to it")
  .option("--game <code>", "the game code to resume")
  .option("--language <tag>", "the language to play in, such as ja, if the case has it")
  .option(...STATE)
  .option(...CASES)
  .action(async (wanted, options) => (await import("./play.ts")).play(wanted, options));

program
  .command("serve")
  .description("serve the game on this machine, with no Cloudflare account; settings come from the environment")
  .option("--port <port>", "the port, on loopback", wholeNumber(0, 65535), Number(process.env.PORT || 8787))
  .option(...STATE)
  .option(...CASES)
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("party")
  .description("serve the home network, for a table game with phones")
  .option("--host <name>", "this computer's name or address, as the phones see it (default: its home address)")
  .option("--bind <address>", "the address to listen on, if --host is a name for it")
  .option("--port <port>", "the port", wholeNumber(0, 65535), 8788)
  .option("--state <dir>", "where games are kept (default: ~/.local/state/sealed-case/party)")
  .option(...CASES)
  .action(async (options) => (await import("./party.ts")).party(options));

program
  .command("stdio")
  .description("serve MCP on standard input and output, for hosts that start a command")
  .option(...STATE)
  .option(...CASES)
  .action(async (options) => (await import("./stdio.ts")).stdio(options));

program
  .command("arena")
  .description("play many nights through the MCP endpoint, and report how a player did")
  .argument("[case]", "a case's name (default: every case)")
  .option("-n, --nights <n>", "nights of each case for each player", wholeNumber(1, 10_000), 20)
  .addOption(
    new Option("--player <name>", "a built-in player (default: both)").choices(["random", "hints"]).conflicts("model"),
  )
  .option("--model <name>", "a model behind an OpenAI-compatible endpoint; its key is read from OPENAI_API_KEY")
  .addOption(new Option("--base-url <url>", "that endpoint, as in http://127.0.0.1:11434/v1").env("OPENAI_BASE_URL"))
  .option(
    "--request-fields <json>",
    'more fields for each request to it, as in {"reasoning_effort":"none"}',
    jsonObject,
  )
  .option("--max-turns <n>", "the most calls in a night", wholeNumber(1, 2000), 200)
  .option("--seed <n>", "seeds the built-in players, never the draw", wholeNumber(1, 2 ** 31 - 2), 1)
  .option("--url <url>", "a running server, in place of one started here")
  .option("--transcripts <dir>", "where to save each night", "arena-transcripts")
  .option("--json", "print the results as JSON")
  .option(...CASES)
  .action(async (wanted, options) => (await import("./arena/command.ts")).arena(wanted, options));

program
  .command("new")
  .description("write a small, complete case to start from")
  .argument("<folder>", "a new or empty folder")
  .addOption(
    new Option("--kind <kind>", "for one player, or for a party").choices(["mystery", "table"]).default("mystery"),
  )
  .option("--language <tag>", "the language to write in, as in ja", languageTag, "en")
  .action(async (folder, options) => (await import("./new.ts")).newCase(folder, options));

program
  .command("language")
  .description("write the game's own sentences to be translated, or add the new ones")
  .argument("<tag>", "the language, as in de or pt-BR", languageTag)
  .option("--out <dir>", "a case, or a folder of them, in which to write languages/TAG", ".")
  .action(async (tag, options) => (await import("./language.ts")).language(tag, options));

program
  .command("translate")
  .description("write a case's lines to be translated, or add the new ones")
  .argument("<folder>", "a case")
  .argument("<tag>", "the language, as in ja", languageTag)
  .action(async (folder, tag) => (await import("./translate.ts")).translate(folder, tag));

program
  .command("rehearse")
  .description("try a table case alone, with every phone on one page, on this machine only")
  .argument("<folder>", "a table case")
  .option("--port <port>", "the port, on loopback (default: any that is free)", wholeNumber(0, 65535), 0)
  .action(async (folder, options) => (await import("./rehearse.ts")).rehearse(folder, options));

program
  .command("check")
  .description("prove a case fair and lint it for the ear; exits 1 on an error")
  .argument("[folder]", "a case, or a folder of them (default: the built-in cases)")
  .option("--json", "print the results as JSON")
  .action(async (folder, options) => (await import("./check.ts")).check(folder, options));

program
  .command("script")
  .description("write a case as one HTML page for proofreading; it holds every spoiler")
  .argument("<folder>", "a case")
  .option("-o, --out <file>", "where to write it, or - for standard output (default: script.html in the folder)")
  .action(async (folder, options) => (await import("./script/command.ts")).script(folder, options));

program
  .command("schema")
  .description("print the JSON Schema of a case file, for editors")
  .action(async () => void process.stdout.write((await import("./new.ts")).schemaText()));

program
  .command("deploy")
  .description("deploy to Cloudflare; settings in the environment go with it, and existing secrets are never replaced")
  .option("--guests", "let anyone with the URL play")
  .option("--no-guests", "require every player to sign in")
  .option("--redirect-uris <list>", "redirect URIs to add for the operator's client, separated by commas")
  .option("--replace-redirect-uris", "drop the redirect URIs that the Worker has now")
  .option("--name <name>", "the Worker's name, in place of wrangler.toml's")
  .option("--dry-run", "build and check, offline, and upload nothing")
  .action(async (options) => (await import("./deploy.ts")).deploy(options));

program
  .command("codes")
  .description("make unlock codes for a title, or revoke one; ADMIN_TOKEN comes from the environment")
  .argument("[case]", "the case's id")
  .requiredOption("--url <url>", "the server's URL")
  .option("-n, --count <n>", "how many codes", wholeNumber(1, MOST_CODES_AT_ONCE), 1)
  .option("--uses <n>", "how many players' shelves each code opens", wholeNumber(1, MOST_USES), USUAL_USES)
  .option("--cards <dir>", "also write a one-page buyer's card for each code, to print or to send")
  .option("--json", "print JSON in place of CSV")
  .option("--revoke <code>", "stop this code from opening anything, and make none")
  .action(async (wanted, options) => (await import("./codes/command.ts")).codes(wanted, options));

program
  .command("addon")
  .description("write the Alexa+ manifest for a deployed server, given the same cases and settings as the deploy")
  .requiredOption("--url <url>", "the server's https URL")
  .option("--out <dir>", "where to write addon.json", "addon-package")
  .option(...CASES)
  .action(async (options) => (await import("./addon.ts")).addon(options));

program
  .command("doctor")
  .description("do to a running server what Alexa+, Claude and ChatGPT are documented to do; exits 1 if a check fails")
  .argument("<url>", "the server's URL")
  .addOption(new Option("--client-id <id>", "the OAuth client's id").env("OAUTH_CLIENT_ID"))
  .addOption(new Option("--client-secret <secret>", "its secret").env("OAUTH_CLIENT_SECRET"))
  .addOption(new Option("--only <hosts>", "check for these hosts alone").choices(["alexa", "chats"]))
  .option("--manifest <file>", "an addon.json to check, in place of the one that addon would write")
  .action(async (url, options) => (await import("./doctor/command.ts")).doctor(url, options));

await runCommand(() => program.parseAsync());
