/** `sealed-case codes`: asks a server for unlock codes, or has it revoke one. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { isLoopback } from "../../worker/base/loopback.ts";
import type { MadeCodes } from "../../worker/base/unlock-codes.ts";
import { mcpUrl } from "../connect.ts";
import { Failure } from "../failure.ts";
import { buyersCard } from "./card.ts";

interface CodesOptions {
  url: string;
  count: number;
  uses: number;
  cards?: string;
  json?: boolean;
  revoke?: string;
}

async function askServer<T>(origin: string, path: string, body: object): Promise<T> {
  const { ADMIN_TOKEN } = process.env;
  if (!ADMIN_TOKEN) throw new Failure("Put the server's ADMIN_TOKEN in the environment. The deploy printed it.");
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${ADMIN_TOKEN.trim()}` };
  const sent = { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(30_000) };
  const response = await fetch(origin + path, { ...sent, redirect: "error" }).catch(({ cause, message }) => {
    throw new Failure(`Could not reach ${origin}: ${cause?.code ?? message}`);
  });
  const answer = (await response.json().catch(() => undefined)) as (T & { error?: { message: string } }) | undefined;
  if (!response.ok || !answer) throw new Failure(answer?.error?.message ?? `${origin} is not a Sealed Case server.`);
  return answer;
}

export async function codes(wanted: string | undefined, options: CodesOptions): Promise<void> {
  const { count, uses, cards, json, revoke } = options;
  const { origin, hostname } = mcpUrl(options.url);
  if (revoke) {
    const revoked = await askServer<{ case: string }>(origin, "/admin/codes/revoke", { code: revoke });
    return console.log(
      json ? JSON.stringify(revoked) : `That code no longer opens ${revoked.case}. A night in progress goes on.`,
    );
  }
  if (!wanted) throw new Failure("Name the case by its id, or a code with --revoke.");
  // A code can be shown only once, so a folder that cannot be made must fail before any is.
  if (cards) mkdirSync(cards, { recursive: true });
  const made = await askServer<MadeCodes>(origin, "/admin/codes", { case: wanted, count, uses });
  const { digits } = made;
  const rows = made.codes.map((code, at) => [code, digits?.[at] ?? []].flat());
  // A shop's key list takes one code to a line, and would sell a heading as one.
  process.stdout.write(json ? `${JSON.stringify(made, null, 2)}\n` : stringify(rows));
  if (isLoopback(hostname))
    console.error(`These codes work only on the server at ${origin}. Make the ones that you sell after you deploy.`);
  if (!cards) return;
  for (const code of made.codes)
    writeFileSync(join(cards, `${made.case}-${code}.html`), buyersCard(made, code, origin, !!digits));
  console.error(`Wrote a buyer's card for each code to ${cards}.`);
}
