/** The page's requests. */
import type { LiveFrame, PageAnswer, PageRequest, Shelf } from "../../session/page-contract.ts";
import { keep, kept, tokenHeader } from "../shared/kept.ts";
import { patiently, Refused } from "../shared/patience.ts";

const TIMEOUT_MS = 10_000;

/** Made once in each browser. It is sent only to this server, and no result ever contains it. */
function browserKey(): string {
  const key = kept("key") ?? [...crypto.getRandomValues(new Uint32Array(8))].map((word) => word.toString(16)).join("");
  keep("key", key);
  return key;
}

async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
  const response = await fetch(path, {
    ...init,
    headers: { ...tokenHeader(), ...init.headers },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const body = await response.json();
  if (response.ok && body.result?.refusal !== "try_again") return body;
  const isPassing = response.ok || response.status > 500;
  throw isPassing
    ? new Error("The server is busy.")
    : new Refused(response.status, body.error?.message ?? "The server refused.");
}

export const fetchShelf = (): Promise<Shelf> => patiently(() => request("/api/shelf"));

export function send(asked: PageRequest, withKey: boolean, onRetry: () => void): Promise<PageAnswer> {
  const headers = { "Content-Type": "application/json", ...(withKey ? { "Sealed-Case-Key": browserKey() } : {}) };
  return patiently(() => request("/api/play", { method: "POST", headers, body: JSON.stringify(asked) }), onRetry);
}

export function listen(ticket: string, onFrame: (frame: LiveFrame) => void, onClose: () => void): WebSocket {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/live`, ["sealed-case", ticket]);
  // A move may have been made while the socket was opening.
  socket.onopen = () => onFrame("changed");
  socket.onmessage = ({ data }) => onFrame(data);
  socket.onclose = onClose;
  return socket;
}
