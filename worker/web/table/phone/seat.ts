/** What the phone knows, and how it keeps up with its table. */

import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { SeatAnswer } from "../../../game/page-contract.ts";
import type { PhoneMove } from "../../../game/table/phones.ts";
import type { SeatView } from "../../../game/table/view.ts";
import { keep, kept, keptKey } from "../../shared/kept.ts";
import { follower, RECONNECT_MS } from "../../shared/live.ts";
import { request } from "../../shared/requests.ts";
import { Refused, withRetries } from "../../shared/retry.ts";

interface Phone {
  /** The join code's letters. */
  join?: string;
  answer?: SeatAnswer<SeatView>;
  notice?: string;
}

/** Undefined until the phone has looked for its last table. */
export const phone = signal<Phone>();

const keyFor = (join: string): string => keptKey(`seat:${join}`);
/** Requests go one at a time, so that an old answer never lands on top of a new one. */
const inTurn = pLimit(1);

export const refresh = (): Promise<void> => play();

const follow = follower("/api/seat/live", {
  pass() {
    const join = phone.value?.join ?? "";
    return `${join}.${keyFor(join)}`;
  },
  refresh,
});

async function ask(join: string, move?: PhoneMove): Promise<void> {
  const headers = { "Content-Type": "application/json", "Sealed-Case-Key": keyFor(join) };
  const send = (): Promise<SeatAnswer<SeatView>> =>
    request("/api/seat", { method: "POST", headers, body: JSON.stringify({ join, move }) });
  const sayRetrying = (): void => {
    phone.value = { ...phone.value, notice: "The connection dropped. Trying again…" };
  };
  try {
    const answer = await withRetries(send, sayRetrying);
    if (answer.view) keep("table", join);
    history.replaceState(null, "", `#${join}`);
    phone.value = { join, answer, notice: answer.message };
  } catch (error) {
    if (error instanceof Refused) phone.value = { notice: error.message };
    else {
      phone.value = { ...phone.value, join, notice: "The server cannot be reached. Your seat is safe." };
      setTimeout(refresh, RECONNECT_MS);
    }
  }
  follow(phone.value.answer?.view && phone.value.join);
}

export function play(move?: PhoneMove): Promise<void> {
  return inTurn(async () => {
    if (phone.value?.join) await ask(phone.value.join, move);
  });
}

export function openTable(code: string): Promise<void> {
  const letters = code.toLowerCase().replace(/%20|[^a-z]/g, "");
  return inTurn(() => ask(letters.slice(0, 200)));
}

export function forgetTable(): void {
  history.replaceState(null, "", location.pathname);
  follow(undefined);
  phone.value = {};
}

export async function begin(): Promise<void> {
  const code = location.hash.slice(1) || kept("table");
  if (code) await openTable(code);
  // A table from another evening is no news.
  if (!phone.value?.join && !location.hash) phone.value = {};
}
