import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { store } from "../page/store.ts";
import { pageWords } from "../shared/words.ts";

/** The time left in which each whole minute earns points. Running out ends nothing. */
export function Clock({ endsAt }: { endsAt: number }): JSX.Element {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - Date.now() - store.clockOffset) / 1000));
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return (
    <span class="clock" role="timer" aria-live="off">
      {seconds > 0 ? pageWords("room.bonus", { time }) : pageWords("room.noBonus")}
    </span>
  );
}
