import type { JSX } from "preact";
import type { View } from "../../game/view.ts";
import { capital } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";

export const PARTS = ["culprit", "method", "motive"] as const;

export function Charge({ options, parts }: { options: View["options"]; parts: View["staged"] }): JSX.Element {
  return (
    <dl class="charge">
      {PARTS.map((part) => (
        <div key={part}>
          <dt>{pageWords(`accusation.${part}`)}</dt>
          <dd>{capital(options[part].find(({ id }) => id === parts[part])?.label ?? "")}</dd>
        </div>
      ))}
    </dl>
  );
}
