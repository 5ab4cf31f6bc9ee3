// The same game on the stock SDK, on Node, with games in memory. It is forked, and tells its parent its port.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { startInMemory } from "../support/memory.js";

const games = startInMemory();

async function play({ params: { name, arguments: values } }) {
  const result = await games.callTool(name, values);
  return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
}

const http = createServer(async (request, response) => {
  const { server } = new McpServer({ name: "in-memory", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(CallToolRequestSchema, play);
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  await transport.handleRequest(request, response, JSON.parse(await text(request)));
});
http.listen(0, "127.0.0.1", () => process.send(http.address().port));
process.on("disconnect", () => process.exit());
