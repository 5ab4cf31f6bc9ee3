/** The tool list, built once: rebuilding schemas for each request would halve throughput. */

import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import { z } from "zod";
import { oncePer } from "../../case/format/once.ts";
import { PLAYER_SCOPES } from "../base/scopes.ts";
import { toolsOf } from "../game/catalogue.ts";
import type { Kind } from "../game/kind.ts";
import { envelope } from "../game/results.ts";
import type { Tool } from "../game/tool.ts";
import type { Host } from "./host.ts";
import { showsView } from "./host.ts";
import { SCREEN_META } from "./screen.ts";

function outputSchemaOf({ output }: Tool): ListedTool["outputSchema"] {
  // The input view leaves objects open, so a client with a cached schema still accepts a field added later.
  const { $schema: _, ...schema } = z.toJSONSchema(envelope.extend(z.object(output).partial().shape), {
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER)
        Object.assign(jsonSchema, { minimum: undefined, maximum: undefined });
    },
  });
  return JSON.parse(JSON.stringify(schema));
}

function list(tool: Tool): ListedTool {
  const { name, title, description, effect, input } = tool;
  const properties = Object.fromEntries(Object.entries(input).map(([argument, { schema }]) => [argument, schema]));
  return {
    name,
    title,
    description,
    inputSchema: { type: "object", properties } as ListedTool["inputSchema"],
    outputSchema: outputSchemaOf(tool),

    annotations: {
      title,
      readOnlyHint: effect === "reads",
      destructiveHint: effect === "ends",
      // Without a game to go to, each start opens a new one.
      idempotentHint: tool.session !== "opens",
      openWorldHint: false,
    },
  };
}

export const listTools = oncePer((kinds: readonly Kind[]): ListedTool[] => [...toolsOf(kinds).values()].map(list));

/** ChatGPT reads `securitySchemes` to learn that it may offer linking. Some of its versions look in `_meta`. */
export function listToolsFor(kinds: readonly Kind[], host: Host): ListedTool[] {
  const signIn = host.signIn && {
    securitySchemes: [...(host.signIn.guests ? [{ type: "noauth" }] : []), { type: "oauth2", scopes: PLAYER_SCOPES }],
  };
  return listTools(kinds).map((tool) => ({
    ...tool,
    ...signIn,
    _meta: { ...(showsView(host, tool.name) && SCREEN_META), ...signIn },
  }));
}
