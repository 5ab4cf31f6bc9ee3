/** The half of a kind that rules. It is pure, and it is the only code that is given the drawn variant. */
import type { BaseFrame, BuiltCase, Clue, Sealed, Variant } from "../../case/format/types.ts";
import type { Lines } from "../language/language.ts";
import type { Notebook, Outcome, TwoStep } from "./notebook.ts";

/** What changes as a night is played. A kind may keep secrets beside the notebook, and no tool is given those. */
export interface PlayState<N extends Notebook = Notebook> {
  notebook: N;
}

/** A move or an event. */
export interface Tagged {
  type: string;
}

export type Decision<E extends Tagged = Tagged, R extends string = string> = { events: E[] } | { refusal: R };

/** A whole number from zero up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

/** What must be true before an event may happen. session/safeguards.ts enforces it, whichever tool made the move. */
export interface Safeguard {
  /** The player must have just heard this step read back. */
  readBack?: TwoStep;
  /** Waives the read-back when there is nothing to lose. */
  isHarmless?(notebook: Notebook): boolean;
  /** If this night, or any night of the session, began on the page, the call must carry that browser's key. */
  key: "night" | "session";
  /** What to say when the key is missing, if the page shows no card for this. */
  withoutKey?(lines: Lines): string;
  /** What to tell open pages when the key is missing. */
  tellPages?: "wants-to-save";
}

export type Safeguards<E extends Tagged> = Partial<Record<E["type"], Safeguard>>;

export interface Decider<
  F extends BaseFrame = BaseFrame,
  S extends PlayState = PlayState,
  M extends Tagged = Tagged,
  E extends Tagged = Tagged,
> {
  /** Begins a night from an empty notebook. */
  setUp(story: BuiltCase<F>, notebook: Notebook, draw: Draw): { variant: Variant; state: S };
  /**
   * For a kind that can draw only once play begins: the variant that this move must be decided on, if it is that
   * move. `story` is the case as it stands today, which may have changed or gone.
   */
  drawLate?(
    frame: F,
    state: S,
    move: M,
    story: BuiltCase<F> | undefined,
    draw: Draw,
  ): Variant | "withdrawn" | undefined;
  /** Adds to a move whatever else it leaves to chance, so that deciding it stays pure. */
  withChance?(frame: F, state: S, move: M, draw: Draw): M;
  /** The new night of a restart, with whatever it keeps from the one before. */
  carryOver?(before: S, fresh: S): S;
  decide(sealed: Sealed<F>, state: S, move: M): Decision<E | SharedEvent>;
  evolve(state: S, event: E): S;
  /** What the seal gives up when a night ends with this result. */
  outcome(sealed: Sealed<F>, state: S, result: Outcome["result"]): Outcome;
  safeguards: Safeguards<E>;
  /** Fills the blanks in an opened clue with what was drawn for this night. */
  fillIn?(clue: Clue, state: S, lines: Lines): Clue;
}

/** The moves that mean the same in every kind. */
export type SharedMove =
  { type: "read_back"; step: TwoStep; at: number } | { type: "withdraw" | "give_up" | "restart" | "erase" | "save" };

export type SharedEvent =
  | { type: "read_back"; step: TwoStep; at: number }
  | { type: "ended" | "gave_up"; outcome: Outcome }
  | { type: "withdrawn" | "restarted" | "erased" | "saved" };
