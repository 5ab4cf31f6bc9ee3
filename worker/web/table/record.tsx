import type { JSX } from "preact";
import type { PartyView, RecordEntry } from "../../game/table/view.ts";
import type { SealedPicture } from "../shared/sealed-picture.tsx";
import { partyWords } from "../shared/words.ts";

export function sourceOf({ speaker, revealedBy: player }: RecordEntry): string {
  if (!player) return speaker || partyWords("record.forEveryone");
  return partyWords(speaker ? "record.spokenAndRevealedBy" : "record.revealedBy", { speaker, player });
}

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
      <h2>{partyWords("record.title")}</h2>
      {view.record.length === 0 && <p class="fine">{partyWords("record.empty")}</p>}
      <Entries entries={view.record} Picture={Picture} />
    </section>
  );
}

export function News({ view: { news }, most }: { view: PartyView; most: number }): JSX.Element {
  return (
    <ul class="news fine" aria-label={partyWords("record.news")}>
      {[...news.entries()]
        .slice(-most)
        .reverse()
        .map(([at, words]) => (
          <li key={at}>{words}</li>
        ))}
    </ul>
  );
}
