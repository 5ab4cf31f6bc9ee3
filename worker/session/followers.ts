/** Pages that follow a game. The sockets hibernate, so following costs nothing between moves. */
import type { LiveFrame } from "./page-contract.ts";

const MOST_FOLLOWERS = 12;
export const LIVE_PROTOCOL = "sealed-case";

export function acceptFollower(state: DurableObjectState): Response {
  for (const oldest of state.getWebSockets().slice(MOST_FOLLOWERS - 1))
    oldest.close(1013, "Too many pages follow this game.");
  const { 0: theirs, 1: ours } = new WebSocketPair();
  state.acceptWebSocket(ours);
  return new Response(null, { status: 101, webSocket: theirs, headers: { "Sec-WebSocket-Protocol": LIVE_PROTOCOL } });
}

export function tellFollowers(state: DurableObjectState, frame: LiveFrame): void {
  for (const socket of state.getWebSockets()) {
    if (socket.readyState === WebSocket.OPEN) socket.send(frame);
  }
}
