/** The page's requests. */
import type { PageAnswer, PageRequest, Shelf } from "../../session/page-contract.ts";
import { keptKey } from "../shared/kept.ts";
import { patiently } from "../shared/patience.ts";
import { request } from "../shared/requests.ts";

export const fetchShelf = (): Promise<Shelf> => patiently(() => request("/api/shelf"));

export function send(asked: PageRequest, withKey: boolean, onRetry: () => void): Promise<PageAnswer> {
  const headers = { "Content-Type": "application/json", ...(withKey ? { "Sealed-Case-Key": keptKey("key") } : {}) };
  return patiently(() => request("/api/play", { method: "POST", headers, body: JSON.stringify(asked) }), onRetry);
}
