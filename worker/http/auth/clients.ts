/** The apps that may send a player here: the operator's own, and public ones, which have no secret. */

import { jwtVerify, SignJWT } from "jose";
import { z } from "zod";
import type { Settings } from "../../base/settings.ts";
import { takesPublicClients } from "../../base/settings.ts";
import { randomHex, sha256, sign } from "../../base/signing.ts";

export interface Client {
  id: string;
  isPublic: boolean;
  /** What a public client calls itself. Nothing proves it. */
  name?: string;
  /** The host that serves its metadata document, which does prove something. */
  publisher?: string;
  redirectUris: string[];
}

const REGISTERED = "registered.";
const MOST_ID_CHARACTERS = 3000;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const NOT_AN_APP = /^(?:javascript|vbscript|data|blob|file|filesystem|about|view-source|intent|ftp|wss?|mailto|tel):$/;

/** HTTPS, this device, or an app's own scheme. */
function isRedirectUri(uri: string): boolean {
  const url = URL.parse(uri);
  if (!url || uri.includes("#") || url.username || url.password || NOT_AN_APP.test(url.protocol)) return false;
  if (url.protocol === "http:") return LOOPBACK.includes(url.hostname);
  return url.protocol !== "https:" || /^[a-z0-9.-]+$/.test(url.hostname);
}

export const clientMetadata = z.object({
  redirect_uris: z.array(z.string().max(500).refine(isRedirectUri)).min(1).max(10),
  // Control and direction characters could make a name look like the page's own words.
  client_name: z
    .string()
    .transform((name) => [...name.replace(/\p{C}/gu, " ").trim()].slice(0, 60).join(""))
    .nullish(),
});
export type ClientMetadata = z.output<typeof clientMetadata>;

const keyFor = (settings: Settings): Promise<Uint8Array> => sign(settings, "client ids", "");

/** The id holds the registration, signed, so registering stores nothing. Undefined if it would be too long for a URL. */
export async function registeredId(settings: Settings, metadata: ClientMetadata): Promise<string | undefined> {
  const token = await new SignJWT(metadata)
    .setProtectedHeader({ alg: "HS256" })
    .setJti(randomHex(8))
    .sign(await keyFor(settings));
  return token.length <= MOST_ID_CHARACTERS ? REGISTERED + token : undefined;
}

export async function registeredMetadata(settings: Settings, id: string): Promise<ClientMetadata | undefined> {
  const checked = jwtVerify<ClientMetadata>(id.slice(REGISTERED.length), await keyFor(settings), {
    algorithms: ["HS256"],
  });
  return (await checked.catch(() => undefined))?.payload;
}

export const isRegisteredId = (id: string): boolean => id.startsWith(REGISTERED);

export function isPublicId(settings: Settings, id: string): boolean {
  return (
    takesPublicClients(settings) && id !== settings.OAUTH_CLIENT_ID && (isRegisteredId(id) || id.startsWith("https://"))
  );
}

/** What a grant remembers of its client. */
export const grantHolder = async (id: string, isPublic: boolean): Promise<string> =>
  isPublic ? `public:${await sha256(id)}` : id;

/** A public app on the player's own device listens on whichever port is free, so there the port is not compared. */
export function acceptsRedirect({ redirectUris, isPublic }: Client, uri: string): boolean {
  const portless = (each: string): string =>
    isPublic ? each.replace(/^(http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])):\d{1,5}(?=[/?]|$)/, "$1") : each;
  return URL.canParse(uri) && redirectUris.some((each) => portless(each) === portless(uri));
}
