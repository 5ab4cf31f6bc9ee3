/** The page's requests. */

import type { PageAnswer, PageRequest, Shelf } from "../../game/page-contract.ts";
import { randomId } from "./kept.ts";
import { request } from "./requests.ts";
import { withRetries } from "./retry.ts";
import { pageLanguage } from "./words.ts";

export const fetchShelf = (language: string): Promise<Shelf> =>
  withRetries(() => request(`/api/shelf?pictures=false&language=${language}`));

export function send(asked: PageRequest, key?: string, onRetry?: () => void): Promise<PageAnswer> {
  const headers = { "Content-Type": "application/json", ...(key && { "Sealed-Case-Key": key }) };
  const body = JSON.stringify({ language: pageLanguage(), ...asked, request_id: asked.tool && randomId(8) });
  return withRetries(() => request("/api/play", { method: "POST", headers, body }), onRetry);
}
