import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { baseOf, ENGLISH } from "../case/format/language-tags.ts";
import type { Catalogue } from "../case/format/types.ts";
import type { ToolResult } from "../worker/base/tool-result.ts";
import { Conversation } from "../worker/language/conversation.ts";
import type { Router } from "../worker/language/language.ts";
import { languagesFrom } from "../worker/language/languages.ts";
import { catalogueFor } from "./cases/catalogues.ts";
import { checkCase } from "./cases/check-folder.ts";
import { caseFilesIn } from "./cases/read-files.ts";
import { connect, mcpUrl } from "./connect.ts";
import { Failure } from "./failure.ts";
import { LIBRARY } from "./folders.ts";
import { codesIn, DEFAULT_STATE } from "./state.ts";

export interface PlayOptions {
  url?: string;
  game?: string;
  state?: string;
  cases?: string;
  language?: string;
}

function wrap(text: string, indent = ""): string {
  const clean = text.replace(/\p{Cc}/gu, " ");
  if (!process.stdout.isTTY) return indent + clean;
  const width = Math.max(20, Math.min(process.stdout.columns, 100) - indent.length - 1);
  return (clean.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)|\\S+`, "g")) ?? []).map((line) => indent + line).join("\n");
}

function show(heard: ToolResult): void {
  console.log(wrap(heard.narration ?? heard.speech));
  if (heard.choices)
    console.log(wrap(heard.choices.map((choice, index) => `${index + 1}. ${choice}`).join("   "), "  "));
  console.log();
}

/** The game is on the server, so one failed call is no reason to stop. */
function reportFailure(error: unknown): void {
  if (!(error instanceof Failure)) throw error;
  console.error(`${error.message}\nYour game is safe. Say that again, or quit.\n`);
  process.exitCode = process.stdin.isTTY ? 0 : 1;
}

/** CASE may be a case's folder, so that an author can play what they are writing. */
function caseIn(wanted: string | undefined, { url, cases }: PlayOptions): { name?: string; cases?: string } {
  if (!wanted || caseFilesIn(wanted).length === 0) return { name: wanted, cases };
  if (url) throw new Failure("A folder can be played only on a server of its own. Leave out --url.");
  const isBuiltIn = resolve(wanted) === join(LIBRARY, basename(wanted));
  return { name: checkCase(wanted).story?.frame.id, cases: isBuiltIn ? cases : wanted };
}

/** A catalogue is looked for in the folder of cases, or else where the command was run. */
function routersIn(folder: string): (tag?: string) => Router {
  const routers = new Map<string, Router>();
  return (tag = ENGLISH) => {
    const read = (): Catalogue => catalogueFor(folder, tag) ?? { game: {}, page: {}, party: {} };
    const router = routers.get(tag) ?? languagesFrom([tag], read).get(tag).router;
    routers.set(tag, router);
    return router;
  };
}

export async function play(wanted: string | undefined, options: PlayOptions): Promise<void> {
  const { url, language, state = DEFAULT_STATE } = options;
  const { name, cases } = caseIn(wanted, options);
  const server = url ? mcpUrl(url).href : "local";
  const codes = codesIn(state);
  const connection = await connect({ url, state, cases });
  try {
    const conversation = new Conversation(routersIn(cases ?? "."), connection.call, options.game ?? codes.read(server));
    const start = { tool: "start_case", arguments: { ...(name && { case: name }), ...(language && { language }) } };
    let heard = await conversation.call(start);
    if (heard.refusal === "no_game" && !options.game) {
      console.log("Your last game has expired or moved, so here is a new one.\n");
      heard = await conversation.call(start);
    }
    const isLocked = heard.choice_calls?.some(({ tool }) => tool === "unlock_case");
    if (!heard.ok && !isLocked) throw new Failure(heard.speech);
    let saved: string | undefined;
    const tell = (reply: ToolResult): void => {
      if (reply.game && reply.game !== saved) codes.write(server, reply.game);
      saved = reply.game ?? saved;
      show(reply);
    };
    const isEnglish = (): boolean => baseOf(conversation.language ?? ENGLISH) === ENGLISH;
    if (!name && heard.ok && !heard.resumed && isEnglish())
      console.log(wrap(`${heard.title}. Talk as you like, or ask what other cases there are.\n`));
    tell(heard);

    const { isTTY } = process.stdin;
    const lines = createInterface({ input: process.stdin, output: isTTY ? process.stdout : undefined, prompt: "> " });
    lines.on("SIGINT", () => lines.close());
    lines.prompt();
    for await (const line of lines) {
      if (/^\s*(?:quit|exit|bye|goodbye|終了|さようなら)\s*$/i.test(line)) break;
      if (line.trim()) {
        console.log(isTTY ? "" : `> ${line}`);
        await conversation.say(line).then(tell, reportFailure);
      }
      if (isTTY && !process.stdin.readableEnded) lines.prompt();
    }
    lines.close();
    if (conversation.game && !isEnglish())
      console.log(wrap((await conversation.call({ tool: "get_help", arguments: { about: "code" } })).speech));
    else if (conversation.game)
      console.log(`Your game is saved. Run this again to carry on; its code is ${conversation.game}.`);
  } finally {
    await connection.close();
  }
}
