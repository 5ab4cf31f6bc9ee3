import { html } from "hono/html";
import type { Settings } from "../../base/settings.ts";
import { takesGuests, takesPublicClients } from "../../base/settings.ts";
import { CHAT_PATH, MCP_PATH } from "../endpoints.ts";
import { sheet } from "./layout.ts";

function signingIn(settings: Settings): string {
  if (!takesPublicClients(settings))
    return takesGuests(settings)
      ? "No sign-in is needed. Ask for your game code to carry on in another chat."
      : "This server is private. Ask whoever runs it for a token.";
  const how = "It takes no name or password, only six words to write down. Leave any client id and secret empty.";
  return takesGuests(settings)
    ? `You can play as a guest. To have your games remembered, or to find them on a new device, tell your assistant “sign in”. Those games are then played through an assistant: this site keeps its own. ${how}`
    : `You will be asked to sign in. ${how}`;
}

/** What a person sees who opens the MCP address in a browser. */
export function connectPage(settings: Settings, origin: string): Promise<Response> {
  return sheet(
    settings,
    "Play with your assistant",
    html`<p>You can play the cases of ${settings.SHOP_NAME} through your assistant. Give it the address below, which is the one made for chats, then say “start a case”.</p>
<p class="address">${origin}${CHAT_PATH}</p>
<p>${signingIn(settings)}</p>
<h2>Claude</h2><p>Open Connectors in the settings, choose “Add custom connector”, and paste the address.</p>
<h2>ChatGPT</h2><p>Turn on developer mode in the settings, create an app, and paste the address. It asks before each kind of move, and some plans allow no moves at all.</p>
<h2>Another client</h2><p>Add the address as a remote MCP server, over Streamable HTTP. ${origin}${MCP_PATH} is for Alexa+: it plays the same game, but may not offer you sign-in.</p>
<p><a class="button primary" href="/">Or play here, in the browser</a></p>`,
  );
}
