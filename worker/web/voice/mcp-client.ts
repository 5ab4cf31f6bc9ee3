/** Naming just these lets the bundler leave the rest of the SDK out. */
export { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
