import { readJson } from "../../base/rpc.ts";
import { settingsOf } from "../../base/settings.ts";
import type { Env } from "../../objects/env.ts";
import { clientMetadata, registeredId } from "./clients.ts";
import { oauthError } from "./errors.ts";
/** /oauth/register: dynamic client registration, RFC 7591. Whatever is asked for, the client is a public one. */
export async function postRegister(request: Request, env: Env, now: number): Promise<Response> {
  const read = await readJson(request);
  const parsed = clientMetadata.safeParse("json" in read && read.json);
  if (parsed.error?.issues[0]?.path[0] === "redirect_uris")
    return oauthError(
      400,
      "invalid_redirect_uri",
      "Give one to ten redirect_uris: https, http on loopback, or an app's own scheme.",
    );
  const id = parsed.data && (await registeredId(settingsOf(env), parsed.data));
  if (!id)
    return oauthError(400, "invalid_client_metadata", "Send a small JSON object with redirect_uris and a client_name.");
  const registration = {
    redirect_uris: parsed.data.redirect_uris,
    client_name: parsed.data.client_name ?? undefined,
    client_id: id,
    client_id_issued_at: Math.floor(now / 1000),
    token_endpoint_auth_method: "none",
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
  };
  return Response.json(registration, { status: 201, headers: { "Cache-Control": "no-store" } });
}
