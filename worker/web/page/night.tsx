import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PageState, ShelfCase } from "../../session/page-contract.ts";
import type { View } from "../../tools/view.ts";
import { capital } from "../shared/parts.tsx";
import { Accusation } from "./accusation.tsx";
import { Card } from "./card.tsx";
import { Cover, tintOf } from "./cover.tsx";
import { Ending } from "./ending.tsx";
import { Keeping } from "./keeping.tsx";
import { Notebook } from "./notebook.tsx";
import { RoomControls } from "./room.tsx";
import { Stage } from "./stage.tsx";
import { call } from "./store.ts";
import { Suspects } from "./suspects.tsx";

function Looks({
  title,
  cost,
  verb,
  entries,
  onLook,
}: {
  title: string;
  cost: string;
  verb: string;
  entries: View["things"];
  onLook(id: string): void;
}): JSX.Element {
  return (
    <section class="panel">
      <h2>
        {title} <small>{cost}</small>
      </h2>
      <div class="chips">
        {entries.map(({ id, label, fresh }) => (
          <button
            type="button"
            key={id}
            class={fresh ? "fresh" : "seen"}
            aria-label={`${verb} ${label}${fresh ? "" : " again"}`}
            onClick={() => onLook(id)}
          >
            {capital(label.replace(/^the /, ""))}
          </button>
        ))}
      </div>
    </section>
  );
}

function Budget({ questions: { left, of, par }, room }: View): JSX.Element {
  return (
    <button type="button" class="budget" onClick={() => call("get_progress")}>
      <span class="pips" aria-hidden="true">
        {[...Array(of).keys()].map((pip) => (
          <i key={pip} class={pip < left ? "" : "spent"} />
        ))}
      </span>
      {room ? `${room.score} points` : `${left} question${left === 1 ? "" : "s"} left · par ${par}`}
    </button>
  );
}

export function Night({ state, cover }: { state: PageState; cover?: ShelfCase }): JSX.Element {
  const { view, readOnly } = state;
  useEffect(() => scrollTo(0, 0), []);
  const playable = !readOnly && !view.outcome;
  return (
    <main class="tinted" style={tintOf(cover)}>
      <div class="banner">
        <Cover cover={cover} />
        <div>
          <h1>{view.title}</h1>
          <Budget {...view} />
        </div>
      </div>
      {readOnly && (
        <p class="problem">This game belongs to a linked detective. You can follow it here, but not play it.</p>
      )}
      <div class={playable ? "scene" : "scene still"}>
        {playable && (
          <div class="controls">
            <Looks
              title="Search"
              cost="free"
              verb="Search"
              entries={view.places}
              onLook={(place) => call("search_location", { place })}
            />
            <Looks
              title="Examine"
              cost={view.room ? "ten points each" : "free"}
              verb="Examine"
              entries={view.things}
              onLook={(item) => call("examine_evidence", { item })}
            />
            {view.room ? (
              <RoomControls things={view.things} {...view.room} />
            ) : (
              <>
                <Suspects view={view} />
                <Accusation view={view} />
              </>
            )}
          </div>
        )}
        <div class="reading">
          {view.outcome ? <Ending state={state} /> : <Stage view={view} playable={playable} />}
          <Notebook view={view} />
        </div>
      </div>
      <Keeping state={state} />
      {!readOnly && <Card state={state} />}
    </main>
  );
}
