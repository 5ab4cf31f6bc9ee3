/** The player's own opinions. They stay in this browser, and the game never looks at them. */

import type { JSX } from "preact";
import type { View } from "../../game/view.ts";
import { PARTS } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import { capital } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";

const MARKS = [
  ["likely", "marks.likely"],
  ["ruled out", "marks.ruledOut"],
] as const;

export function Marks({ view }: { view: View }): JSX.Element {
  const { marks } = journal.value;
  return (
    <>
      {PARTS.map((part) => (
        <section key={part} class="marks">
          <h3 class="overline">{pageWords(`accusation.${part}`)}</h3>
          {view.options[part].map(({ id, label }) => (
            <div key={id} data-mark={marks[id]}>
              <span>{capital(label)}</span>
              {MARKS.map(([mark, name]) => (
                <button
                  type="button"
                  key={mark}
                  aria-label={pageWords("marks.markAs", { mark: pageWords(name), option: label })}
                  aria-pressed={marks[id] === mark}
                  onClick={() => jot({ marks: { ...marks, [id]: marks[id] === mark ? undefined : mark } })}
                >
                  {pageWords(name)}
                </button>
              ))}
            </div>
          ))}
        </section>
      ))}
    </>
  );
}
