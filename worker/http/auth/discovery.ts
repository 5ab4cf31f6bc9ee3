import { PLAYER_SCOPES, SERVICE_SCOPE } from "../../base/scopes.ts";
import type { Settings } from "../../base/settings.ts";
import { takesPublicClients } from "../../base/settings.ts";
import { ENDPOINTS, MCP_PATH } from "../endpoints.ts";
/** Every token is for this one, whichever of the server's addresses it was asked for and is sent to. */
export const resourceAt = (origin: string): string => origin + MCP_PATH;

export const isOwnResource = (origin: string, resource: string): boolean =>
  resource === origin || Object.keys(ENDPOINTS).some((path) => resource === origin + path);

const scopesAt = (settings: Settings, path: string): string[] =>
  settings.OAUTH_CLIENT_ID && path === MCP_PATH ? [SERVICE_SCOPE, ...PLAYER_SCOPES] : PLAYER_SCOPES;

export function protectedResource(settings: Settings, origin: string, path: string): object {
  return {
    resource: origin + path,
    resource_name: "Sealed Case",
    authorization_servers: [origin],
    scopes_supported: scopesAt(settings, path),
    bearer_methods_supported: ["header"],
  };
}

export function authorizationServer(settings: Settings, origin: string): object {
  const [hasOwn, takesPublic] = [settings.OAUTH_CLIENT_ID !== undefined, takesPublicClients(settings)];
  return {
    issuer: origin,
    authorization_endpoint: `${origin}/oauth/authorize`,
    token_endpoint: `${origin}/oauth/token`,
    grant_types_supported: [...(hasOwn ? ["client_credentials"] : []), "authorization_code", "refresh_token"],
    response_types_supported: ["code"],
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: [
      ...(hasOwn ? ["client_secret_basic", "client_secret_post"] : []),
      ...(takesPublic ? ["none"] : []),
    ],
    scopes_supported: scopesAt(settings, MCP_PATH),
    ...(takesPublic && {
      registration_endpoint: `${origin}/oauth/register`,
      client_id_metadata_document_supported: true,
      authorization_response_iss_parameter_supported: true,
    }),
  };
}
