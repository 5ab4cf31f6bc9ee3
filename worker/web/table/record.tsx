import type { JSX } from "preact";
import type { PartyView, RecordEntry } from "../../game/table/view.ts";
import type { SealedPicture } from "../shared/sealed-picture.tsx";

export const sourceOf = ({ speaker, revealedBy }: RecordEntry): string =>
  [speaker, revealedBy && `revealed by ${revealedBy}`].filter(Boolean).join(", ") || "For everyone";

interface RecordProps {
  entries: RecordEntry[];
  Picture: SealedPicture;
}

/** The newest first. Each opens to its whole words. */
export function Entries({ entries, Picture }: RecordProps): JSX.Element {
  return (
    <>
      {entries.toReversed().map((entry) => (
        <details key={`${entry.label} ${entry.note}`} class="on-record">
          <summary>
            <span class="overline">{sourceOf(entry)}</span>
            {entry.note}
          </summary>
          <Picture name={entry.picture} />
          <p class={entry.speaker ? "spoken" : ""}>{entry.say}</p>
        </details>
      ))}
    </>
  );
}

export function PublicRecord({ view, Picture }: { view: PartyView; Picture: SealedPicture }): JSX.Element {
  return (
    <section class="panel">
      <h2>On the record</h2>
      {view.record.length === 0 && (
        <p class="fine">Nothing yet. Clues for everyone, and cards that players reveal, are written here.</p>
      )}
      <Entries entries={view.record} Picture={Picture} />
    </section>
  );
}

export function News({ view: { news }, most }: { view: PartyView; most: number }): JSX.Element {
  return (
    <ul class="news fine" aria-label="Lately">
      {[...news.entries()]
        .slice(-most)
        .reverse()
        .map(([at, words]) => (
          <li key={at}>{words}</li>
        ))}
    </ul>
  );
}
