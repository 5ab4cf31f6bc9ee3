/** The player's own opinions. They stay in this browser, and the game never looks at them. */

import type { JSX } from "preact";
import type { View } from "../../game/view.ts";
import { PART_NAMES } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import { capital } from "../shared/parts.tsx";

const MARKS = ["likely", "ruled out"] as const;

export function Marks({ view }: { view: View }): JSX.Element {
  const { marks } = journal.value;
  return (
    <>
      {PART_NAMES.map(([part, name]) => (
        <section key={part} class="marks">
          <h3 class="overline">{name}</h3>
          {view.options[part].map(({ id, label }) => (
            <div key={id} data-mark={marks[id]}>
              <span>{capital(label)}</span>
              {MARKS.map((mark) => (
                <button
                  type="button"
                  key={mark}
                  aria-label={`${capital(mark)}: ${label}`}
                  aria-pressed={marks[id] === mark}
                  onClick={() => jot({ marks: { ...marks, [id]: marks[id] === mark ? undefined : mark } })}
                >
                  {capital(mark)}
                </button>
              ))}
            </div>
          ))}
        </section>
      ))}
    </>
  );
}
