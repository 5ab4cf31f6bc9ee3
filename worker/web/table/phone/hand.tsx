/** What only this player may see. A guilty phone looks like any other from across the table. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatView } from "../../../game/table/view.ts";
import { capital, Paragraphs, Reasons } from "../../shared/parts.tsx";
import { VOTING_RULE } from "../record.tsx";
import { play } from "./seat.ts";

/** A step that cannot be taken back needs a second tap. */
export function TwoTaps({
  label,
  named,
  warning,
  onSure,
}: {
  label: string;
  named?: string;
  warning: string;
  onSure(): void;
}): JSX.Element {
  const [asked, setAsked] = useState(false);
  const sure = (): void => {
    setAsked(false);
    onSure();
  };
  return (
    <div class="chips">
      {asked && <p class="fine warning">{warning}</p>}
      <button type="button" aria-label={asked ? undefined : named} onClick={() => setAsked(!asked)}>
        {asked ? "Not yet" : label}
      </button>
      {asked && (
        <button type="button" class="primary" onClick={sure}>
          Yes, {label.toLowerCase()}
        </button>
      )}
    </div>
  );
}

export function Sheet({ sheet }: Required<Pick<SeatView, "sheet">>): JSX.Element {
  const aim = sheet.guilty
    ? "Get away with it: do not take the most votes."
    : "Find the culprit, and give them your vote.";
  return (
    <details class="panel private">
      <summary>
        <h2>Your sheet</h2>
        <span class="fine">For your eyes only. Tap to open or hide.</span>
      </summary>
      <p class="charge">{sheet.guilty ? "You are the culprit." : "You are innocent."}</p>
      <Paragraphs texts={sheet.text} />
      <Reasons title="Your goals" reasons={[aim, ...sheet.goals]} />
    </details>
  );
}

export function Cards({ view: { cards, round, stage }, playing }: { view: SeatView; playing: boolean }): JSX.Element {
  return (
    <section class="panel">
      <h2>Your cards</h2>
      {[...cards.entries()].reverse().map(([card, { label, say, isLie, revealed, round: dealt }]) => (
        <article key={card} class={revealed ? "dealt revealed" : "dealt"}>
          <p class="overline">
            {revealed ? "On the record" : dealt === round && stage === "round" ? "New, and private" : "Private"}
          </p>
          <h3>{capital(label)}</h3>
          <p class="spoken">{say}</p>
          <p class="fine">{isLie ? "You know this is a lie." : "You know this is true."}</p>
          {playing && !revealed && (
            <TwoTaps
              label="Reveal"
              named={`Reveal ${label}`}
              warning="Everyone will hear these words."
              onSure={() => play({ type: "reveal", card })}
            />
          )}
        </article>
      ))}
    </section>
  );
}

export function Ballot({ view: { roles, seat: own, vote } }: { view: SeatView }): JSX.Element {
  const [against, choose] = useState<number>();
  const nameOf = (seat: number): string => roles[seat]?.seat?.name ?? "";
  return (
    <section class="panel stage moment">
      <h2>{vote === undefined ? "Who did it?" : "Your vote is in"}</h2>
      <p class="fine">{VOTING_RULE}</p>
      {vote === undefined ? (
        <div class="suspects">
          {roles.map(
            ({ name, seat }, index) =>
              seat &&
              index !== own && (
                <button type="button" key={name} aria-pressed={against === index} onClick={() => choose(index)}>
                  <b>{seat.name}</b> as {name}
                </button>
              ),
          )}
        </div>
      ) : (
        <p>You voted for {nameOf(vote)}.</p>
      )}
      {vote === undefined && against !== undefined && (
        <button type="button" class="primary" onClick={() => play({ type: "vote", against })}>
          Vote for {nameOf(against)}
        </button>
      )}
    </section>
  );
}
