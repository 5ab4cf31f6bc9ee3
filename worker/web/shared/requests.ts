import { tokenHeader } from "./kept.ts";
import { Refused } from "./retry.ts";
import { pageWords } from "./words.ts";

const TIMEOUT_MS = 10_000;

export async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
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
    : new Refused(response.status, body.error?.message ?? pageWords("notice.refused"));
}

/** A sleeping phone loses its socket without being told. */
export function onWaking(refresh: () => void): void {
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
