import { readFileSync } from "node:fs";
import { manifestFor } from "../listing.ts";
import { shopFromEnvironment } from "../shop.ts";
import { expect, type Reply, rpc, type Target, told, visit } from "./target.ts";

const LIMIT_MS = 500;
const REDEPLOY = "Deploy the current version, with nothing between Alexa+ and the Worker that changes requests.";
const adviceOn = ({ status }: Reply): string =>
  status === 401 ? "Get the service token check to pass first." : REDEPLOY;

export async function handshake(target: Target): Promise<string> {
  const sample = {
    protocolVersion: "2025-03-26",
    capabilities: { roots: { listChanged: true } },
    clientInfo: { name: "Alexa+ MCP Client", version: "1.0.0" },
  };
  const reply = await rpc(target, "initialize", sample);
  const { id, result } = reply.json;
  expect(id === "doctor-1" && result, `initialize gave no JSON result (${told(reply)}).`, adviceOn(reply));
  expect(
    result.protocolVersion === sample.protocolVersion,
    `It answered 2025-03-26 with ${result.protocolVersion}.`,
    REDEPLOY,
  );
  return `${result.serverInfo?.name} ${result.serverInfo?.version}`;
}

export async function tools(target: Target): Promise<string> {
  const reply = await rpc(target, "tools/list");
  const listed: Record<string, unknown>[] | undefined = reply.json.result?.tools;
  expect(
    Array.isArray(listed) && listed.some(({ name }) => name === "start_case"),
    `start_case is not listed (${told(reply)}).`,
    adviceOn(reply),
  );
  const bare = listed.find(
    ({ description, inputSchema, outputSchema }) => !description || !inputSchema || !outputSchema,
  );
  expect(!bare, `${bare?.name} lacks a description or a schema.`, REDEPLOY);
  return `${listed.length} tools`;
}

/** Plays a little with only the game code to hold the thread, then erases the game. */
export async function moves(target: Target): Promise<string> {
  let game: string | undefined;
  const call = async (name: string, values: object = {}): Promise<Reply["json"]> => {
    const reply = await rpc(target, "tools/call", { name, arguments: { game, ...values } });
    const result = reply.json.result?.structuredContent;
    const advice =
      result?.refusal === "no_game"
        ? "Games are not kept between calls. Check the SESSIONS binding and SESSION_TTL_MS."
        : adviceOn(reply);
    expect(
      result?.ok && result.speech,
      `${name} failed: ${result?.speech ?? told(reply)}`,
      result?.retry_after ? "Raise MAX_GAMES_PER_DAY, or wait." : advice,
    );
    game ??= result.game;
    return result;
  };
  const started = await call("start_case");
  await call("search_location", { place: started.places_to_search?.[0] });
  const { next } = await call("get_hint", { level: 3 });
  await call(next.tool, next.arguments);
  expect((await call("review_notes")).evidence?.length > 0, "The notes were empty after a search.", REDEPLOY);
  const linking = await rpc(target, "tools/call", { name: "save_progress", arguments: { game } });
  await call("erase_my_data");
  await call("erase_my_data", { confirmed: true });
  expect(
    !target.tokenEndpoint || !target.token || linking.status === 401,
    "save_progress gave no 401, so linking would never be offered.",
    REDEPLOY,
  );
  return "started, searched, took a hint and erased the game";
}

export async function speed({ timings }: Target): Promise<string> {
  const slowest = Math.round(Math.max(...timings));
  expect(
    slowest < LIMIT_MS,
    `The slowest of ${timings.length} calls took ${slowest} ms.`,
    "Run this again from a fast connection, and remove any tunnel or proxy in front of the Worker.",
  );
  return `the slowest of ${timings.length} calls took ${slowest} ms, connecting included`;
}

function linksIn(value: unknown): { url: string; size?: string }[] {
  if (typeof value !== "object" || value === null) return [];
  const { uri, size, privacyPolicyUrl, termsOfUseUrl } = value as Record<string, string | undefined>;
  const own = [size && uri, privacyPolicyUrl, termsOfUseUrl].flatMap((url) => (url ? { url, size } : []));
  return [...own, ...Object.values(value).flatMap(linksIn)];
}

export async function manifestLinks({ mcp, manifestFile }: Target): Promise<string> {
  const rewrite = `Deploy again, and write the manifest anew with: sealed-case addon --url ${mcp.href}`;
  const manifest = manifestFile
    ? JSON.parse(readFileSync(manifestFile, "utf8"))
    : manifestFor(mcp, shopFromEnvironment());
  expect(
    manifest.integrations?.some?.((each: Reply["json"]) => each?.config?.endpoints?.default?.uri === mcp.href),
    "The manifest is for another server.",
    rewrite,
  );
  const links = linksIn(manifest);
  for (const { url, size } of links) {
    const { status, bytes } = await visit(url);
    expect(status === 200, `${url} gave HTTP ${status}.`, rewrite);
    const measured =
      bytes.toString("latin1", 1, 4) === "PNG" ? `${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}` : undefined;
    expect(!size || !url.endsWith(".png") || measured === size, `${url} is not a PNG of ${size}.`, rewrite);
  }
  return `${links.length} pages and images`;
}
