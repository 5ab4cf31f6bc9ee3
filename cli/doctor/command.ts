import { mcpUrl } from "../connect.ts";
import { chatGptPath, claudePath, publicSignIn } from "./chat-checks.ts";
import { handshake, manifestLinks, moves, speed, tools } from "./play-checks.ts";
import { bareRefusal, reachable, resourceDocument, serverDocument, serviceToken } from "./sign-in-checks.ts";
import { CheckFailure, type Target } from "./target.ts";

type Checks = Record<string, (target: Target) => Promise<string>>;

const FOR_ALEXA: Checks = {
  "resource metadata": resourceDocument,
  "server metadata": serverDocument,
  "service token": serviceToken,
  "bad token": bareRefusal,
  handshake,
  tools,
  moves,
  "500 ms limit": speed,
  "manifest links": manifestLinks,
};

const FOR_CHATS: Checks = { "public sign-in": publicSignIn, Claude: claudePath, ChatGPT: chatGptPath };

export interface DoctorOptions {
  only?: "alexa" | "chats";
  clientId?: string;
  clientSecret?: string;
  manifest?: string;
}

export async function doctor(url: string, { clientId, clientSecret, manifest, only }: DoctorOptions): Promise<void> {
  const target: Target = { mcp: mcpUrl(url), clientId, clientSecret, manifestFile: manifest, timings: [] };
  const print = (line: string): void => console.log(line.replace(/\p{Cc}/gu, " "));
  for (const [name, check] of Object.entries({
    reachable,
    ...(only !== "chats" && FOR_ALEXA),
    ...(only !== "alexa" && FOR_CHATS),
  })) {
    try {
      print(`pass  ${name}: ${await check(target)}`);
    } catch (error) {
      print(`FAIL  ${name}: ${(error as Error).message}`);
      print(
        `      fix: ${error instanceof CheckFailure ? error.fix : "Check that this is a Sealed Case server, and any file you named."}`,
      );
      process.exitCode = 1;
      if (check === reachable) return;
    }
  }
}
