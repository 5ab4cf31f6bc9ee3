import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";

/** What the browser remembers. Where storage is blocked, it lasts until the page closes. */
const inMemory = new Map<string, string>();

export function kept(name: string): string | undefined {
  try {
    return localStorage.getItem(`sealed-case:${name}`) ?? undefined;
  } catch {
    return inMemory.get(name);
  }
}

export function keep(name: string, value: string): void {
  inMemory.set(name, value);
  try {
    localStorage.setItem(`sealed-case:${name}`, value);
  } catch {
    // The copy in memory serves.
  }
}

/** For a server that lets no guests in. */
export function tokenHeader(): Record<string, string> {
  const token = kept("token");
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Browsers withhold `crypto.randomUUID` from a page that is served over plain HTTP. */
export function randomId(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}

/** A random key, made once in each browser. It is sent only to this server, and no result ever contains it. */
export function keptKey(name: string): string {
  const key = kept(name) ?? randomId(32);
  keep(name, key);
  return key;
}

export function keptJson<T>(name: string): T | undefined {
  const text = kept(name);
  return text ? JSON.parse(text) : undefined;
}

export function forgetAll(prefix: string): void {
  for (const name of inMemory.keys()) if (name.startsWith(prefix)) inMemory.delete(name);
  try {
    for (const name of Object.keys(localStorage))
      if (name.startsWith(`sealed-case:${prefix}`)) localStorage.removeItem(name);
  } catch {
    // Storage is blocked, so nothing was put there.
  }
}

/** A switch that this browser remembers. */
export function keptSwitch(name: string, atFirst = false): Signal<boolean> {
  const isOn = signal((kept(name) ?? `${atFirst}`) === "true");
  isOn.subscribe((value) => keep(name, `${value}`));
  return isOn;
}
