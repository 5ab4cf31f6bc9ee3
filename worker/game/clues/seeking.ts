import type { ClueRules } from "../../../case/format/clue-rules.ts";
import type { Action, BaseFrame } from "../../../case/format/types.ts";
import type { Notebook } from "../notebook.ts";
import type { Choice, Reply } from "../results.ts";
import type { Scene } from "../scene.ts";
import type { OpenGame } from "../tool.ts";
import type { ClueMove } from "./events.ts";
/** What the tools for looking and hinting ask of a kind that brings them. */
export interface Seeking<S extends Scene = Scene> {
  rules: ClueRules;
  /** Whether its looks are free, so that all can be taken at once. */
  maySweep?: true;
  /** What any player would see is still undone, the most obvious first. */
  openActions(scene: S): Action[];
  /** What is left to spend, in words. */
  toSpend(scene: S): string;
  /** The fields that a look adds to its result. */
  lookFields(scene: S, found: readonly string[]): object;
  /** The reply to a look at something that this kind has and that is no thing or place, such as a person. */
  lookAtOther(scene: S, words: string): Reply | undefined;
  /** What a new hint costs, in words, if that is worth saying. */
  hintPrice?(scene: S): string;
  /** What a hint says and suggests once nothing is left to point at. */
  afterTheHints(scene: S): { hint: string; tool: string; choices: Choice[] };
  /** The reply when this kind's rules refuse a clue move. */
  refused(scene: S, refusal: string): Reply | undefined;
}

export type SeekingScene<F extends BaseFrame = BaseFrame, N extends Notebook = Notebook> = Scene<F, N> & {
  kind: Seeking;
};
export type SeekingGame = OpenGame<SeekingScene, ClueMove>;
