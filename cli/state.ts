import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { writeWhole } from "./cache.ts";

export const DEFAULT_STATE = join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "sealed-case");

/** The last game code used on each server. */
export function codesIn(state: string): {
  read(server: string): string | undefined;
  write(server: string, code: string): void;
} {
  const fileOf = (server: string): string => join(state, "codes", server.replace(/\W+/g, "-"));
  return {
    read: (server) => (existsSync(fileOf(server)) ? readFileSync(fileOf(server), "utf8").trim() : undefined),
    write(server, code) {
      // Another command may be reading it.
      writeWhole(fileOf(server), code, 0o600);
    },
  };
}
