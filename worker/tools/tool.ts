import type { z } from "zod";
import type { Frame } from "../../case/format/types.ts";
import type { Move, RuleRefusal } from "../engine/notebook.ts";
import type { HostMove, PartyRefusal } from "../engine/party.ts";
import type { Scene } from "../engine/reading.ts";
import { nobodyHere } from "../voice/lines/escaping.ts";
import { SAY } from "../voice/lines/labels.ts";
import { noGame } from "../voice/lines/refusals.ts";
import { nextChoices } from "../voice/speak/standing.ts";
import type { Arguments, Values } from "./arguments.ts";
import { type Reply, type Result, refuse } from "./results.ts";

/** The call that made the last move, and its result if it was a confirmed step. */
export interface LastCall {
  call: string;
  result?: Result;
}

/** Finished nights of one case. */
export interface Tally {
  played: number;
  solved: number;
  bestScore: number | null;
}

/** A session as tools see it: no way to the drawn variant but `play`. Nothing is saved unless the call succeeds. */
export interface Game {
  readonly code: string | undefined;
  /** The session is a linked player's. */
  readonly linked: boolean;
  readonly justErased: boolean;
  readonly now: number;
  /** The address that clients see. */
  readonly origin: string;
  /** The cases that can be started or resumed, the default first. */
  readonly shelf: readonly Frame[];
  readonly scene: Scene | undefined;
  readonly last: LastCall | undefined;
  /** The night saved for a case, if there is one. */
  saved(caseId: string): Scene | undefined;
  play(move: Move): RuleRefusal | undefined;
  /** A table's culprit is drawn with its first round, which fails if the case can no longer seat the players. */
  host(move: HostMove): PartyRefusal | "withdrawn" | undefined;
  /** Makes a case the current one, and draws a night if it has none. */
  open(caseId: string): void;
  /** Draws the current case again. False if it has left the shelf. */
  redraw(): boolean;
  tallies(): (Tally & { frame: Frame })[];
  erase(): void;
  /** False if only a click in the player's browser may end this night, or any night of the session. */
  mayConfirm(scope: "night" | "session"): boolean;
}

export type Night = Game & { readonly scene: Scene };

export type ReplyWith<O extends z.ZodRawShape> = Reply & { [K in keyof O]?: z.infer<O[K]> };

export interface Tool<A extends Arguments = Arguments, O extends z.ZodRawShape = z.ZodRawShape, G = Game> {
  name: string;
  title: string;
  description: string;
  /** What a click must allow before this tool commits, on a night begun on the page. */
  guards?: "night" | "session";
  /** Set on a tool that has no meaning in a room. */
  needsSuspects?: true;
  effect: "reads" | "moves" | "ends";
  input: A;
  output: O;
  /** `repeated` is true when this call is identical to the one that made the last move. */
  run(game: G, values: Values<A>, repeated: boolean): ReplyWith<O>;
}

export function tool<A extends Arguments, O extends z.ZodRawShape>(definition: Tool<A, O>): Tool {
  return definition as unknown as Tool;
}

export const NO_GAME = refuse("no_game", noGame, [SAY.newGame, SAY.cases]);

/** A tool that refuses unless a night is open. */
export function nightTool<A extends Arguments, O extends z.ZodRawShape>(definition: Tool<A, O, Night>): Tool {
  const run: Tool["run"] = (game, values, repeated) => {
    if (!game.scene) return NO_GAME;
    if (definition.needsSuspects && game.scene.frame.kind === "room")
      return refuse("not_allowed", nobodyHere, nextChoices(game.scene));
    return definition.run(game as Night, values as Values<A>, repeated);
  };
  return { ...definition, run };
}
