import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../game/view.ts";
import { PART_NAMES } from "../page/charge.tsx";
import { call } from "../page/store.ts";
import { capital } from "../shared/parts.tsx";

export function Accusation({ view: { options, staged, accusationsLeft } }: { view: View }): JSX.Element {
  const [chosen, choose] = useState<View["staged"]>({});
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void call("accuse", Object.fromEntries(new FormData(event.currentTarget)));
  };
  return (
    <form class="panel accusation" onSubmit={submit}>
      <h2>
        Accuse <small>{accusationsLeft} left</small>
      </h2>
      {PART_NAMES.map(([part, name]) => (
        <label key={part}>
          <span>{name}</span>
          <select
            name={part}
            required
            aria-label={name}
            value={chosen[part] ?? staged[part] ?? ""}
            onChange={(event) => choose({ ...chosen, [part]: event.currentTarget.value })}
          >
            <option value="">Choose…</option>
            {options[part].map(({ id, label }) => (
              <option key={id} value={id}>
                {capital(label)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button type="submit" class="primary">
        Read it back
      </button>
    </form>
  );
}
