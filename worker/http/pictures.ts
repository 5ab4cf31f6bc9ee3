/** Serves the cases' pictures, which are static files that only the Worker can reach. */

import { oncePer } from "../../case/format/once.ts";
import { rpcError, toResponse } from "../base/rpc.ts";
import type { Dependencies } from "../game/dependencies.ts";
import type { Env } from "../objects/env.ts";

/** An author's SVG may be opened by itself, and must run nothing there either. */
const HARMLESS = {
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
  "X-Content-Type-Options": "nosniff",
};

export const noPicture = (): Response => toResponse(rpcError(404, "There is no such picture."));

export async function readPicture(env: Env, name: string, caching: string): Promise<Response> {
  const { ok, body, headers } = await env.ASSETS.fetch(`https://assets/art/${name}`);
  if (!ok) return noPicture();
  const type = headers.get("content-type") ?? "";
  return new Response(body, { headers: { "Content-Type": type, "Cache-Control": caching, ...HARMLESS } });
}

/** All but the clues' pictures. A name is given out only once the player knows of what it shows. */
const openNames = oncePer(
  (library: Dependencies["library"]) =>
    new Set(library.flatMap(({ art }) => (art ? [art.cover, art.scene, ...Object.values(art.pictures)] : []))),
);

export async function openPicture(env: Env, { library }: Dependencies, name: string): Promise<Response> {
  return openNames(library).has(name) ? readPicture(env, name, "public, max-age=31536000, immutable") : noPicture();
}
