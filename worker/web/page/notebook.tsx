import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../game/view.ts";
import { capital } from "../shared/parts.tsx";

const SCENE = "The scene";

export function Notebook({ view: { notebook } }: { view: View }): JSX.Element {
  const [source, setSource] = useState("");
  const numbered = notebook.map((entry, number) => ({ ...entry, number, source: entry.speaker ?? SCENE }));
  return (
    <section class="panel notebook" aria-labelledby="notebook">
      <div class="heading">
        <h2 id="notebook">Notebook</h2>
        <select aria-label="Show notes from" onChange={(event) => setSource(event.currentTarget.value)}>
          <option value="">Everything</option>
          {[...new Set(numbered.map((entry) => entry.source))].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </div>
      {notebook.length === 0 && <p class="fine">Nothing yet. What you find and hear is written down here.</p>}
      {numbered
        .filter((entry) => !source || entry.source === source)
        .reverse()
        .map(({ number, speaker, subject, say, note }) => (
          <details key={number} class={speaker ? "testimony" : ""}>
            <summary>
              <span class="overline">{speaker ? `${speaker}, on ${subject}` : capital(subject)}</span>
              {note}
            </summary>
            <p class={speaker ? "spoken" : ""}>{say}</p>
          </details>
        ))}
    </section>
  );
}
