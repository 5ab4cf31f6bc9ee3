import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../../game/table/seat-view.ts";
import { partyWords } from "../../shared/words.ts";
import { play } from "./seat.ts";

const PEEK_MS = 4000;

/** It cannot be taken back, so it needs a second tap. */
export function LeaveTable({ warning }: { warning: string }): JSX.Element {
  const [asked, setAsked] = useState(false);
  const sure = (): void => {
    setAsked(false);
    void play({ type: "leave" });
  };
  return (
    <div class="chips">
      {asked && <p class="fine warning">{warning}</p>}
      <button type="button" onClick={() => setAsked(!asked)}>
        {asked ? partyWords("confirm.no") : partyWords("leave.button")}
      </button>
      {asked && (
        <button type="button" class="primary" onClick={sure}>
          {partyWords("leave.yes")}
        </button>
      )}
    </div>
  );
}

/** A secret that shows for a moment when it is tapped. Until then a guilty phone looks like any other. */
export function Peek({ prompt, secret }: { prompt: string; secret: string }): JSX.Element {
  const [isShown, show] = useState(false);
  useEffect(() => {
    const hiding = isShown ? setTimeout(() => show(false), PEEK_MS) : undefined;
    return () => clearTimeout(hiding);
  }, [isShown]);
  return (
    <button type="button" class="peek" aria-live="polite" onClick={() => show(!isShown)}>
      {isShown ? secret : prompt}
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
