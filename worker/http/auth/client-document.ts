/** A client whose id is the URL of a document about itself. That URL is a stranger's, so the fetch is closely bounded. */

import QuickLRU from "quick-lru";
import { isRecord } from "../../base/rpc.ts";
import type { ClientMetadata } from "./clients.ts";
import { clientMetadata } from "./clients.ts";

const MOST_BYTES = 16 * 1024;
const TIMEOUT_MS = 5000;

const documents = new QuickLRU<string, ClientMetadata>({ maxSize: 100, maxAge: 10 * 60 * 1000 });

/** A public name over HTTPS on the usual port. Never an address, or a name that means something only on a private network. */
function isFetchable(id: string): boolean {
  const url = URL.parse(id);
  if (url?.href !== id || id.length > 500 || url.port || url.username || url.password || id.includes("#")) return false;
  const isPublicName =
    /^(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+$/.test(url.hostname) &&
    !/\.(?:localhost|local|internal|lan|home|arpa)$/.test(url.hostname);
  return url.protocol === "https:" && url.pathname !== "/" && isPublicName;
}

async function fetchJson(url: string): Promise<unknown> {
  const response = await fetch(url, {
    redirect: "manual",
    headers: { Accept: "application/json" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status !== 200 || !response.body) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return JSON.parse(await new Blob(chunks).text());
}

/** `mayFetch` is asked only if the document is not already known. */
export async function documentedMetadata(
  id: string,
  mayFetch: () => Promise<boolean>,
): Promise<ClientMetadata | undefined> {
  if (documents.has(id)) return documents.get(id);
  if (!isFetchable(id) || !(await mayFetch())) return undefined;
  const json = await fetchJson(id).catch(() => undefined);
  const metadata = isRecord(json) && json.client_id === id ? clientMetadata.safeParse(json).data : undefined;
  if (metadata) documents.set(id, metadata);
  return metadata;
}
