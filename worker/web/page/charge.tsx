import type { JSX } from "preact";
import type { View } from "../../game/view.ts";
import { capital } from "../shared/parts.tsx";

export const PART_NAMES = [
  ["culprit", "Who"],
  ["method", "How"],
  ["motive", "Why"],
] as const;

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
