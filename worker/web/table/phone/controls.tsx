import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../../game/table/seat-view.ts";

const PEEK_MS = 4000;

interface TwoTapsProps {
  label: string;
  named?: string;
  warning: string;
  onSure(): void;
}

/** A step that cannot be taken back needs a second tap. */
export function TwoTaps({ label, named, warning, onSure }: TwoTapsProps): JSX.Element {
  const [asked, setAsked] = useState(false);
  const sure = (): void => {
    setAsked(false);
    onSure();
  };
  return (
    <div class="chips">
      {asked && <p class="fine warning">{warning}</p>}
      <button type="button" aria-label={asked ? undefined : named} onClick={() => setAsked(!asked)}>
        {asked ? "Not yet" : label}
      </button>
      {asked && (
        <button type="button" class="primary" onClick={sure}>
          Yes, {label.toLowerCase()}
        </button>
      )}
    </div>
  );
}

/** A secret that shows for a moment when it is tapped. Until then a guilty phone looks like any other. */
export function Peek({ question, secret }: { question: string; secret: string }): JSX.Element {
  const [isShown, show] = useState(false);
  useEffect(() => {
    const hiding = isShown ? setTimeout(() => show(false), PEEK_MS) : undefined;
    return () => clearTimeout(hiding);
  }, [isShown]);
  return (
    <button type="button" class="peek" aria-live="polite" onClick={() => show(!isShown)}>
      {isShown ? secret : `${question} Shield your phone, and tap.`}
    </button>
  );
}

/** A button for each other player who is still at the table. */
export function OtherPlayers({ view, onPick }: { view: SeatView; onPick(seat: number): void }): JSX.Element {
  return (
    <div class="chips">
      {[...view.seats.entries()]
        .filter(([seat, { presence }]) => seat !== view.seat && presence !== "left")
        .map(([seat, { name }]) => (
          <button type="button" key={name} onClick={() => onPick(seat)}>
            {name}
          </button>
        ))}
    </div>
  );
}
