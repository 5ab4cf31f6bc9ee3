import { PLAYER_SCOPES, SERVICE_SCOPE } from "./tokens.ts";

const SCOPES = [SERVICE_SCOPE, ...PLAYER_SCOPES];

export const resourceAt = (origin: string): string => `${origin}/mcp`;

export function protectedResource(origin: string): object {
  return {
    resource: resourceAt(origin),
    resource_name: "Sealed Case",
    authorization_servers: [origin],
    scopes_supported: SCOPES,
    bearer_methods_supported: ["header"],
  };
}

export function authorizationServer(origin: string): object {
  return {
    issuer: origin,
    authorization_endpoint: `${origin}/oauth/authorize`,
    token_endpoint: `${origin}/oauth/token`,
    grant_types_supported: ["client_credentials", "authorization_code", "refresh_token"],
    response_types_supported: ["code"],
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: ["client_secret_basic", "client_secret_post"],
    scopes_supported: SCOPES,
  };
}
