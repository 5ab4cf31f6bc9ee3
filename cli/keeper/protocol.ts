/**
 * Two runtimes on one state folder would each believe their own copy of a game. So one background process, the keeper,
 * runs the only runtime for a folder, and every command that uses the folder is its client. It ends with its last client.
 */
import { join } from "node:path";

/** The file that says where the keeper listens. */
export const addressFile = (state: string): string => join(state, "keeper.address");

/** The one line that a client sends. It stays a client for as long as it keeps the connection. */
export interface Hello {
  /** The absolute path of its private cases. */
  cases?: string;
  /** Only `serve` brings settings, and only it is sent the Worker's logs. */ settings?: Record<string, string>;
  /** Only `serve` asks for unlock codes, as a deployed server would. */
  keepsLocks?: boolean;
  /** As BUILT_IN_CASES and SHOP_MARK. */
  builtIn?: string;
  mark?: string;
}

export interface Running {
  origin: string;
  /** What this machine's own commands send, if the settings ask for a token. */
  token?: string;
}

export type Notice = { running: Running } | { restarting: true } | { refused: string } | { log: string };
