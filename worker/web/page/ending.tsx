import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageState } from "../../session/page-contract.ts";
import { Paragraphs, Reasons } from "../shared/parts.tsx";
import { Charge } from "./accusation.tsx";
import { call } from "./store.ts";

export function Ending({ state: { view, readOnly } }: { state: PageState }): JSX.Element | null {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  if (!view.outcome) return null;
  const { result, proved, score, rank, reveal } = view.outcome;
  const solved = view.room ? "You are out" : proved ? "Solved, and proved" : "Right, but not proved";
  return (
    <section class="panel stage ending">
      <p class="overline">{rank ? `${rank} · ${score} points` : "The night is over"}</p>
      <h2 ref={heading} tabIndex={-1}>
        {result === "solved" ? solved : "The case went unsolved"}
      </h2>
      {reveal ? (
        <details open={result === "solved"}>
          <summary class="button">The ending</summary>
          {reveal.keypad ? (
            <p class="code">The code was {reveal.keypad}</p>
          ) : (
            <Charge options={view.options} parts={reveal.answer} />
          )}
          <Paragraphs texts={reveal.ending.map(({ say }) => say)} />
          <Reasons title="What your notes showed" reasons={reveal.had} />
          <Reasons title="What you missed" reasons={reveal.missed} />
        </details>
      ) : (
        <p>This case keeps its ending for those who solve it.</p>
      )}
      {!readOnly && (
        <button type="button" class="primary" onClick={() => call("restart_case")}>
          Play again, with a new draw
        </button>
      )}
    </section>
  );
}
