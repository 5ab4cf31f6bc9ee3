/** The socket on which a page or a phone hears that its game has changed. */

import ReconnectingWebSocket from "partysocket/ws";
import type { LiveFrame } from "../../game/page-contract.ts";

export const RECONNECT_MS = 3000;

const CROWDED_OUT = 1013;
const HEARTBEAT_MS = 15_000;

/** A connection can die with no word to either end. Returns what to call whenever the server is heard from. */
function watchHeartbeat(socket: ReconnectingWebSocket, isWanted: () => boolean): () => void {
  let isAnswered = true;
  const timer = setInterval(() => {
    if (!isWanted()) return clearInterval(timer);
    if (socket.readyState !== socket.OPEN) return;
    if (isAnswered) socket.send("ping");
    else socket.reconnect();
    isAnswered = false;
  }, HEARTBEAT_MS);
  return () => {
    isAnswered = true;
  };
}

interface Following {
  /** What the server asks for before it opens the socket. */
  pass(): string;
  /** Reads the game again, which also renews the pass. */
  refresh(): Promise<void>;
  onFrame?(frame: LiveFrame): void;
}

/** Returns a function that says what to follow: a game, another in its place, or nothing. */
export function follower(path: string, { pass, refresh, onFrame }: Following): (game: string | undefined) => void {
  let followed: string | undefined;
  let socket: ReconnectingWebSocket | undefined;
  return (game) => {
    if (game === followed) return;
    followed = game;
    socket?.close();
    if (!game) return;
    let attempts = 0;
    const protocols = async (): Promise<string[]> => {
      if (attempts++ > 0) await refresh();
      return ["sealed-case", pass()];
    };
    const own = new ReconnectingWebSocket(location.origin.replace(/^http/, "ws") + path, protocols, {
      minReconnectionDelay: RECONNECT_MS,
      shouldReconnectOnClose: ({ code }) => code !== CROWDED_OUT,
    });
    const heard = watchHeartbeat(own, () => socket === own && followed !== undefined);
    // Coming straight back would crowd out another, for ever. It follows again when its user next does something.
    own.onclose = ({ code }) => {
      if (code === CROWDED_OUT && socket === own) followed = undefined;
    };
    own.onopen = () => {
      heard();
      // A move may have been made while the socket was opening.
      void refresh();
    };
    own.onmessage = ({ data }) => {
      heard();
      if (data === "pong") return;
      onFrame?.(data);
      // The night has gone to a linked account's session, where only a new socket will find it.
      if (data === "moved") own.reconnect();
      else void refresh();
    };
    socket = own;
  };
}
