import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Someone's picture, or their initials where there is none or it cannot be loaded. The name stands beside it. */
export function Portrait({ name, face }: { name: string; face?: string }): JSX.Element {
  const [failed, setFailed] = useState<string>();
  if (face && face !== failed) return <img class="portrait" src={face} alt="" onError={() => setFailed(face)} />;
  const words = name.split(" ");
  const initials = [...new Set([0, words.length - 1])].map((at) => [...(words[at] ?? "")][0]).join("");
  const hue = [...name].reduce((sum, letter) => sum + 37 * (letter.codePointAt(0) ?? 0), 0) % 360;
  return (
    <svg class="portrait" viewBox="0 0 240 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="240" height="300" fill={`hsl(${hue} 28% 24%)`} />
      <circle cx="120" cy="135" r="88" fill="none" stroke={`hsl(${hue} 40% 62%)`} stroke-width="3" />
      <text x="120" y="161" text-anchor="middle" font-family="Fraunces, serif" font-size="76" fill="#f4ecdc">
        {initials}
      </text>
    </svg>
  );
}
