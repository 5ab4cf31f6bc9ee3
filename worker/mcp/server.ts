import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type Resource,
  ResourceNotFoundError,
  Server,
} from "@modelcontextprotocol/server";
import { listingOf } from "../../case/format/packing.ts";
import type { BaseFrame, BuiltCase, Listing } from "../../case/format/types.ts";
import manifest from "../../package.json" with { type: "json" };
import type { ToolResult } from "../base/tool-result.ts";
import { toolsOf } from "../game/catalogue.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { Kind } from "../game/kind.ts";
import type { Tool } from "../game/tool.ts";
import type { Host } from "./host.ts";
import { INSTRUCTIONS, PROMPT } from "./instructions.ts";
import { listToolsFor } from "./listing.ts";
import { isScreenUri, SCREEN_TYPE, SCREEN_URI } from "./screen.ts";

const IDENTITY = { name: "sealed-case", title: "Sealed Case", version: manifest.version };
const LEGACY_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26"];
const CACHEABLE = [
  "server/discover",
  "tools/list",
  "prompts/list",
  "resources/list",
  "resources/templates/list",
  "resources/read",
];

const OPTIONS = {
  instructions: INSTRUCTIONS,
  capabilities: { tools: { listChanged: false }, resources: { listChanged: false }, prompts: { listChanged: false } },
  supportedProtocolVersions: LEGACY_VERSIONS,
  // These change only at a deploy. They are private because the tool list differs by host, and a server may need a token.
  cacheHints: Object.fromEntries(
    CACHEABLE.map((method) => [method, { ttlMs: 60 * 60 * 1000, cacheScope: "private" as const }]),
  ),
};

const PLAY = {
  name: "play_sealed_case",
  title: "Play Sealed Case",
  description: "Play a murder mystery with the assistant as a companion who does not know the answer.",
};

const briefingUri = ({ id }: Listing): string => `sealed-case://${id}/briefing`;

export function toCallResult(result: ToolResult): CallToolResult {
  const isError = result.refusal === "bad_input" || result.refusal === "try_again";
  return {
    content: [{ type: "text", text: JSON.stringify(result) }],
    structuredContent: result,
    isError,
  };
}

/** What a server has to read from. */
export interface Sources extends Pick<Dependencies, "library" | "kinds"> {
  readScreen(): Promise<string>;
  /** Where the screen view's portraits come from. */
  origin: string;
}

function serveResources(server: Server, { library, readScreen, origin }: Sources): void {
  // A resource is the same for every caller, so a paid case has none.
  const free = (): BuiltCase<BaseFrame>[] => library.filter((story) => !listingOf(story).needsCode);
  const briefings = (): Resource[] =>
    free()
      .map(listingOf)
      .map((listing) => ({
        uri: briefingUri(listing),
        name: `${listing.id}-briefing`,
        title: `${listing.title}: the briefing`,
        description: listing.blurb,
        mimeType: "text/plain",
      }));
  server.setRequestHandler("resources/list", () => ({
    resources: [...briefings(), { uri: SCREEN_URI, name: "screen", title: "The screen view", mimeType: SCREEN_TYPE }],
  }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    if (isScreenUri(uri)) {
      const _meta = { ui: { csp: { resourceDomains: [origin] } } };
      return { contents: [{ uri, mimeType: SCREEN_TYPE, text: await readScreen(), _meta }] };
    }
    const story = free().find((each) => briefingUri(listingOf(each)) === uri);
    if (!story) throw new ResourceNotFoundError(uri);
    return {
      contents: [
        {
          uri,
          mimeType: "text/plain",
          text: (story.outside ?? story.frame).briefing.map(({ say }) => say).join("\n\n"),
        },
      ],
    };
  });
}

function servePrompt(server: Server): void {
  server.setRequestHandler("prompts/list", () => ({ prompts: [PLAY] }));
  server.setRequestHandler("prompts/get", ({ params }) => {
    if (params.name !== PLAY.name)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `The only prompt is ${PLAY.name}.`);
    return {
      description: PLAY.description,
      messages: [{ role: "user", content: { type: "text", text: `${INSTRUCTIONS}\n\n${PROMPT}` } }],
    };
  });
}

/**
 * It is the SDK's low-level server, because the high-level one would validate arguments itself, and answer a
 * slip with text that cannot be spoken.
 */
const newServer = (): Server => new Server(IDENTITY, OPTIONS);

/** Answers everything but a tool call. None of it depends on a session. */
export function createListingServer(sources: Sources, host: Host): Server {
  const server = newServer();
  server.setRequestHandler("tools/list", () => ({ tools: listToolsFor(sources.kinds, host) }));
  serveResources(server, sources);
  servePrompt(server);
  return server;
}

export function createToolServer(kinds: readonly Kind[], call: (tool: Tool) => Promise<CallToolResult>): Server {
  const server = newServer();
  server.setRequestHandler("tools/call", ({ params }) => {
    const tool = toolsOf(kinds).get(params.name);
    if (!tool)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, "There is no tool by that name. See tools/list.");
    return call(tool);
  });
  return server;
}
