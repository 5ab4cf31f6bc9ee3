/** One thing at a time, for a screen that nobody scrolls. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { partyWords } from "../shared/words.ts";
import { readingTime } from "./reading-time.ts";

export interface Slide {
  overline?: string;
  title?: string;
  picture?: ComponentChildren;
  text?: string;
  isSpoken?: boolean;
  body?: ComponentChildren;
}

/** Each slide stays long enough to be read aloud. One that has not been seen comes before any is seen again. */
export function Slides({ slides, loops = true }: { slides: Slide[]; loops?: boolean }): JSX.Element {
  const [{ at, seen, isFirstSight }, setPlace] = useState({ at: 0, seen: 1, isFirstSight: true });
  const { overline, title, picture, text = "", isSpoken, body } = slides[at] ?? {};
  const show = (next: number): void =>
    setPlace({ at: next, seen: Math.max(seen, next + 1), isFirstSight: next >= seen });
  const hasNew = seen < slides.length;
  const following = hasNew && loops ? seen : loops ? (at + 1) % slides.length : Math.min(at + 1, slides.length - 1);
  useEffect(() => {
    const timer = setTimeout(() => show(following), hasNew && loops && !isFirstSight ? 0 : readingTime(text));
    // A remote control sends arrow keys.
    const press = ({ key }: KeyboardEvent): void => {
      if (key === "ArrowRight") show(following);
      if (key === "ArrowLeft") show(Math.max(0, at - 1));
    };
    addEventListener("keydown", press);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", press);
    };
  }, [at, seen, isFirstSight, following]);
  return (
    <section class="slide" key={at}>
      {picture}
      <div>
        {overline && <p class="overline">{overline}</p>}
        {title && <h2>{title}</h2>}
        {text && <p class={isSpoken ? "spoken" : ""}>{text}</p>}
        {body}
      </div>
      {slides.length > 1 && (
        <p class="fine place">{partyWords("television.slide", { number: at + 1, count: slides.length })}</p>
      )}
    </section>
  );
}
