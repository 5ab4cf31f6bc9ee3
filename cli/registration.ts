/** What to do with a deployed server's URL. */
export function registrationSteps(origin: string, guests: boolean): string {
  const mcp = `${origin}/mcp`;
  const signIn = (callback: string): string =>
    guests
      ? "No sign-in is needed."
      : `Choose OAuth, give the client id and secret, and deploy again with ${callback} in --redirect-uris.`;
  return `
MCP URL: ${mcp}
Guests: ${guests ? "anyone with the URL may play" : "off, so every caller needs a token"}

Check it:
  OAUTH_CLIENT_ID=... OAUTH_CLIENT_SECRET=... npx --no-install sealed-case doctor ${mcp}

Alexa+ (the alexa-ai command comes from Amazon's partner registry; never install the public npm package of that name):
  1. alexa-ai configure
  2. alexa-ai new mcp --name "Sealed Case" --locale en-US --mcp-server-url ${mcp}
  3. npx --no-install sealed-case addon --url ${mcp} --out THAT-PROJECT/addon-package
  4. alexa-ai configure-account-linking
       authorization URL ${origin}/oauth/authorize
       token URL ${origin}/oauth/token
       the client id and secret; scopes mcp:tools and mcp:resources
  5. npm run deploy -- --${guests ? "" : "no-"}guests --redirect-uris AMAZON-URIS-SEPARATED-BY-COMMAS
  6. alexa-ai deploy

Claude: Settings, Connectors, Add custom connector, and paste the MCP URL.
  ${signIn("https://claude.ai/api/mcp/auth_callback")}

ChatGPT: turn on developer mode in Settings, create a connector, and paste the MCP URL.
  ${signIn("the callback URL that ChatGPT shows")}

MCP Inspector:
  npx @modelcontextprotocol/inspector --cli ${mcp} --transport http --method tools/list${guests ? "" : ' --header "Authorization: Bearer TOKEN"'}${
    guests ? "" : `\n  Get a TOKEN with: curl -u ID:SECRET -d grant_type=client_credentials ${origin}/oauth/token`
  }`;
}
