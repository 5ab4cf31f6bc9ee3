// Sign-in as an outside client does it, with a library that we did not write.
import * as oauth from "oauth4webapi";
import { send } from "./http.js";

export const REDIRECT = "https://assistant.example/link?region=eu";
export const OAUTH = {
  SECRET: "signing",
  OAUTH_CLIENT_ID: "assistant",
  OAUTH_CLIENT_SECRET: "s3cret +/%",
  OAUTH_REDIRECT_URIS: `https://other.example/, ${REDIRECT}`,
};

const LOOPBACK = { [oauth.allowInsecureRequests]: true };
const client = { client_id: OAUTH.OAUTH_CLIENT_ID };
export const bearer = ({ access_token }) => ({ authorization: `Bearer ${access_token}` });

export const postForm = (url, fields, headers = {}) =>
  send(url, {
    headers: { "content-type": "application/x-www-form-urlencoded", ...headers },
    body: `${new URLSearchParams(fields)}`,
  });

export async function oauthClient({ origin, url: resource }) {
  const found = await oauth.processResourceDiscoveryResponse(
    new URL(resource),
    await oauth.resourceDiscoveryRequest(new URL(resource), LOOPBACK),
  );
  const issuer = new URL(found.authorization_servers[0]);
  const server = await oauth.processDiscoveryResponse(
    issuer,
    await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...LOOPBACK }),
  );
  const basic = oauth.ClientSecretBasic(OAUTH.OAUTH_CLIENT_SECRET);

  async function authorizeUrl(changes = {}) {
    const verifier = oauth.generateRandomCodeVerifier();
    const parameters = {
      ...{
        ...client,
        redirect_uri: REDIRECT,
        response_type: "code",
        scope: "openid mcp:tools mcp:resources",
        state: "a b&c",
        resource,
      },
      ...{
        code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
        ...changes,
      },
    };
    return {
      verifier,
      url: `${server.authorization_endpoint}?${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))}`,
    };
  }

  /** Taps the button, or gives a recovery phrase. */
  async function authorize(phrase, changes) {
    const { url, verifier } = await authorizeUrl(changes);
    const { text, headers } = await postForm(url, phrase ? { phrase } : {}, { origin });
    const back = new URL(
      headers.location ?? text.match(/href="(https:\/\/assistant[^"]+)"/)[1].replaceAll("&amp;", "&"),
    );
    return {
      back,
      verifier,
      code: back.searchParams.get("code"),
      phrase: phrase ?? text.match(/id="recovery-phrase">([a-z ]+)</)[1],
    };
  }

  async function exchange({ back, verifier }) {
    const callback = oauth.validateAuthResponse(server, client, back, "a b&c");
    const options = { ...LOOPBACK, additionalParameters: { resource } };
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      oauth.ClientSecretPost(OAUTH.OAUTH_CLIENT_SECRET),
      callback,
      REDIRECT,
      verifier,
      options,
    );
    return oauth.processAuthorizationCodeResponse(server, client, response);
  }

  return {
    authorizeUrl,
    authorize,
    exchange,
    async service() {
      const response = await oauth.clientCredentialsGrantRequest(
        server,
        client,
        basic,
        { scope: "mcp:service", resource },
        LOOPBACK,
      );
      return oauth.processClientCredentialsResponse(server, client, response);
    },
    async link(phrase, changes) {
      const authorized = await authorize(phrase, changes);
      return { phrase: authorized.phrase, ...(await exchange(authorized)) };
    },
    async refresh({ refresh_token }) {
      return oauth.processRefreshTokenResponse(
        server,
        client,
        await oauth.refreshTokenGrantRequest(server, client, basic, refresh_token, LOOPBACK),
      );
    },
  };
}
