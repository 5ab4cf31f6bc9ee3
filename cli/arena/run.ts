/** One night in the arena. The referee carries the game code, and counts. */

import type { ToolResult } from "../../worker/base/tool-result.ts";
import type { Connection } from "../connect.ts";

type Values = Record<string, string | number | boolean>;

/** All that a player has: calls, and what they return. */
export interface Seat {
  opening: ToolResult;
  call(tool: string, values?: Values): Promise<ToolResult>;
}

export type Player = (seat: Seat) => Promise<void>;

/** Ends a player's turn: the night is over, or the calls are used up. */
class Whistle extends Error {}

/** These would reveal or replace the night that is being scored. */
export const OFF_LIMITS = ["list_cases", "restart_case", "erase_my_data", "save_progress", "get_record", "hear_ending"];

export interface ArenaRun {
  solved: boolean;
  proved: boolean;
  /** The notebook held a proof at the end, whatever was accused. Null in a room, or if the ending stays sealed. */
  proof_gathered: boolean | null;
  calls: number;
  questions: number;
  hints: number;
  seconds: number;
  score: number;
  transcript: { tool: string; arguments: Values; result: ToolResult }[];
}

export async function playNight(
  connection: Connection,
  caseId: string,
  player: Player,
  mostCalls: number,
): Promise<ArenaRun> {
  const started = performance.now();
  const opening = await connection.call({ tool: "start_case", arguments: { case: caseId } });
  const referee = (tool: string, values: Values = {}): Promise<ToolResult> =>
    connection.call({ tool, arguments: { ...values, game: opening.game ?? "" } });
  const transcript: ArenaRun["transcript"] = [{ tool: "start_case", arguments: { case: caseId }, result: opening }];

  const call: Seat["call"] = async (tool, values = {}) => {
    if (transcript.length >= mostCalls) throw new Whistle();
    const result = await referee(tool, tool === "start_case" ? { ...values, case: caseId } : values);
    transcript.push({ tool, arguments: values, result });
    if (result.phase === "over") throw new Whistle();
    return result;
  };
  await player({ opening, call }).catch((error) => {
    if (!(error instanceof Whistle)) throw error;
  });
  const seconds = (performance.now() - started) / 1000;

  const last = transcript.at(-1)?.result ?? opening;
  if (last.phase !== "over") for (const confirmed of [false, true]) await referee("give_up", { confirmed });
  const [{ score, questions_left }, ending] = [await referee("get_progress"), await referee("hear_ending")];
  for (const confirmed of [false, true]) await referee("erase_my_data", { confirmed });
  return {
    solved: last.correct === true || last.escaped === true,
    proved: last.proved === true,
    proof_gathered: (ending.proof_gathered as boolean | undefined) ?? null,
    calls: transcript.length,
    questions: Number(opening.questions_left) - Number(questions_left),
    hints: transcript.filter(({ tool, result }) => tool === "get_hint" && result.ok).length,
    seconds,
    score: Number(score),
    transcript,
  };
}
