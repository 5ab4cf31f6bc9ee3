// A host for the screen view, built on the MCP Apps SDK. It runs in the browser.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { AppBridge, getToolUiResourceUri, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

const INFO = { name: "test-host", version: "1" };

window.startHost = async (theme) => {
  const client = new Client(INFO);
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", location.href)));
  const [tool] = (await client.listTools()).tools;
  const [view] = (await client.readResource({ uri: getToolUiResourceUri(tool) })).contents;

  const frame = Object.assign(document.createElement("iframe"), { title: "Screen view", sandbox: "allow-scripts" });
  Object.assign(frame.style, { position: "fixed", inset: 0, width: "100%", height: "100%", border: 0 });
  document.body.replaceChildren(frame);
  document.title = "Test host";
  document.documentElement.lang = "en";
  const hostContext = { theme, displayMode: "inline", availableDisplayModes: ["inline", "fullscreen"] };
  const bridge = new AppBridge(null, INFO, { serverTools: {} }, { hostContext });
  bridge.onrequestdisplaymode = async ({ mode }) => {
    bridge.setHostContext({ ...hostContext, displayMode: mode });
    return { mode };
  };
  const ready = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  window.callsByTheView = 0;
  bridge.oncalltool = (params) => {
    window.callsByTheView++;
    return client.callTool(params);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  // The policy that the standard has hosts apply, with the domains that the view declares.
  const declared = view._meta.ui.csp.resourceDomains.join(" ");
  const policy = `default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src data: ${declared}; media-src data:; connect-src 'none'`;
  frame.srcdoc = view.text.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`);
  await ready;

  window.hostCall = async (name, values) => {
    await bridge.sendToolInput({ arguments: values });
    const result = await client.callTool({ name, arguments: values });
    await bridge.sendToolResult(result);
    return result.structuredContent;
  };
  return view.mimeType;
};
