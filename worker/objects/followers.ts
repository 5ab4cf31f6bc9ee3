/** Pages and phones that follow a game. The sockets hibernate, so following costs nothing between moves. */
import type { LiveFrame } from "../game/page-contract.ts";

export const LIVE_PROTOCOL = "sealed-case";

const PAGES = "pages";
const MOST_PAGES = 12;
const MOST_TO_A_SEAT = 2;

/** A browser's socket can send no header, so its pass comes as a second protocol. Undefined for any other request. */
export function offeredWith({ headers }: Request): string | undefined {
  const [protocol, pass = ""] = (headers.get("sec-websocket-protocol") ?? "").split(/, */);
  return headers.get("upgrade")?.toLowerCase() === "websocket" && protocol === LIVE_PROTOCOL ? pass : undefined;
}

/** Each seat is counted apart, so that no page, watcher or other phone can crowd a player out. */
export function acceptFollower(state: DurableObjectState, seat?: number | "watcher"): Response {
  const tag = seat === undefined ? PAGES : `seat ${seat}`;
  const most = typeof seat === "number" ? MOST_TO_A_SEAT : MOST_PAGES;
  const arrival = (socket: WebSocket): number => socket.deserializeAttachment() ?? 0;
  const newestFirst = state
    .getWebSockets(tag)
    .filter(({ readyState }) => readyState === WebSocket.OPEN)
    .sort((a, b) => arrival(b) - arrival(a));
  for (const oldest of newestFirst.slice(most - 1)) oldest.close(1013, "Too many pages follow this game.");
  const { 0: theirs, 1: ours } = new WebSocketPair();
  state.acceptWebSocket(ours, [tag]);
  ours.serializeAttachment((newestFirst[0] ? arrival(newestFirst[0]) : 0) + 1);
  state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  return new Response(null, { status: 101, webSocket: theirs, headers: { "Sec-WebSocket-Protocol": LIVE_PROTOCOL } });
}

export function tellFollowers(state: DurableObjectState, frame: LiveFrame): void {
  for (const socket of state.getWebSockets(frame === "wants-to-save" ? PAGES : undefined)) {
    if (socket.readyState === WebSocket.OPEN) socket.send(frame);
  }
}
