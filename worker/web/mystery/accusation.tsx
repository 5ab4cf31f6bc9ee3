import type { JSX } from "preact";
import type { View } from "../../game/view.ts";
import { PARTS } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import { play } from "../page/moves.ts";
import { capital, Scrolling } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";
import { listed, pageWords } from "../shared/words.ts";

export function AccusePane({ view }: { view: View }): JSX.Element {
  const { options, staged, wrong, suspects, accusationsLeft } = view;
  const { marks } = journal.value;
  const charge = { ...staged, ...journal.value.charge };
  const missing = PARTS.filter((part) => !charge[part]).map((part) => pageWords("accusation.partInSentence", { part }));
  const labelOf = (part: keyof View["options"], id: string): string | undefined =>
    options[part].find((each) => each.id === id)?.label;
  return (
    <>
      <Scrolling look="accusation" label={pageWords("accusation.title")}>
        {PARTS.map((part) => (
          <fieldset key={part} class={part}>
            <legend class="overline">{pageWords(`accusation.${part}`)}</legend>
            {options[part].map(({ id, label }) => {
              const person = part === "culprit" && suspects.find((each) => each.id === id);
              return (
                <label key={id} data-mark={marks[id]}>
                  <input
                    type="radio"
                    name={part}
                    value={id}
                    checked={charge[part] === id}
                    onChange={() => jot({ charge: { ...charge, [part]: id } })}
                  />
                  {person && <Portrait {...person} />}
                  <span>{person ? person.short : capital(label)}</span>
                </label>
              );
            })}
          </fieldset>
        ))}
        {wrong.map((tried) => (
          <p key={Object.values(tried).join()} class="fine">
            {pageWords(
              "accusation.didNotHold",
              Object.fromEntries(PARTS.map((part) => [part, labelOf(part, tried[part])])),
            )}
          </p>
        ))}
      </Scrolling>
      <div class="actions">
        <p class="fine">
          {pageWords(missing.length > 0 ? "accusation.leftAndChoose" : "accusation.left", {
            count: accusationsLeft,
            parts: listed(missing),
          })}
        </p>
        <button type="button" class="primary" disabled={missing.length > 0} onClick={() => play("accuse", charge)}>
          {pageWords("accusation.make")}
        </button>
      </div>
    </>
  );
}
