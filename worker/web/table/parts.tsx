/** The public parts of a table, as the host's page, the television and the phones all show them. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../game/table/state.ts";
import type { PartyView } from "../../game/table/view.ts";
import { shownCode } from "../shared/codes.ts";
import { capital } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { partyWords } from "../shared/words.ts";
import { partyMarkup } from "./wording.ts";

export function stageName({ stage, round, rounds }: PartyView): string {
  return partyWords(`stage.${stage}`, { round, rounds });
}

export const nameAt = ({ seats, roles }: PartyView, index: number): string =>
  seats[index]?.name ?? roles[index]?.name ?? "";

export function nextStep({ stage, round, rounds }: PartyView): [label: string, step: string] {
  if (stage === "lobby") return [partyWords("step.start"), "start"];
  if (stage === "vote") return [partyWords("step.close"), "close"];
  return round < rounds
    ? [partyWords("step.round", { round: round + 1 }), `round ${round + 1}`]
    : [partyWords("step.vote"), "vote"];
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
      {left === 0 ? partyWords("timer.up") : `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`}
    </span>
  );
}

function standingOf(view: PartyView, seat: Seat | undefined, index: number): string {
  const { stage, talks, most } = view;
  if (!seat) return stage === "lobby" && index < most ? partyWords("cast.free") : partyWords("cast.unplayed");
  if (stage === "lobby" || stage === "over") return "";
  if (seat.presence !== "here") return partyWords(`cast.${seat.presence}`);
  if (stage === "vote") return seat.ready ? partyWords("cast.voted") : partyWords("cast.deciding");
  const talk = talks.find(({ from, to, isOpen }) => isOpen && [from, to].includes(index));
  if (talk) return partyWords("cast.inPrivateTalk", { name: nameAt(view, talk.from === index ? talk.to : talk.from) });
  return seat.ready ? partyWords("cast.ready") : partyWords("cast.talking");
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
              <b>{seat ? partyWords("cast.playedBy", { player: seat.name, role: name }) : name}</b>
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
      <QrCode text={joinUrl} label={partyWords("invitation.qrCode")} />
      <div>
        <p>{partyMarkup("invitation.how", { address: <b>{`${host}/join`}</b> })}</p>
        <p class="join-code">{shownCode(joinCode)}</p>
        <p class="fine">
          {most > fewest
            ? partyWords("invitation.playersBetween", { fewest, most })
            : partyWords("invitation.players", { count: most })}
        </p>
        {/^(?:localhost|127\.|\[::1])/.test(hostname) && (
          <p class="problem fine">
            {partyMarkup("invitation.unreachable", { command: <code class="in-one-piece">sealed-case party</code> })}
          </p>
        )}
      </div>
    </div>
  );
}

export function ReplayWarning({ view }: { view: PartyView }): JSX.Element | null {
  if (!view.isSpoiled) return null;
  return <p class="problem">{partyWords("invitation.playedBefore")}</p>;
}

export const claimText = (view: PartyView, { number, seat, name }: PartyView["claims"][number]): string =>
  name
    ? partyWords("claim.newPlayer", { number, name, role: view.roles[seat]?.name })
    : partyWords("claim.seat", { number, name: nameAt(view, seat) });
