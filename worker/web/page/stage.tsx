/** What was just seen or said. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../game/view.ts";
import { capital } from "../shared/parts.tsx";
import { call, store } from "./store.ts";

interface Shown {
  over: string;
  heading: string;
  passages: string[];
  spoken?: boolean;
}

const HEADINGS: Record<string, string> = {
  get_hint: "A hint",
  accuse: "The accusation",
  get_help: "How to play",
  get_record: "Your record",
  get_progress: "Where things stand",
};

function fromView({ told, briefing, phase, accusationsLeft }: View, wantsBriefing: boolean): Shown {
  const [first] = told;
  if (phase === "verdict" && !wantsBriefing) {
    return {
      over: "The verdict",
      heading: "It does not hold",
      passages: [`Some part of that accusation is wrong. You have ${accusationsLeft} left.`],
    };
  }
  if (!first || wantsBriefing) return { over: "The case", heading: "Briefing", passages: briefing };
  const passages = told.map(({ say }) => say);
  return first.speaker
    ? { over: `On ${first.subject}`, heading: first.speaker, passages, spoken: true }
    : { over: "The scene", heading: capital(first.subject), passages };
}

function shownFor(view: View, latest: typeof store.latest.value): Shown {
  if (!latest) return fromView(view, false);
  const { tool, result } = latest;
  const isClue = view.told.some(({ say }) => say === (result.said ?? result.description));
  if (isClue || result.briefing !== undefined) return fromView(view, tool === "review_notes");
  // An event that follows a reply with no clue in it.
  const events = result.more ? view.told.map(({ say }) => say) : [];
  if (result.description)
    return { over: "The scene", heading: "You try it", passages: [result.description, ...events] };
  if (result.said && result.correct === undefined)
    return {
      over: "No question spent",
      heading: String(result.suspect),
      passages: [result.said, ...events],
      spoken: true,
    };
  if (result.ok && (result.asking === "confirmed" || result.correct === false)) return fromView(view, false);
  return {
    over: "Your companion",
    heading: HEADINGS[tool] ?? "A word",
    passages: [String(result.hint ?? result.speech)],
  };
}

export function Stage({ view, playable }: { view: View; playable: boolean }): JSX.Element {
  const latest = store.latest.value;
  const { over, heading, passages, spoken } = shownFor(view, latest);
  const stage = useRef<HTMLElement>(null);
  useEffect(() => {
    if (latest && latest.tool !== "start_case") stage.current?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  const level = latest?.tool === "get_hint" ? Number(latest.result.level ?? 0) : 0;
  return (
    <section class="panel stage" ref={stage} aria-label="The scene">
      <div aria-live="polite">
        <p class="overline">{over}</p>
        <h2>{heading}</h2>
        {passages.map((passage) => (
          <p key={passage} class={spoken ? "spoken" : ""}>
            {passage}
          </p>
        ))}
      </div>
      {playable && (
        <div class="chips">
          {view.phase === "verdict" && (
            <button type="button" class="primary" onClick={() => call("reopen_case")}>
              Reopen the case
            </button>
          )}
          <button
            type="button"
            class="quiet"
            onClick={() => call("get_hint", level > 0 ? { level: Math.min(3, level + 1) } : {})}
          >
            {level > 0 && level < 3 ? "Stronger hint" : "Hint"}
          </button>
          <button type="button" class="quiet" onClick={() => call("review_notes", { about: "briefing" })}>
            Briefing
          </button>
          <button type="button" class="quiet" onClick={() => call("get_help")}>
            Help
          </button>
        </div>
      )}
    </section>
  );
}
