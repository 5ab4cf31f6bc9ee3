/** What a tool is, and all that it is given. */
import type { z } from "zod";

import type { Listing } from "../../case/format/types.ts";
import type { Language } from "../language/language.ts";
import type { Arguments, Values } from "./arguments.ts";
import type { SharedMove, Tagged } from "./decider.ts";
import { noGame } from "./replies.ts";
import type { Reply } from "./results.ts";
import type { Audience, Scene } from "./scene.ts";
import type { Tally } from "./session/rows.ts";
import type { Redemption } from "./shop.ts";

/** A session as tools see it. The only way to the drawn variant is `play`, and nothing is saved unless the call succeeds. */
export interface Game extends Audience {
  readonly code: string | undefined;
  readonly justErased: boolean;
  readonly now: number;
  readonly language: Language;
  /** The cases that can be started or resumed, the default first. */
  readonly shelf: readonly Listing[];
  readonly scene: Scene | undefined;
  languagesOf(caseId: string): string[];
  isBuiltIn(caseId: string): boolean;
  /** No new night of it can be drawn without a code. */
  isLocked(caseId: string): boolean;
  hasNight(caseId: string): boolean;
  /** Undefined at first, since the code has to be looked up. The call is then run again, and this unlocks its case. */
  redeem(code: string): Redemption | undefined;
  /** The night saved for a case, if there is one. */
  saved(caseId: string): Scene | undefined;
  /** Makes a case the current one, and draws a night if it has none. */
  open(caseId: string): void;
  /** Returns the rules' refusal, if any. A move that lacks its read-back or the page's key ends the call instead. */
  play(move: SharedMove): string | undefined;
  /** Whether this caller would have to hear the move read back first. */
  needsReadBack(move: SharedMove): boolean;
  /** Names the read-back that a move has just made. */
  readBackId(): string;
  /** A kind whose players join from their phones has a code for them. */
  readonly joinCode: string | undefined;
  tallies(): (Tally & { frame: Listing })[];
}

/** A game with a night open. `S` and `M` are its kind's scene and moves. */
export interface OpenGame<S extends Scene = Scene, M extends Tagged = never> extends Game {
  readonly scene: S;
  play(move: SharedMove | M): string | undefined;
}

export type ReplyWith<O extends z.ZodRawShape> = Reply & { [K in keyof O]?: z.infer<O[K]> };

export interface Tool<A extends Arguments = Arguments, O extends z.ZodRawShape = z.ZodRawShape, G = Game> {
  name: string;
  title: string;
  description: string;
  effect: "reads" | "moves" | "ends";
  /** What it does about the session itself: needs none, may open one, offers to link it to an account, or erases it. */
  session?: "unneeded" | "opens" | "links" | "erases";
  input: A;
  output: O;
  /** `repeated` is true when this call is identical to the one that made the last move. */
  run(game: G, values: Values<A>, repeated: boolean): ReplyWith<O>;
  /** For a kind's tool: the reply in a night of another kind. */
  elsewhere?(scene: Scene, values: Values<A>): ReplyWith<O>;
}

export function tool<A extends Arguments, O extends z.ZodRawShape>(definition: Tool<A, O>): Tool {
  return definition as unknown as Tool;
}

/** A tool that refuses unless a night is open. A kind's tool is run only in a night of that kind. */
export function nightTool<A extends Arguments, O extends z.ZodRawShape, G extends OpenGame = OpenGame>(
  definition: Tool<A, O, G>,
): Tool {
  const run: Tool["run"] = (game, values, repeated) =>
    game.scene ? definition.run(game as G, values as Values<A>, repeated) : noGame(game.language);
  return { ...definition, run };
}
