import type { BuiltCase } from "../case/format/types.ts";

/** A deploy replaces the whole shelf, so it says what is now on it. */
export function shelfSummary(origin: string, library: readonly BuiltCase[]): string {
  const titles = library.map(({ frame }) => `  ${frame.title}${frame.needsCode ? " (needs a code)" : ""}`);
  const note = library.every(({ isBuiltIn }) => isBuiltIn)
    ? "None of these is your own. To serve your own cases, set CASES_DIR at every deploy."
    : "Set CASES_DIR and BUILT_IN_CASES in the same way at every deploy, as each one replaces the shelf.";
  return `\nThe page: ${origin}/\nThe desk: ${origin}/desk\nOn the shelf:\n${titles.join("\n")}\n${note}`;
}

/** What to do with a deployed server's URL. `guests` is undefined if the deploy left that setting alone. */
export function registrationSteps(origin: string, guests: boolean | undefined, name?: string): string {
  const [mcp, chat] = [`${origin}/mcp`, `${origin}/chat`];
  const who =
    guests === undefined
      ? "as they were, and off on a new Worker. Choose with --guests or --no-guests"
      : guests
        ? "anyone with the URL may play, and may sign in to be remembered"
        : "off, so every player signs in";
  return `
MCP URL: ${mcp}
For chats: ${chat}
Guests: ${who}.
Anyone with the URL can sign in. To keep the server private, deploy with PUBLIC_SIGN_IN=false and --no-guests.

Check it:
  OAUTH_CLIENT_ID=... OAUTH_CLIENT_SECRET=... npx --no-install sealed-case doctor ${mcp}

Alexa+ (the alexa-ai command comes from Amazon's partner registry; never install the public npm package of that name):
  1. alexa-ai configure
  2. alexa-ai new mcp --name "${process.env.SHOP_NAME ?? "Sealed Case"}" --locale en-US --mcp-server-url ${mcp}
  3. npx --no-install sealed-case addon --url ${mcp} --out THAT-PROJECT/addon-package
  4. alexa-ai configure-account-linking
       authorization URL ${origin}/oauth/authorize
       token URL ${origin}/oauth/token
       the client id and secret; scopes mcp:tools and mcp:resources
  5. npx --no-install sealed-case deploy${name ? ` --name ${name}` : ""} --redirect-uris AMAZON-URIS-SEPARATED-BY-COMMAS
  6. alexa-ai deploy

Give players ${chat}. They need no client id or secret, and opening it in a browser shows these steps.
  Claude: Connectors, in the settings; Add custom connector; paste the address.
  ChatGPT: turn on developer mode in the settings; create an app; paste the address.

MCP Inspector:
  npx @modelcontextprotocol/inspector --transport http --server-url ${chat}`;
}
