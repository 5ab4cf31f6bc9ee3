/** The things found so far: a row under the scene, the latest first, and a sheet with all of them. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sight, View } from "../../game/view.ts";
import { caption } from "../shared/grammars.ts";
import { pageWords } from "../shared/words.ts";
import { closeSheet, opening, Sheet } from "./dialog.tsx";
import { journal } from "./journal.ts";

export function ThingPicture({ label, picture }: { label: string; picture?: string }): JSX.Element {
  if (picture) return <img class="thing-picture" src={picture} alt="" />;
  return (
    <span class="thing-picture plain" aria-hidden="true">
      {[...caption(label)][0]}
    </span>
  );
}

interface ThingsProps {
  view: View;
  canPlay: boolean;
  onThing(thing: Sight): void;
  carried?: string[];
}

export function Things({ view, canPlay, onThing, carried = [] }: ThingsProps): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const { found } = journal.value;
  const things = view.things.toSorted((a, b) => found.indexOf(a.id) - found.indexOf(b.id));
  useLayoutEffect(() => row.current?.scrollTo(0, 0), [things.length]);
  const cards = things.map((thing) => {
    const choose = (): void => {
      closeSheet();
      if (canPlay) onThing(thing);
    };
    return (
      <button
        type="button"
        key={thing.id}
        class={thing.fresh ? "thing fresh" : "thing"}
        data-thing={thing.id}
        aria-disabled={!canPlay}
        onClick={choose}
      >
        <ThingPicture {...thing} />
        <span>{caption(thing.label)}</span>
        {carried.includes(thing.id) && <i>{pageWords("things.held")}</i>}
        {thing.fresh && <span class="unseen">{pageWords("things.hasNews")}</span>}
      </button>
    );
  });
  return (
    <div class="things">
      <div ref={row}>{cards}</div>
      <button
        type="button"
        class={things.some(({ fresh }) => fresh) ? "thing all fresh" : "thing all"}
        onClick={opening("things")}
      >
        <b>{things.length}</b> {pageWords("things.all")}
      </button>
      <Sheet name="things" title={pageWords("things.title")}>
        <div class="exhibits">{cards}</div>
      </Sheet>
    </div>
  );
}
