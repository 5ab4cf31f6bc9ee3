/** How the night came out, what really happened, and a result to share. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PageState, ShelfCase } from "../../game/page-contract.ts";
import type { View } from "../../game/view.ts";
import { capital, Paragraphs, Reasons, Scrolling } from "../shared/parts.tsx";
import { SHOP } from "../shared/shop.ts";
import { pageWords } from "../shared/words.ts";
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
      {"share" in navigator ? pageWords("share.action") : pageWords("button.copy")}
    </button>
  );
  return (
    <Sheet name="share" title={pageWords("share.title")} footer={footer}>
      <p class="shared">{text}</p>
      <p class="fine">{pageWords("share.isSafe")}</p>
    </Sheet>
  );
}

function Score({ outcome: { scoreParts = [], score } }: { outcome: Outcome }): JSX.Element | null {
  if (scoreParts.length === 0) return null;
  return (
    <dl class="score">
      {[...scoreParts, { label: pageWords("ending.score"), points: score }].map(({ label, points }) => (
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
  solved = pageWords("ending.solved"),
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
  const verdict = isWon ? solved : pageWords("ending.unsolved");
  const standing = [
    rank && pageWords("ending.rank", { rank }),
    honour,
    isWon && pageWords("night.points", { count: score }),
  ]
    .filter(Boolean)
    .join(" · ");
  const shared = [
    pageWords("share.heading", { shop: SHOP.name, title: view.title }),
    verdict,
    effort,
    standing,
    location.origin + addressOf(view.case),
  ];
  return (
    <Scrolling look="ending" label={pageWords("ending.title")}>
      <article>
        <Cover cover={cover} />
        <p class="overline">{standing || pageWords("ending.over")}</p>
        <h2 ref={isWon || !isOpen ? heading : undefined} tabIndex={-1}>
          {verdict}
        </h2>
        <button type="button" onClick={opening("share")}>
          {pageWords("share.title")}
        </button>
        <Paragraphs texts={lostEnding} />
        {isOpen && (
          <>
            <h3 ref={isWon ? undefined : heading} tabIndex={-1}>
              {pageWords("ending.whatHappened")}
            </h3>
            {answer}
            <Paragraphs texts={reveal.ending.map(({ say }) => say)} />
            <Reasons title={pageWords("ending.had")} reasons={reveal.had.filter((each) => !argued.includes(each))} />
            <Reasons title={pageWords("ending.missed")} reasons={reveal.missed} />
          </>
        )}
        {!reveal && <p>{pageWords("ending.withheld")}</p>}
        <Score outcome={outcome} />
        <div class="chips">
          {reveal && !isOpen ? (
            <button type="button" class="primary" onClick={() => jot({ isEndingOpen: true })}>
              {pageWords("ending.read")}
            </button>
          ) : (
            <a class="button primary" href="/">
              {pageWords("ending.anotherCase")}
            </a>
          )}{" "}
          {outcome.mayRetry && !readOnly && (
            <button
              type="button"
              class="primary"
              onClick={() => play("reopen_case").then(() => jot({ hasSeenOutcome: false }))}
            >
              {pageWords("ending.retry")}
            </button>
          )}
          <a class="button" href="/record">
            {pageWords("site.myRecord")}
          </a>
          {!readOnly && (
            <button type="button" onClick={() => play("restart_case")}>
              {reveal && !isOpen ? pageWords("ending.replayUnread") : pageWords("ending.replay")}
            </button>
          )}
        </div>
      </article>
      <Share text={shared.filter(Boolean).join("\n")} />
    </Scrolling>
  );
}
