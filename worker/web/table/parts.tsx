/** The public parts of a table, as the host's page, the television and the phones all show them. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../game/table/state.ts";
import type { PartyView } from "../../game/table/view.ts";
import { capital } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { QrCode } from "../shared/qr-code.tsx";

export const VOTING_RULE =
  "Votes are final, and hidden until all are in. The most votes convict, and a tie convicts nobody.";

export const howMany = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export function stageName({ stage, round, rounds }: PartyView): string {
  return { lobby: "Taking seats", round: `Round ${round} of ${rounds}`, vote: "The vote", over: "The verdict" }[stage];
}

export const nameAt = ({ seats, roles }: PartyView, index: number): string =>
  seats[index]?.name ?? roles[index]?.name ?? "";

export function nextStep({ stage, round, rounds }: PartyView): [label: string, step: string] {
  if (stage === "lobby") return ["Start the game", "start"];
  if (stage === "vote") return ["Close the vote", "close"];
  return round < rounds ? [`Open round ${round + 1}`, `round ${round + 1}`] : ["Call the vote", "vote"];
}

/** `clockOffset` is how far this browser's clock is behind the server's. */
export function Timer({ endsAt, clockOffset }: { endsAt?: number; clockOffset: number }): JSX.Element | null {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    setNow(Date.now());
    const ticking = endsAt && setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, [endsAt]);
  if (!endsAt) return null;
  const left = Math.max(0, Math.floor((endsAt - now - clockOffset) / 1000));
  return (
    <span class={left < 60 ? "countdown short" : "countdown"} role="timer">
      {left === 0 ? "Time is up" : `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`}
    </span>
  );
}

function standingOf(view: PartyView, seat: Seat | undefined, index: number): string {
  const { stage, talks, most } = view;
  if (!seat) return stage === "lobby" && index < most ? "Free" : "The host speaks";
  if (stage === "lobby" || stage === "over") return "";
  if (seat.presence !== "here") return capital(seat.presence);
  if (stage === "vote") return seat.ready ? "Has voted" : "Deciding";
  const talk = talks.find(({ from, to, isOpen }) => isOpen && [from, to].includes(index));
  if (talk) return `With ${nameAt(view, talk.from === index ? talk.to : talk.from)}`;
  return seat.ready ? "Ready" : "Talking";
}

interface CastProps {
  view: PartyView;
  /** Whatever the host or a player can do about one role. */
  actions?(role: number): JSX.Element | false | undefined;
}

export function Cast({ view, actions }: CastProps): JSX.Element {
  return (
    <ul class="cast">
      {view.roles.map(({ name, role, intro, portrait, seat }, index) => {
        const standing = standingOf(view, seat, index);
        return (
          <li key={name} class={seat ? "" : "empty"}>
            <Portrait name={name} face={portrait} />
            <div>
              <b>{seat ? `${seat.name}, as ${name}` : name}</b>
              <span class="fine">{intro ?? capital(role)}</span>
            </div>
            {standing && <span class={seat?.ready ? "tag done" : "tag"}>{standing}</span>}
            {actions?.(index)}
          </li>
        );
      })}
    </ul>
  );
}

export function Invitation({ view }: { view: PartyView & { joinCode: string; joinUrl: string } }): JSX.Element {
  const { joinCode, joinUrl, fewest, most } = view;
  const { host, hostname } = new URL(joinUrl);
  return (
    <div class="invitation">
      <QrCode text={joinUrl} label="QR code that joins this table" />
      <div>
        <p>
          Scan the square, or open <b>{host}/join</b> and enter
        </p>
        <p class="join-code">{joinCode.replaceAll("-", " ")}</p>
        <p class="fine">For {most > fewest ? `${fewest} to ${most}` : most} players.</p>
        {/^(?:localhost|127\.|\[::1])/.test(hostname) && (
          <p class="problem fine">
            Phones cannot reach this address, which means “this computer”. For a real party, run{" "}
            <code>sealed-case party</code>.
          </p>
        )}
      </div>
    </div>
  );
}

export function ReplayWarning({ view }: { view: PartyView }): JSX.Element | null {
  if (!view.isSpoiled) return null;
  return <p class="problem">This case has only one solution, and this group has played it. It is good only once.</p>;
}

export const claimText = (view: PartyView, { number, seat, name }: PartyView["claims"][number]): string =>
  name
    ? `Phone ${number} asks to join as ${name}, playing ${view.roles[seat]?.name}.`
    : `Phone ${number} asks for ${nameAt(view, seat)}'s seat.`;
