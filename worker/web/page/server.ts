/** The page's requests. */

import type { PageAnswer, PageRequest, Shelf } from "../../game/page-contract.ts";
import { keptKey, randomId } from "../shared/kept.ts";
import { request } from "../shared/requests.ts";
import { withRetries } from "../shared/retry.ts";

export const fetchShelf = (): Promise<Shelf> => withRetries(() => request("/api/shelf"));

export function send(asked: PageRequest, withKey: boolean, onRetry: () => void): Promise<PageAnswer> {
  const headers = { "Content-Type": "application/json", ...(withKey ? { "Sealed-Case-Key": keptKey("key") } : {}) };
  const body = JSON.stringify({ ...asked, request_id: asked.tool && randomId(8) });
  return withRetries(() => request("/api/play", { method: "POST", headers, body }), onRetry);
}
