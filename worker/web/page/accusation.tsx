import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../tools/view.ts";
import { capital } from "../shared/parts.tsx";
import { call } from "./store.ts";

export const PART_NAMES = [
  ["culprit", "Who"],
  ["method", "How"],
  ["motive", "Why"],
] as const;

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

export function Charge({ options, parts }: { options: View["options"]; parts: View["staged"] }): JSX.Element {
  return (
    <dl class="charge">
      {PART_NAMES.map(([part, name]) => (
        <div key={part}>
          <dt>{name}</dt>
          <dd>{capital(options[part].find(({ id }) => id === parts[part])?.label ?? "")}</dd>
        </div>
      ))}
    </dl>
  );
}
