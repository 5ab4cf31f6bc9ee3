/** What the phone knows, and how it keeps up with its table. */
import type { LiveFrame, SeatAnswer, SeatRequest } from "../../session/page-contract.ts";
import { keep, kept, keptKey } from "../shared/kept.ts";
import { oneAtATime, patiently, Refused } from "../shared/patience.ts";
import { listen, RECONNECT_MS, request } from "../shared/requests.ts";

export interface Phone {
  /** The join code's letters. */
  join?: string;
  answer?: SeatAnswer;
  notice?: string;
}

export let phone: Phone = {};
export const watchers = new Set<() => void>();

function update(next: Phone): void {
  phone = next;
  for (const watcher of watchers) watcher();
}

const keyFor = (join: string): string => keptKey(`seat:${join}`);
const inTurn = oneAtATime();
let following: { join: string; socket: WebSocket } | undefined;

function hear(frame: LiveFrame): void {
  // The table has gone to the host's linked account, where only a new socket will find it.
  if (frame === "moved") follow(undefined);
  void refresh();
}

function follow(join: string | undefined): void {
  if (following?.join === join) return;
  const previous = following;
  following = undefined;
  previous?.socket.close();
  if (!join) return;
  const socket = listen("/api/seat/live", `${join}.${keyFor(join)}`, hear, () => {
    if (following?.socket !== socket) return;
    following = undefined;
    setTimeout(refresh, RECONNECT_MS);
  });
  following = { join, socket };
}

async function ask(join: string, move: SeatRequest["move"]): Promise<void> {
  const headers = { "Content-Type": "application/json", "Sealed-Case-Key": keyFor(join) };
  const send = (): Promise<SeatAnswer> =>
    request("/api/seat", { method: "POST", headers, body: JSON.stringify({ join, move }) });
  try {
    const answer = await patiently(send, () => update({ ...phone, notice: "The connection dropped. Trying again…" }));
    if (answer.view) keep("table", join);
    history.replaceState(null, "", `#${join}`);
    update({ join, answer, notice: answer.message });
  } catch (error) {
    if (error instanceof Refused) update({ notice: error.message });
    else {
      update({ ...phone, join, notice: "The server cannot be reached. Your seat is safe." });
      setTimeout(refresh, RECONNECT_MS);
    }
  }
  follow(phone.answer?.view && phone.join);
}

export function play(move?: SeatRequest["move"]): Promise<void> {
  return inTurn(async () => {
    if (phone.join) await ask(phone.join, move);
  });
}

export const refresh = (): Promise<void> => play();

export function openTable(code: string): Promise<void> {
  return inTurn(() =>
    ask(
      code
        .toLowerCase()
        .replace(/%20|[^a-z]/g, "")
        .slice(0, 200),
      undefined,
    ),
  );
}

export function forgetTable(): void {
  history.replaceState(null, "", location.pathname);
  follow(undefined);
  update({});
}

export async function begin(): Promise<void> {
  const code = location.hash.slice(1) || kept("table");
  if (code) await openTable(code);
  // A table from another evening is no news.
  if (!phone.join && !location.hash) update({});
}
