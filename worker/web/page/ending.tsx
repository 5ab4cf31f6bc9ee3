/** How the night came out, what really happened, and a result to share. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageState, ShelfCase } from "../../game/page-contract.ts";
import type { View } from "../../game/view.ts";
import { counted } from "../../language/en/plurals.ts";
import { capital, Paragraphs, Reasons, Scrolling } from "../shared/parts.tsx";
import { SHOP } from "../shared/shop.ts";
import { addressOf } from "./address.ts";
import { copy } from "./copying.ts";
import { Cover } from "./cover.tsx";
import { opening, Sheet } from "./dialog.tsx";
import { jot, journal } from "./journal.ts";
import { play } from "./moves.ts";

export interface EndingParts {
  /** The heading after a win. */
  solved?: string;
  answer?: ComponentChildren;
  honour?: string;
  /** What the night took, in a line that gives nothing away. */
  effort?: string;
}

type Outcome = NonNullable<View["outcome"]>;

function Share({ text }: { text: string }): JSX.Element {
  const share = (): Promise<void> => (navigator.share ? navigator.share({ text }).catch(() => {}) : copy(text));
  const footer = (
    <button type="button" class="primary" onClick={share}>
      {"share" in navigator ? "Share" : "Copy"}
    </button>
  );
  return (
    <Sheet name="share" title="Share your result" footer={footer}>
      <p class="shared">{text}</p>
      <p class="fine">It names no suspect and no clue.</p>
    </Sheet>
  );
}

function Score({ outcome: { scoreParts = [], score } }: { outcome: Outcome }): JSX.Element | null {
  if (scoreParts.length === 0) return null;
  return (
    <dl class="score">
      {[...scoreParts, { label: "score", points: score }].map(({ label, points }) => (
        <div key={label}>
          <dt>{capital(label)}</dt>
          <dd>{`${points}`.replace("-", "−")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Ending({
  state: { view, readOnly },
  cover,
  solved = "Solved",
  answer,
  honour,
  effort,
}: { state: PageState; cover?: ShelfCase } & EndingParts): JSX.Element {
  const outcome = view.outcome as Outcome;
  const { result, score, rank, reveal, lostEnding, argued } = outcome;
  const isWon = result === "solved";
  const isOpen = reveal && (isWon || journal.value.isEndingOpen);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: isWon }), [isOpen]);
  const verdict = isWon ? solved : "The case went unsolved";
  const standing = [rank && `Rank: ${rank}`, honour, isWon && counted(score, "point")].filter(Boolean).join(" · ");
  const shared = [`${SHOP.name}: ${view.title}`, verdict, effort, standing, location.origin + addressOf(view.case)];
  return (
    <Scrolling look="ending" label="The ending">
      <article>
        <Cover cover={cover} />
        <p class="overline">{standing || "The night is over"}</p>
        <h2 ref={isWon || !isOpen ? heading : undefined} tabIndex={-1}>
          {verdict}
        </h2>
        <button type="button" onClick={opening("share")}>
          Share your result
        </button>
        <Paragraphs texts={lostEnding} />
        {isOpen && (
          <>
            <h3 ref={isWon ? undefined : heading} tabIndex={-1}>
              What happened
            </h3>
            {answer}
            <Paragraphs texts={reveal.ending.map(({ say }) => say)} />
            <Reasons title="What your notes showed" reasons={reveal.had.filter((each) => !argued.includes(each))} />
            <Reasons title="What you missed" reasons={reveal.missed} />
          </>
        )}
        {!reveal && <p>This case keeps its ending for those who solve it.</p>}
        <Score outcome={outcome} />
        <div class="chips">
          {reveal && !isOpen ? (
            <button type="button" class="primary" onClick={() => jot({ isEndingOpen: true })}>
              Read the ending
            </button>
          ) : (
            <a class="button primary" href="/">
              Choose another case
            </a>
          )}{" "}
          {outcome.mayRetry && !readOnly && (
            <button
              type="button"
              class="primary"
              onClick={() => play("reopen_case").then(() => jot({ hasSeenOutcome: false }))}
            >
              Try again, with your notes
            </button>
          )}
          <a class="button" href="/record">
            My record
          </a>
          {!readOnly && (
            <button type="button" onClick={() => play("restart_case")}>
              {reveal && !isOpen ? "Play again, and leave it unread" : "Play again, with a new draw"}
            </button>
          )}
        </div>
      </article>
      <Share text={shared.filter(Boolean).join("\n")} />
    </Scrolling>
  );
}
