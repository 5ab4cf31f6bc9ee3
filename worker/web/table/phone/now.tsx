/** What this player should be doing at this moment. */

import type { JSX } from "preact";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { Paragraphs } from "../../shared/parts.tsx";
import { Cast, howMany, ReplayWarning } from "../parts.tsx";
import { Entries, News } from "../record.tsx";
import { Verdict } from "../verdict.tsx";
import { Ballot, OwnGoals } from "./ballot.tsx";
import { OtherPlayers, TwoTaps } from "./controls.tsx";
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
  const choosing = (role: number): JSX.Element | false =>
    role < most &&
    !roles[role]?.seat && (
      <>
        {role >= Math.max(fewest, seats.length) && <span class="tag">With {role + 1} or more</span>}
        <button type="button" aria-label={`Play ${roles[role]?.name}`} onClick={() => play({ type: "choose", role })}>
          Play
        </button>
      </>
    );
  return (
    <>
      <section class="panel stage">
        <h2>You have a seat</h2>
        <p>
          {chosen === undefined
            ? "You will be dealt a role when the host starts the game. Or choose one below."
            : `You will play ${roles[chosen]?.name}. Your sheet comes when the host starts the game.`}
        </p>
        {chosen !== undefined && (
          <button type="button" onClick={() => play({ type: "choose" })}>
            Deal me one at random
          </button>
        )}
        <ReplayWarning view={view} />
        <p class="fine">Here so far: {seats.map(({ name }) => name).join(", ")}.</p>
      </section>
      <section class="panel">
        <h2>The story</h2>
        <Paragraphs texts={view.briefing} />
        <h2>The roles</h2>
        <Cast view={view} actions={choosing} />
      </section>
      <TwoTaps label="Leave the table" warning="Your seat is given up." onSure={() => play({ type: "leave" })} />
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
    [unread.sheet > 0, round === 1 ? "Read your sheet, in private" : "Your sheet has something new", "sheet"],
    [unread.cards > 0, `Look at ${howMany(unread.cards, "new card")}`, "cards"],
    [maySearch, `Search: you have ${howMany(tokens, "token")}`, "cards"],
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
        <p class="fine">Question each other, out loud. Only a card that you reveal goes on the record.</p>
        {mayTalk && (
          <details>
            <summary>Ask for a private talk ({talksAllowed - had} left)</summary>
            <OtherPlayers view={view} onPick={(to) => play({ type: "talk", to })} />
          </details>
        )}
        <button
          type="button"
          class={isWaiting || errands.some(([isDue]) => isDue) ? "" : "primary"}
          disabled={isWaiting}
          onClick={() => play({ type: "ready", round })}
        >
          {isWaiting ? "Ready, and waiting for the others" : "I am ready to move on"}
        </button>
      </section>
      <section class="panel">
        <h2>This round</h2>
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
        <p class="fine">If the host plays again, you keep your seat.</p>
        <button type="button" onClick={forgetTable}>
          Join another table
        </button>
      </>
    );
  if (view.seats[view.seat]?.presence !== "left")
    return view.stage === "vote" ? <Ballot view={view} /> : <Round {...props} />;
  return (
    <section class="panel stage errands">
      <h2>You are out of the game</h2>
      <p>Your cards are on the record, and the host speaks for you. Your sheet is still private.</p>
      <button type="button" class="primary" onClick={() => play({ type: "return" })}>
        I am back
      </button>
      <button type="button" onClick={forgetTable}>
        Join another table
      </button>
    </section>
  );
}
