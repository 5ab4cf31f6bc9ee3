import type { JSX, TargetedSubmitEvent } from "preact";
import type { Option } from "../../language/matcher/match.ts";
import { capital } from "../shared/parts.tsx";

interface PickerProps {
  id: string;
  label: string;
  action: string;
  options: Option[];
  asked?: string[];
  onPick(id: string): void;
}

/** Choosing and sending are two steps, so that a slip of the thumb spends nothing. */
export function Picker({ id, label, action, options, asked = [], onPick }: PickerProps): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onPick(String(new FormData(event.currentTarget).get(id)));
  };
  return (
    <form class="one-field" onSubmit={submit}>
      <label for={id}>{label}</label>
      <select id={id} name={id}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {capital(option.label) + (asked.includes(option.id) ? " (asked; free)" : "")}
          </option>
        ))}
      </select>
      <button type="submit">{action}</button>
    </form>
  );
}
