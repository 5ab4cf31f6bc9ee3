import type { JSX } from "preact";
import type { View } from "../../game/view.ts";
import { counted } from "../../language/en/plurals.ts";
import { PART_NAMES } from "../page/charge.tsx";
import { jot, journal } from "../page/journal.ts";
import { play } from "../page/moves.ts";
import { capital, Scrolling } from "../shared/parts.tsx";
import { Portrait } from "../shared/portrait.tsx";

export function AccusePane({ view }: { view: View }): JSX.Element {
  const { options, staged, wrong, suspects, accusationsLeft } = view;
  const { marks } = journal.value;
  const charge = { ...staged, ...journal.value.charge };
  const missing = PART_NAMES.filter(([part]) => !charge[part]).map(([, name]) => name.toLowerCase());
  const labelOf = (part: keyof View["options"], id: string): string | undefined =>
    options[part].find((each) => each.id === id)?.label;
  return (
    <>
      <Scrolling look="accusation" label="Who, how and why">
        {PART_NAMES.map(([part, name]) => (
          <fieldset key={part} class={part}>
            <legend class="overline">{name}</legend>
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
            Did not hold: {PART_NAMES.map(([part]) => labelOf(part, tried[part])).join(", ")}.
          </p>
        ))}
      </Scrolling>
      <div class="actions">
        <p class="fine">
          {counted(accusationsLeft, "accusation")} left
          {missing.length > 0 && `. Choose ${new Intl.ListFormat("en-GB").format(missing)}.`}
        </p>
        <button type="button" class="primary" disabled={missing.length > 0} onClick={() => play("accuse", charge)}>
          Make the accusation
        </button>
      </div>
    </>
  );
}
