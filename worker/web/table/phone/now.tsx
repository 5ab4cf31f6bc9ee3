/** What this player should be doing at this moment. */

import type { JSX } from "preact";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { Paragraphs } from "../../shared/parts.tsx";
import { listed, partyWords } from "../../shared/words.ts";
import { Cast, ReplayWarning } from "../parts.tsx";
import { Entries, News } from "../record.tsx";
import { Verdict } from "../verdict.tsx";
import { Ballot, OwnGoals } from "./ballot.tsx";
import { LeaveTable, OtherPlayers } from "./controls.tsx";
import { forgetTable, Picture, play } from "./seat.ts";

export interface NowProps {
  view: SeatView;
  /** How many pieces of the sheet, and how many cards, have not been looked at. */
  unread: { sheet: number; cards: number };
  open(tab: "sheet" | "cards"): void;
}

export function Lobby({ view }: { view: SeatView }): JSX.Element {
  const { seats, seat, roles, most, fewest } = view;
  const chosen = seats[seat]?.chosen;
  const names = seats.map(({ name }) => name);
  const choosing = (role: number): JSX.Element | false =>
    role < most &&
    !roles[role]?.seat && (
      <>
        {role >= Math.max(fewest, seats.length) && (
          <span class="tag">{partyWords("lobby.needsPlayers", { count: role + 1 })}</span>
        )}
        <button
          type="button"
          aria-label={partyWords("lobby.playNamed", { role: roles[role]?.name })}
          onClick={() => play({ type: "choose", role })}
        >
          {partyWords("lobby.play")}
        </button>
      </>
    );
  return (
    <>
      <section class="panel stage">
        <h2>{partyWords("lobby.seated")}</h2>
        <p>
          {chosen === undefined
            ? partyWords("lobby.willBeDealt")
            : partyWords("lobby.willPlay", { role: roles[chosen]?.name })}
        </p>
        {chosen !== undefined && (
          <button type="button" onClick={() => play({ type: "choose" })}>
            {partyWords("lobby.atRandom")}
          </button>
        )}
        <ReplayWarning view={view} />
        <p class="fine">{partyWords("lobby.hereSoFar", { names: listed(names, "narrow") })}</p>
      </section>
      <section class="panel">
        <h2>{partyWords("heading.story")}</h2>
        <Paragraphs texts={view.briefing} />
        <h2>{partyWords("heading.roles")}</h2>
        <Cast view={view} actions={choosing} />
      </section>
      <LeaveTable warning={partyWords("leave.warningInLobby")} />
    </>
  );
}

function Round({ view, unread, open }: NowProps): JSX.Element {
  const { round, seats, seat, decks, talksAllowed, talks } = view;
  const { ready, presence, tokens = 0, talks: had = 0 } = seats[seat] ?? {};
  const isWaiting = ready && presence === "here";
  const maySearch = decks.some(({ cost, left }) => left > 0 && cost <= tokens);
  const mayTalk = had < talksAllowed && !talks.some(({ from, to }) => [from, to].includes(seat));
  const errands: [boolean, string, "sheet" | "cards"][] = [
    [unread.sheet > 0, round === 1 ? partyWords("now.readSheet") : partyWords("now.sheetHasNews"), "sheet"],
    [unread.cards > 0, partyWords("now.newCards", { count: unread.cards }), "cards"],
    [maySearch, partyWords("now.search", { tokens }), "cards"],
  ];
  return (
    <>
      <section class="panel stage errands">
        <h2>{view.heading}</h2>
        {errands
          .filter(([isDue]) => isDue)
          .map(([, label, tab]) => (
            <button type="button" key={label} class="errand" onClick={() => open(tab)}>
              {label}
            </button>
          ))}
        <p class="fine">{partyWords("now.advice")}</p>
        {mayTalk && (
          <details>
            <summary>{partyWords("talk.ask", { count: talksAllowed - had })}</summary>
            <OtherPlayers view={view} onPick={(to) => play({ type: "talk", to })} />
          </details>
        )}
        <button
          type="button"
          class={isWaiting || errands.some(([isDue]) => isDue) ? "" : "primary"}
          disabled={isWaiting}
          onClick={() => play({ type: "ready", round })}
        >
          {isWaiting ? partyWords("now.waiting") : partyWords("now.ready")}
        </button>
      </section>
      <section class="panel">
        <h2>{partyWords("now.thisRound")}</h2>
        <News view={view} most={3} />
        <Paragraphs texts={view.opening} />
        <Entries entries={view.record.slice(view.recordBefore)} Picture={Picture} />
      </section>
    </>
  );
}

export function Now(props: NowProps): JSX.Element {
  const { view } = props;
  if (view.stage === "over")
    return (
      <>
        <Verdict view={view}>
          <OwnGoals view={view} />
        </Verdict>
        <p class="fine">{partyWords("now.seatIsKept")}</p>
        <button type="button" onClick={forgetTable}>
          {partyWords("door.anotherTable")}
        </button>
      </>
    );
  if (view.seats[view.seat]?.presence !== "left")
    return view.stage === "vote" ? <Ballot view={view} /> : <Round {...props} />;
  return (
    <section class="panel stage errands">
      <h2>{partyWords("leave.youAreOut")}</h2>
      <p>{partyWords("leave.whileOut")}</p>
      <button type="button" class="primary" onClick={() => play({ type: "return" })}>
        {partyWords("leave.back")}
      </button>
      <button type="button" onClick={forgetTable}>
        {partyWords("door.anotherTable")}
      </button>
    </section>
  );
}
