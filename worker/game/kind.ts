import type { z } from "zod";
import type { BaseFrame } from "../../case/format/types.ts";
import type { Arguments, Values } from "./arguments.ts";
import type { Decider, PlayState, Tagged } from "./decider.ts";
import type { SeatAnswer } from "./page-contract.ts";
import type { Pictures } from "./pictures.ts";
import type { Presenter, Scene } from "./scene.ts";
import type { OpenGame, ReplyWith, Tool } from "./tool.ts";

/** It is a method's type, so that a kind may ask for its own sort of game. */
export type Override<G> = {
  run(game: G, values: Values<Arguments>, repeated: boolean): ReplyWith<z.ZodRawShape> | undefined;
}["run"];

/** Everything about one kind of case. Shared code asks the kind, and never tests which it is. */
export interface Kind<
  F extends BaseFrame = BaseFrame,
  S extends PlayState = PlayState,
  M extends Tagged = Tagged,
  E extends Tagged = Tagged,
> extends Decider<F, S, M, E>,
    Presenter<Scene<F, S["notebook"]>> {
  /** The tools that it brings. Two kinds may bring the same one. */
  tools: readonly Tool[];
  /** By name: its own way of answering a shared tool, or another kind's. Undefined leaves the usual answer. */
  overrides?: Record<string, Override<OpenGame<Scene<F, S["notebook"]>, M>>>;
  /** By name: the result fields that it adds to a shared tool. */
  addedOutput?: Record<string, z.ZodRawShape>;
  phones?: Phones<F, S, M>;
}

/** One phone's request, as a kind sees it. */
export interface PhoneVisit<F extends BaseFrame, S extends PlayState, M extends Tagged> {
  /** The hash of the key that this phone made. */
  readonly key: string;
  readonly scene: Scene<F, S["notebook"]>;
  readonly state: S;
  readonly now: number;
  readonly pictures: Pictures;
  play(move: M): string | undefined;
}

/** For a kind whose players each hold secrets on a phone, which finds the night by a join code. */
export interface Phones<F extends BaseFrame, S extends PlayState, M extends Tagged> {
  /** What a phone may send as its move. */
  moves: z.ZodType<Tagged>;
  joinCodeOf(notebook: S["notebook"]): string;
  seatOf(state: S, key: string): number | undefined;
  /** Makes the move, if there is one, and says what this phone should show. */
  answer(visit: PhoneVisit<F, S, M>, move: Tagged | undefined): SeatAnswer;
}
