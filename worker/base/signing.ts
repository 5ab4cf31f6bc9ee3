import type { Settings } from "./settings.ts";

/** Good only on loopback: without SECRET, no other host name is served. */
const DEVELOPMENT_SECRET = "sealed-case development key";

const encoder = new TextEncoder();
const keys = new WeakMap<Settings, CryptoKey>();

/** `purpose` keeps what is signed for one use from passing for another. */
export async function sign(settings: Settings, purpose: string, text: string): Promise<Uint8Array> {
  const secret = encoder.encode(settings.SECRET ?? DEVELOPMENT_SECRET);
  const key =
    keys.get(settings) ??
    (await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]));
  keys.set(settings, key);
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, encoder.encode(`${purpose}\n${text}`)));
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function randomHex(bytes: number): string {
  return toHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

export async function sha256(text: string): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", encoder.encode(text))));
}

export function isSameSecret(a: string, b: string): boolean {
  const [left, right] = [encoder.encode(a), encoder.encode(b)];
  return left.length === right.length && crypto.subtle.timingSafeEqual(left, right);
}
