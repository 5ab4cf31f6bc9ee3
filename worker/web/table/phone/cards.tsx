import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardView, SeatView } from "../../../game/table/seat-view.ts";
import { capital } from "../../shared/parts.tsx";
import { listed, partyWords } from "../../shared/words.ts";
import { nameAt } from "../parts.tsx";
import { OtherPlayers, Peek } from "./controls.tsx";
import { Picture, play } from "./seat.ts";

type Action = "reveal" | "show" | "give";

const HOLDING = { shown: "cards.shownBy", given: "cards.givenTo", held: "cards.from" } as const;

function standingOf(view: SeatView, { seen, other, revealed, shownTo = [] }: CardView): string {
  const name = other === undefined ? undefined : nameAt(view, other);
  const holding = name && partyWords(HOLDING[seen ?? "held"], { name });
  const names = shownTo.map((seat) => nameAt(view, seat));
  const shown = !seen && names.length > 0 && partyWords("cards.shownTo", { names: listed(names, "narrow") });
  return [partyWords(revealed ? "cards.public" : "cards.private"), holding, shown].filter(Boolean).join(" · ");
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
          <button
            type="button"
            key={each}
            aria-label={partyWords(`cards.${each}Named`, { card: label })}
            onClick={() => choose(each)}
          >
            {partyWords(`cards.${each}`)}
          </button>
        ))}
      </div>
    );
  return (
    <>
      <p class="fine warning">{partyWords(`cards.${action}Warning`)}</p>
      {action !== "reveal" && <OtherPlayers view={view} onPick={act} />}
      <div class="chips">
        <button type="button" class="quiet" onClick={() => choose(undefined)}>
          {partyWords("confirm.no")}
        </button>
        {action === "reveal" && (
          <button type="button" class="primary" onClick={() => act()}>
            {partyWords("cards.revealYes")}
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
        {partyWords("search.title")} <small>{partyWords("search.tokensLeft", { tokens })}</small>
      </h2>
      <div class="decks">
        {decks.map(({ id, label, cost, left }) => (
          <button
            type="button"
            key={id}
            disabled={left === 0 || cost > tokens}
            onClick={() => play({ type: "search", deck: id, searches })}
          >
            <b>{capital(label)}</b>{" "}
            {left === 0 ? partyWords("search.emptyDeck") : partyWords("search.deck", { cost, left })}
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
        <h2>{partyWords("cards.title")}</h2>
        {view.cards.length === 0 && <p class="fine">{partyWords("cards.none")}</p>}
        {[...view.cards.entries()].reverse().map(([place, card]) => (
          <article key={place} class={card.revealed || card.seen ? "dealt revealed" : "dealt"}>
            <p class="overline">{standingOf(view, card)}</p>
            <h3>{capital(card.label)}</h3>
            {card.speaker && !card.isOwn && (
              <p class="fine">{partyWords("cards.speaker", { speaker: card.speaker })}</p>
            )}
            <p class={card.speaker ? "spoken" : ""}>{card.say}</p>
            <Picture name={card.picture} />
            {card.isOwn && (
              <Peek
                prompt={partyWords("cards.peek")}
                secret={card.isLie ? partyWords("cards.isLie") : partyWords("cards.isTrue")}
              />
            )}
            {isPlaying && !card.seen && <CardActions view={view} place={place} />}
          </article>
        ))}
      </section>
    </>
  );
}
