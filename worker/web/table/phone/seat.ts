/** What the phone knows, and how it keeps up with its table. */

import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { PhoneMove } from "../../../game/table/moves.ts";
import type { PhoneAnswer } from "../../../game/table/phones.ts";
import { keep, kept, keptJson } from "../../shared/kept.ts";
import { follower, RECONNECT_MS } from "../../shared/live.ts";
import { preferredLanguage } from "../../shared/preference.ts";
import { request } from "../../shared/requests.ts";
import { Refused } from "../../shared/retry.ts";
import { sealedPicture } from "../../shared/sealed-picture.tsx";
import { loadWords, pageLanguage, partyWords, showIn, speak } from "../../shared/words.ts";
import { lettersIn, seatHeaders, seatKey } from "./keys.ts";

/** A move that the server has not yet answered. `night` is the `startedAt` of the night that it was made in. */
interface Unsent {
  move: PhoneMove;
  night?: number;
}

export const phone = {
  /** False until the phone has looked for its last table. */
  isAwake: signal(false),
  /** The join code's letters. */
  join: signal<string>(),
  answer: signal<PhoneAnswer>(),
  notice: signal<string>(),
  isOffline: signal(false),
  outbox: signal<Unsent[]>([]),
  /** How far this browser's clock is behind the server's. */
  clockOffset: 0,
};

/** A rehearsal has many phones in one browser. */
const slot = new URLSearchParams(location.search).get("phone") ?? "";

/** Requests go one at a time, so that an old answer never lands on top of a new one. */
const inTurn = pLimit(1);
let retrying: ReturnType<typeof setTimeout> | undefined;

const follow = follower("/api/seat/live", {
  pass: () => `${phone.join.value}.${seatKey(phone.join.value ?? "", slot)}`,
  refresh,
});

const sending = (join: string, body: object): RequestInit => ({
  method: "POST",
  headers: seatHeaders(join, slot),
  body: JSON.stringify({ join, language: pageLanguage(), ...body }),
});

export const Picture = sealedPicture((name) => fetch("/api/seat/picture", sending(phone.join.value ?? "", { name })));

const nightOf = (answer?: PhoneAnswer): number | undefined => (answer?.view ?? answer?.watching)?.startedAt;

/** It is kept in storage, since a phone may close the page while it is out of reach. */
function setOutbox(join: string, outbox: Unsent[]): void {
  phone.outbox.value = outbox;
  keep(`unsent:${join}${slot}`, JSON.stringify(outbox));
}

async function ask(join: string, move?: PhoneMove): Promise<void> {
  const answer = await request<PhoneAnswer>("/api/seat", sending(join, { move }));
  await loadWords(answer.language);
  showIn(answer.language);
  const before = phone.answer.value;
  if (answer.view || answer.claim) keep("table", join);
  history.replaceState(null, "", `#${join}`);
  phone.clockOffset = answer.now - Date.now();
  if (move) phone.notice.value = answer.message;
  else if (before?.view && !answer.view) phone.notice.value = partyWords("notice.seatLost");
  else if (before?.claim && !answer.claim && !answer.view) phone.notice.value = partyWords("notice.claimRefused");
  phone.answer.value = answer;
}

async function catchUp(join: string): Promise<void> {
  const wasOffline = phone.isOffline.value || !phone.answer.value;
  if (wasOffline || phone.outbox.value.length === 0) await ask(join);
  for (let [next] = phone.outbox.value; next; [next] = phone.outbox.value) {
    if (next.night === nightOf(phone.answer.value)) await ask(join, next.move);
    else phone.notice.value = partyWords("notice.newGame");
    setOutbox(join, phone.outbox.value.slice(1));
  }
}

/** Sends what is waiting, or only reads. Every move is safe to send twice. */
export function refresh(): Promise<void> {
  return inTurn(async () => {
    const join = phone.join.value;
    if (!join) return;
    clearTimeout(retrying);
    try {
      await catchUp(join);
      phone.isOffline.value = false;
    } catch (error) {
      if (error instanceof Refused) {
        setOutbox(join, []);
        leaveTable();
        phone.notice.value = error.message;
      } else {
        phone.isOffline.value = true;
        retrying = setTimeout(refresh, RECONNECT_MS);
      }
    }
    // The server counts sockets by seat, so a change of seat takes a new one.
    follow(phone.answer.value && `${join} ${phone.answer.value.view?.seat}`);
  });
}

export function play(move: PhoneMove): Promise<void> {
  const isWaiting = phone.outbox.value.some((each) => JSON.stringify(each.move) === JSON.stringify(move));
  if (!isWaiting)
    setOutbox(phone.join.value ?? "", [...phone.outbox.value, { move, night: nightOf(phone.answer.value) }]);
  return refresh();
}

export function openTable(code: string): Promise<void> {
  const join = lettersIn(code);
  leaveTable();
  phone.notice.value = join ? undefined : partyWords("door.notAJoinCode");
  phone.join.value = join;
  phone.outbox.value = keptJson(`unsent:${join}${slot}`) ?? [];
  return refresh();
}

function leaveTable(): void {
  follow(undefined);
  [phone.join.value, phone.answer.value, phone.isOffline.value] = [undefined, undefined, false];
}

export function forgetTable(): void {
  history.replaceState(null, "", location.pathname);
  leaveTable();
  void speak(preferredLanguage.value);
}

export async function begin(): Promise<void> {
  if (!phone.isAwake.value) await speak(preferredLanguage.value);
  // Unlike decodeURIComponent, this does not throw at a stray percent sign.
  const code = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code") || kept("table");
  if (code) await openTable(code);
  // A table from another evening is no news.
  if (!location.hash) phone.notice.value = undefined;
  phone.isAwake.value = true;
}
