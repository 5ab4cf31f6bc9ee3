import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageState } from "../../game/page-contract.ts";
import { Paragraphs, Reasons } from "../shared/parts.tsx";
import { call } from "./store.ts";

interface EndingProps {
  state: PageState;
  solved: string;
  answer: ComponentChildren;
}

export function Ending({ state: { view, readOnly }, solved, answer }: EndingProps): JSX.Element | null {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  if (!view.outcome) return null;
  const { result, score, rank, reveal } = view.outcome;

  return (
    <section class="panel stage ending">
      <p class="overline">{rank ? `${rank} · ${score} points` : "The night is over"}</p>
      <h2 ref={heading} tabIndex={-1}>
        {result === "solved" ? solved : "The case went unsolved"}
      </h2>
      {reveal ? (
        <details open={result === "solved"}>
          <summary class="button">The ending</summary>
          {answer}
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
