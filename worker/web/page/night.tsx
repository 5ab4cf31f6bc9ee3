import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../../game/view.ts";
import { Card } from "./card.tsx";
import { Cover, tintOf } from "./cover.tsx";
import { Ending } from "./ending.tsx";
import type { NightProps } from "./kind-page.ts";
import { Notebook } from "./notebook.tsx";
import { Saves } from "./saves.tsx";
import { Stage } from "./stage.tsx";
import { call } from "./store.ts";

function Budget({
  view: {
    questions: { left, of },
  },
  text,
}: {
  view: View;
  text: string;
}): JSX.Element {
  return (
    <button type="button" class="budget" onClick={() => call("get_progress")}>
      <span class="pips" aria-hidden="true">
        {[...Array(of).keys()].map((pip) => (
          <i key={pip} class={pip < left ? "" : "spent"} />
        ))}
      </span>
      {text}
    </button>
  );
}

/** What a kind puts into the page. */
interface KindParts {
  budget?: string;
  controls?: ComponentChildren;
  /** The ending's heading after a win, and the answer under it. */
  solved?: string;
  answer?: ComponentChildren;
}

/** A night for one player. */
export function NightPage({
  state,
  cover,
  budget,
  controls,
  solved = "Solved",
  answer,
}: NightProps & KindParts): JSX.Element {
  const { view, readOnly } = state;
  useEffect(() => scrollTo(0, 0), []);
  const playable = !readOnly && !view.outcome;
  return (
    <main class="tinted" style={tintOf(cover)}>
      <div class="banner">
        <Cover cover={cover} />
        <div>
          <h1>{view.title}</h1>
          {budget && <Budget view={view} text={budget} />}
        </div>
      </div>
      {readOnly && (
        <p class="problem">This game belongs to a linked detective. You can follow it here, but not play it.</p>
      )}
      <div class={playable ? "scene" : "scene still"}>
        {playable && <div class="controls">{controls}</div>}
        <div class="reading">
          {view.outcome ? (
            <Ending state={state} solved={solved} answer={answer} />
          ) : (
            <Stage view={view} playable={playable} />
          )}
          <Notebook view={view} />
        </div>
      </div>
      <Saves state={state} />
      {!readOnly && <Card state={state} />}
    </main>
  );
}
