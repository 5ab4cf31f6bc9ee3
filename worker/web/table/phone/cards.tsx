import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardView, SeatView } from "../../../game/table/seat-view.ts";
import { capital } from "../../shared/parts.tsx";
import { howMany, nameAt } from "../parts.tsx";
import { OtherPlayers, Peek } from "./controls.tsx";
import { Picture, play } from "./seat.ts";

type Action = "reveal" | "show" | "give";

const ACTIONS: Record<Action, string> = { reveal: "Reveal", show: "Show", give: "Give" };
const WARNINGS: Record<Action, string> = {
  reveal: "Are you sure? Everyone will hear these words, and they stay on the record.",
  show: "Who may read it? You keep it. The table is told who was shown a card, and not which.",
  give: "Who gets it? It will be theirs to reveal. The table is told who was given a card, and not which.",
};

function standingOf(view: SeatView, { seen, other, revealed, shownTo = [] }: CardView): string {
  const name = other === undefined ? undefined : nameAt(view, other);
  const holding = { shown: `Shown to you by ${name}`, given: `You gave this to ${name}`, held: name && `From ${name}` };
  const shown = !seen && shownTo.length > 0 && `Shown to ${shownTo.map((seat) => nameAt(view, seat)).join(", ")}`;
  return [revealed ? "On the record" : "Private", holding[seen ?? "held"], shown].filter(Boolean).join(" · ");
}

function CardActions({ view, place }: { view: SeatView; place: number }): JSX.Element {
  const [action, choose] = useState<Action>();
  const { label, revealed } = view.cards[place] as CardView;
  const act = (to = 0): void => {
    if (action) void play(action === "reveal" ? { type: action, card: place } : { type: action, card: place, to });
    choose(undefined);
  };
  const offered: Action[] = revealed ? ["give"] : ["reveal", "show", "give"];
  if (!action)
    return (
      <div class="chips">
        {offered.map((each) => (
          <button type="button" key={each} aria-label={`${ACTIONS[each]} ${label}`} onClick={() => choose(each)}>
            {ACTIONS[each]}
          </button>
        ))}
      </div>
    );
  return (
    <>
      <p class="fine warning">{WARNINGS[action]}</p>
      {action !== "reveal" && <OtherPlayers view={view} onPick={act} />}
      <div class="chips">
        <button type="button" class="quiet" onClick={() => choose(undefined)}>
          Not yet
        </button>
        {action === "reveal" && (
          <button type="button" class="primary" onClick={() => act()}>
            Yes, reveal
          </button>
        )}
      </div>
    </>
  );
}

function Decks({ view: { decks, seats, seat, searches } }: { view: SeatView }): JSX.Element {
  const { tokens = 0 } = seats[seat] ?? {};
  return (
    <section class="panel">
      <h2>
        Search <small>{howMany(tokens, "token")} left</small>
      </h2>
      <div class="decks">
        {decks.map(({ id, label, cost, left }) => (
          <button
            type="button"
            key={id}
            disabled={left === 0 || cost > tokens}
            onClick={() => play({ type: "search", deck: id, searches })}
          >
            <b>{capital(label)}</b> {left === 0 ? "Nothing left" : `${howMany(cost, "token")} · ${left} left`}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Cards({ view, isPlaying }: { view: SeatView; isPlaying: boolean }): JSX.Element {
  return (
    <>
      {isPlaying && view.decks.length > 0 && <Decks view={view} />}
      <section class="panel">
        <h2>Your cards</h2>
        {view.cards.length === 0 && <p class="fine">You have none yet.</p>}
        {[...view.cards.entries()].reverse().map(([place, card]) => (
          <article key={place} class={card.revealed || card.seen ? "dealt revealed" : "dealt"}>
            <p class="overline">{standingOf(view, card)}</p>
            <h3>{capital(card.label)}</h3>
            {card.speaker && !card.isOwn && <p class="fine">{card.speaker} says:</p>}
            <p class={card.speaker ? "spoken" : ""}>{card.say}</p>
            <Picture name={card.picture} />
            {card.isOwn && (
              <Peek question="Is it true?" secret={card.isLie ? "You know this is a lie." : "You know this is true."} />
            )}
            {isPlaying && !card.seen && <CardActions view={view} place={place} />}
          </article>
        ))}
      </section>
    </>
  );
}
