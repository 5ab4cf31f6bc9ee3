import type { JSX } from "preact";
import type { View } from "../../game/view.ts";
import { capital } from "../shared/parts.tsx";
import { call } from "./store.ts";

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

/** The places to search and the things to examine. */
export function Looking({ view, examiningCosts }: { view: View; examiningCosts: string }): JSX.Element {
  return (
    <>
      <Looks
        title="Search"
        cost="free"
        verb="Search"
        entries={view.places}
        onLook={(place) => call("search_location", { place })}
      />
      <Looks
        title="Examine"
        cost={examiningCosts}
        verb="Examine"
        entries={view.things}
        onLook={(item) => call("examine_evidence", { item })}
      />
    </>
  );
}
