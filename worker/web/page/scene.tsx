/** The scene: its picture with a pin on each place, what was last seen there, and the things found so far. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Spot } from "../../../case/format/types.ts";
import type { ShelfCase } from "../../game/page-contract.ts";
import type { Sight, View } from "../../game/view.ts";
import { caption } from "../shared/grammars.ts";
import { Icon } from "../shared/icon.tsx";
import { capital, Paragraphs, Scrolling } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";
import { CluePicture } from "./clue-picture.tsx";
import { Cover } from "./cover.tsx";
import { jot, journal } from "./journal.ts";
import { play } from "./moves.ts";
import { Things } from "./things.tsx";

const ZOOM = 2;
const IN_SIGHT = 100 / ZOOM;

export interface SceneProps {
  view: View;
  cover?: ShelfCase;
  canPlay: boolean;
  /** What a tap on a thing does, if not examine it. */
  onThing?(thing: Sight): void;
  /** The ids of things that are being carried, and so are no longer in the picture. */
  carried?: string[];
}

const search = ({ id, label }: Sight): unknown => play("search_location", { place: id }, capital(label));
const examine = ({ id, label }: Sight): unknown => play("examine_evidence", { item: id }, capital(label));

/** The top left corner of what is in sight, when the picture is enlarged around a spot. */
const cornerFor = (spot: Spot): number[] => spot.map((at) => Math.min(Math.max(at - IN_SIGHT / 2, 0), 100 - IN_SIGHT));

function Picture({ view, cover, canPlay, onThing = examine, carried = [] }: SceneProps): JSX.Element {
  const [ratio, setRatio] = useState(4 / 3);
  const here = view.places.find(({ id }) => id === journal.value.place);
  const corner = view.scene && here?.spot ? cornerFor(here.spot) : undefined;
  const [left = 0, top = 0] = corner ?? [];
  const scale = corner ? ZOOM : 1;
  const positionOf = ({ spot }: Sight): { left: string; top: string } | undefined => {
    const [x, y] = spot && view.scene ? [(spot[0] - left) * scale, (spot[1] - top) * scale] : [-1, -1];
    return Math.min(x, y) >= 0 && Math.max(x, y) <= 100 ? { left: `${x}%`, top: `${y}%` } : undefined;
  };
  const isPinned = (place: Sight): boolean => Boolean(view.scene && place.spot && view.places.length > 1);
  const pin = (place: Sight): JSX.Element => (
    <button
      type="button"
      key={place.id}
      class={place.fresh ? "pin fresh" : "pin"}
      style={isPinned(place) ? positionOf(place) : undefined}
      aria-label={
        view.places.length > 1
          ? pageWords(place.fresh ? "scene.search" : "scene.searchAgain", { place: place.label })
          : undefined
      }
      disabled={!canPlay}
      onClick={() => search(place)}
    >
      <span>{view.places.length > 1 ? caption(place.label) : pageWords("scene.lookAround")}</span>
    </button>
  );
  const showsThings = corner !== undefined || view.places.length === 1;
  const measure = ({ currentTarget: { naturalWidth, naturalHeight } }: { currentTarget: HTMLImageElement }): void =>
    setRatio(naturalWidth / naturalHeight || ratio);
  return (
    <div class="backdrop">
      <div class={view.scene ? "picture" : "picture undrawn"} style={{ "--ratio": ratio }}>
        {view.scene ? (
          <img
            src={view.scene}
            alt=""
            onLoad={measure}
            style={{ transform: `scale(${scale}) translate(${-left}%, ${-top}%)` }}
          />
        ) : (
          <Cover cover={cover} />
        )}
        {/* The same things are buttons under the picture, which is where a keyboard finds them. */}
        {view.things
          .filter((thing) => showsThings && canPlay && positionOf(thing) && !carried.includes(thing.id))
          .map((thing) => (
            <button
              type="button"
              key={thing.id}
              class={thing.fresh ? "spot fresh" : "spot"}
              style={positionOf(thing)}
              title={caption(thing.label)}
              tabIndex={-1}
              aria-hidden="true"
              onClick={() => onThing(thing)}
            />
          ))}
        {!corner && view.places.filter(isPinned).map(pin)}
        <div class={view.places.length > 1 ? "loose" : "loose alone"}>
          {!corner && view.places.filter((place) => !isPinned(place)).map(pin)}
        </div>
        {corner && (
          <button type="button" class="pin out" onClick={() => jot({ place: undefined })}>
            <span>
              <Icon name="back" /> {pageWords("scene.whole")}
            </span>
          </button>
        )}
      </div>
    </div>
  );
}

function Caption({ view }: { view: View }): JSX.Element {
  const { reading } = journal.value;
  const within = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => within.current?.scrollTo(0, 0), [reading]);
  const invitation = pageWords(view.places.length > 1 ? "scene.choosePlace" : "scene.chooseThing");
  return (
    <Scrolling look="caption" label={pageWords("scene.caption")} isLog within={within}>
      <h2 class="overline">{reading?.heading ?? pageWords("scene.title")}</h2>
      <CluePicture name={reading?.picture} />
      <Paragraphs texts={reading?.texts ?? [invitation]} />
    </Scrolling>
  );
}

export function ScenePane(props: SceneProps): JSX.Element {
  return (
    <>
      <Picture {...props} />
      <Caption view={props.view} />
      {props.view.things.length > 0 && <Things {...props} onThing={props.onThing ?? examine} />}
    </>
  );
}
