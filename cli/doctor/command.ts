import { mcpUrl } from "../connect.ts";
import { handshake, manifestLinks, moves, speed, tools } from "./play-checks.ts";
import { bareRefusal, reachable, resourceDocument, serverDocument, serviceToken } from "./sign-in-checks.ts";
import { CheckFailure, type Target } from "./target.ts";

const CHECKS: Record<string, (target: Target) => Promise<string>> = {
  reachable,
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

export interface DoctorOptions {
  clientId?: string;
  clientSecret?: string;
  manifest?: string;
}

export async function doctor(url: string, { clientId, clientSecret, manifest }: DoctorOptions): Promise<void> {
  const target: Target = { mcp: mcpUrl(url), clientId, clientSecret, manifestFile: manifest, timings: [] };
  const print = (line: string): void => console.log(line.replace(/\p{Cc}/gu, " "));
  for (const [name, check] of Object.entries(CHECKS)) {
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
